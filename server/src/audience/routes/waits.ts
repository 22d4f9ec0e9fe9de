// The clocks of waiting routes. Planning starts and stops them, and a job turns one that runs out into an event.
import { kindOf } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import type { Event, Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { tellTeam } from '../../status/incidents/publishing.ts';
import { holdIfDueBeforeRestore } from '../../status/overdue.ts';
import { stillOpen } from '../../status/shown.ts';
import { UNANSWERED, whyNotForTeam } from '../reach.ts';
import { OPENED, openingOf } from './decide.ts';
import { canStandForOpening, factsOf, factsOfIncident } from './facts.ts';
import { missOf } from './matching.ts';

const RECHECK_MS = 1000;

const unanswered = { ...stillOpen, acknowledgedAt: null };

const withRoute = {
  route: { include: { destinations: { select: { id: true } } } },
} satisfies Prisma.RouteWaitInclude;

type RunningWait = Prisma.RouteWaitGetPayload<{ include: typeof withRoute }> & { dueAt: Date };

/** Starts a clock for each waiting route that the incident has come to match, and stops those that it has left. */
export async function keepWaits(tx: Transaction, event: Event): Promise<void> {
  const { incident } = viewOf(event);
  const incidentId = event.threadId;
  if (event.type === 'incident.retracted') await tx.routeWait.deleteMany({ where: { incidentId } });
  if (!incident || whyNotForTeam(event) || !kindOf(event).routable) return;
  // An incident that is reopened starts afresh, and so does one that outlives a rehearsal.
  if (event.type === OPENED) await tx.routeWait.deleteMany({ where: { incidentId } });
  else if (!event.rehearsal) await tx.routeWait.deleteMany({ where: { incidentId, rehearsal: true } });

  const routes = await tx.route.findMany({
    where: { projectId: event.projectId, waitSeconds: { not: null } },
  });
  if (routes.length === 0) return;
  const facts = openingOf(await factsOf(tx, event));
  const isAnswered = Boolean(incident.acknowledgedAt ?? incident.resolvedAt);
  const matching = isAnswered ? [] : routes.filter((route) => !missOf(route, facts));
  const routeIds = matching.map(({ id }) => id);
  await tx.routeWait.deleteMany({ where: { incidentId, firedAs: null, routeId: { notIn: routeIds } } });
  if (matching.length === 0 || (event.type !== OPENED && !canStandForOpening(event))) return;

  // From the routes' rows, so that one which is being deleted does not fail the planning of everything else.
  const started = await tx.$executeRaw`
    INSERT INTO "RouteWait" ("incidentId", "routeId", since, rehearsal)
    SELECT ${incidentId}::uuid, id, ${event.createdAt}::timestamptz, ${event.rehearsal}::boolean
    FROM "Route" WHERE id = ANY (${routeIds}::uuid[]) FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
  const shortestMs = Math.min(...matching.map(({ waitSeconds }) => waitSeconds!)) * 1000;
  if (started > 0)
    await enqueue(tx, 'fireWaitingRoutes', {}, { runAt: new Date(event.createdAt.getTime() + shortestMs) });
}

/** The waits that will run out unless someone acts, the soonest first. */
export async function runningWaits(
  db: Transaction,
  where: Prisma.RouteWaitWhereInput = {},
): Promise<RunningWait[]> {
  const incident = { ...unanswered, project: { deletedAt: null } };
  const waits = await db.routeWait.findMany({
    where: { ...where, firedAs: null, incident },
    include: withRoute,
  });
  return waits
    .map((wait) => ({
      ...wait,
      dueAt: new Date(wait.since.getTime() + (wait.route.waitSeconds ?? 0) * 1000),
    }))
    .sort((one, other) => one.dueAt.getTime() - other.dueAt.getTime());
}

/** Those of one incident, without any whose route no longer matches it. */
export async function waitsOfIncident(db: Transaction, id: string): Promise<RunningWait[]> {
  const waits = await runningWaits(db, { incidentId: id });
  if (waits.length === 0) return [];
  const facts = await factsOfIncident(db, await db.incident.findUniqueOrThrow({ where: { id } }));
  return waits.filter(({ route }) => !missOf(route, facts));
}

/** The ids of the waiting routes that an incident matches, be their clocks started yet or not. Null once it is answered. */
export async function answerAwaitedBy(db: Transaction, id: string): Promise<string[] | null> {
  const incident = await db.incident.findUnique({ where: { id, ...unanswered } });
  if (!incident) return null;
  const routes = await db.route.findMany({
    where: { projectId: incident.projectId, waitSeconds: { not: null } },
  });
  if (routes.length === 0) return [];
  const facts = await factsOfIncident(db, incident);
  return routes.filter((route) => !missOf(route, facts)).map((route) => route.id);
}

export async function fireWaitingRoutes(services: Services): Promise<void> {
  const { db, clock } = services;
  const due = (await runningWaits(db)).filter(({ dueAt }) => dueAt <= clock.now());
  for (const [incidentId, projectId] of new Map(due.map((wait) => [wait.incidentId, wait.route.projectId])))
    await changeProject(services, projectId, (change) => fire(change, incidentId));

  const [next] = await runningWaits(db);
  if (!next) return;
  const now = clock.now();
  const runAt = next.dueAt > now ? next.dueAt : new Date(now.getTime() + RECHECK_MS);
  await enqueue(db, 'fireWaitingRoutes', {}, { runAt, key: 'fireWaitingRoutes' });
}

/** Under the project's lock, so an acknowledgement comes either in time or after the event. */
async function fire(change: Change, incidentId: string): Promise<void> {
  const { tx, now } = change;
  // Such an event may yet stop a clock, or start it again.
  if ((await tx.event.count({ where: { threadId: incidentId, teamPlanned: false } })) > 0) return;
  const running = await waitsOfIncident(tx, incidentId);
  const among = (waits: RunningWait[]): string[] => waits.map(({ routeId }) => routeId);
  await tx.routeWait.deleteMany({ where: { incidentId, firedAs: null, routeId: { notIn: among(running) } } });

  const [first] = running;
  if (!first || first.dueAt > now) return;
  const { rehearsal } = first;
  const due = running.filter((wait) => wait.dueAt <= now && wait.rehearsal === rehearsal);
  const { id, sequence } = await tellTeam(change, incidentId, UNANSWERED);
  await tx.event.update({ where: { id }, data: { rehearsal } });
  await tx.routeWait.updateMany({
    where: { incidentId, routeId: { in: among(due) } },
    data: { firedAs: sequence },
  });
  await holdIfDueBeforeRestore(change, incidentId, due.at(-1)!.dueAt);
}
