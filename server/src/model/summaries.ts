// Summaries are written by loops of their own, and not by jobs, so that a slow model fills no slot that planning needs.
import { takeTry, type ThrottleRule } from '../access/throttle.ts';
import { routesOf } from '../audience/routes/routing.ts';
import { SUMMARIZED } from '../events/catalogue.ts';
import { publish } from '../events/publish.ts';
import { asComponents } from '../events/scope.ts';
import type { Incident, ModelSummary } from '../generated/prisma/client.ts';
import { repeat } from '../platform/repeat.ts';
import type { Services } from '../platform/services.ts';
import { MINUTE_MS, minutesLater } from '../platform/time.ts';
import { type Change, changeProject } from '../status/change.ts';
import { lastRevisionOf, takesModelSummary } from '../status/incidents/model-summary.ts';
import { incidentViews } from '../status/incidents/views.ts';
import { ModelError } from './client.ts';
import { type Subject, teamFacts } from './facts.ts';
import { type Task, write } from './write.ts';

const AT_ONCE = 2;
const TIMEOUT_MS = 2 * MINUTE_MS;
/** After this long, another worker takes over from one that has died. */
const LEASE_MINUTES = 3;
/** The waits before the second and the third try. */
const RETRY_WAITS_MS = [15_000, MINUTE_MS];
/** By then, people know more than a summary would tell them. */
const TOO_LATE_MINUTES = 15;
const TIMELINE_ENTRIES = 10;

const budget: ThrottleRule = { name: 'model summaries', limit: 10, windowMs: 10 * MINUTE_MS };

const summary: Task = {
  brief:
    'Summarise this incident for the engineer who has just been paged, in at most four plain sentences with no heading: what is failing, ' +
    'since when, and what is known. Name a deployment only as something that came before, not as the cause.',
  limit: 1200,
};

export function keepSummarizing(services: Services): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const loops = Array.from({ length: services.settings.model ? AT_ONCE : 0 }, () =>
    repeat('model_summaries', services.log, 1000, () => writeDueSummaries(services, stopping.signal)),
  );
  return {
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all(loops.map((loop) => loop.stop()));
    },
  };
}

export async function writeDueSummaries(services: Services, signal?: AbortSignal): Promise<void> {
  for (let claimed; !signal?.aborted && (claimed = await claimNext(services));) {
    const dueAt = await attempt(services, claimed, signal);
    if (dueAt !== 'WRITTEN')
      await services.db.modelSummary.updateMany({ where: stillOurs(claimed), data: { dueAt } });
  }
}

/** The most severe goes first, so that it gets what a storm leaves of the budget. */
async function claimNext({ db, clock }: Services): Promise<ModelSummary | undefined> {
  const now = clock.now();
  const [claimed] = await db.$queryRaw<ModelSummary[]>`
    UPDATE "ModelSummary" SET "dueAt" = ${minutesLater(now, LEASE_MINUTES)} WHERE "incidentId" = (
      SELECT "incidentId" FROM "ModelSummary" WHERE "dueAt" <= ${now}
      ORDER BY severity, "wantedAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return claimed;
}

/** The row no longer matches once a newer summary is wanted, or another worker has taken over. */
function stillOurs({
  incidentId,
  wantedAt,
  dueAt,
}: ModelSummary): Pick<ModelSummary, 'incidentId' | 'wantedAt' | 'dueAt'> {
  return { incidentId, wantedAt, dueAt };
}

/** Unless it is written, gives the time of the next try, or null for none. */
async function attempt(
  services: Services,
  claimed: ModelSummary,
  signal?: AbortSignal,
): Promise<'WRITTEN' | Date | null> {
  const { db, clock } = services;
  // Read before the facts, so that no correction falls between them unnoticed.
  const revision = await lastRevisionOf(db, claimed.incidentId);
  const { project, ...incident } = await db.incident.findUniqueOrThrow({
    where: { id: claimed.incidentId },
    include: { project: true },
  });
  const subject = { project, incident };
  if (minutesLater(claimed.wantedAt, TOO_LATE_MINUTES) < clock.now() || !isWanted(subject)) return null;
  const routes = await routesOf(db, [project.id]);
  if (!routes.some(({ includeSummary, destinations }) => includeSummary && destinations.length > 0))
    return null;
  if (!(await takeTry(services, budget, project.id))) return minutesLater(clock.now(), 1);

  const facts = await teamFacts(db, subject, TIMELINE_ENTRIES);
  try {
    const text = await write(services, project, summary, facts, { timeoutMs: TIMEOUT_MS, signal });
    return await changeProject(services, project.id, (change) => store(change, claimed, { text, revision }));
  } catch (error) {
    if (signal?.aborted) return clock.now();
    if (!(error instanceof ModelError)) throw error;
    await db.modelSummary.updateMany({ where: stillOurs(claimed), data: { tries: { increment: 1 } } });
    const waitMs = RETRY_WAITS_MS[claimed.tries];
    if (error.retryInMs === null || waitMs === undefined) return null;
    const askedMs = Math.min(error.retryInMs, TOO_LATE_MINUTES * MINUTE_MS);
    return new Date(clock.now().getTime() + Math.max(waitMs, askedMs));
  }
}

function isWanted({ project, incident }: Subject): boolean {
  return project.useModel && !project.deletedAt && takesModelSummary(incident);
}

/** Looks again under the project's lock, since anything may have happened while the model was thinking. */
async function store(
  change: Change,
  claimed: ModelSummary,
  written: { text: string; revision: number },
): Promise<'WRITTEN' | Date | null> {
  const { tx, project, now } = change;
  const incident = await tx.incident.findUniqueOrThrow({ where: { id: claimed.incidentId } });
  if (!isWanted({ project, incident })) return null;
  if (written.revision !== (await lastRevisionOf(tx, incident.id))) return now;

  const data = { ...written, writtenAt: now, dueAt: null };
  const { count } = await tx.modelSummary.updateMany({ where: stillOurs(claimed), data });
  if (count > 0) await tellOfSummary(change, incident);
  return 'WRITTEN';
}

/** It amends the team's messages since the opening, so it takes the place of none that is still to be sent. */
async function tellOfSummary(change: Change, incident: Incident): Promise<void> {
  const { tx, now, author } = change;
  const earlier = await tx.event.findMany({
    where: { threadId: incident.id, reach: { not: 'SUBSCRIBERS' }, retracted: false },
    select: { id: true, type: true },
    orderBy: { sequence: 'asc' },
  });
  const opening = earlier.findLastIndex(({ type }) => type === 'incident.opened');
  const mends = earlier.slice(Math.max(opening, 0)).map(({ id }) => id);
  if (mends.length === 0) return;
  await publish(tx, {
    type: SUMMARIZED,
    reach: 'TEAM',
    threadId: incident.id,
    severity: incident.severity,
    components: asComponents(incident.scope),
    teamView: (await incidentViews(change, incident)).teamView,
    publicView: null,
    mends,
    madeBy: author,
    createdAt: now,
  });
}
