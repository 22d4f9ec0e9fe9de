import type { Actor } from '../../access/actor.ts';
import { audiences, chooseTeam } from '../../audience/audiences.ts';
import { standingsOf } from '../../audience/customers/standing.ts';
import type { RoutingDecision } from '../../audience/routes/decide.ts';
import { leavesCriticalUnrouted, routeEvent } from '../../audience/routes/facts.ts';
import { switchesFor } from '../../audience/switches.ts';
import { kindOf } from '../../events/catalogue.ts';
import { groupsConcerned, restrictionsOf } from '../../events/restrictions.ts';
import type { DeliveryReason, Event, Lane, Mailing, Project } from '../../generated/prisma/client.ts';
import { addChosen } from '../../ledger/add.ts';
import { type Choice, groundsOf } from '../../ledger/grounds.ts';
import { whoKnowsAlready } from '../../ledger/heard.ts';
import { isLockTimeout, type Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { inTurn, Turns } from '../../platform/turns.ts';
import { type Change, changeProject } from '../../status/change.ts';
import type { IncidentResult } from '../../status/incidents/publishing.ts';
import { releaseIncident } from '../../status/incidents/release.ts';
import type { MaintenanceResult } from '../../status/maintenance/publishing.ts';
import { versionFinder, type LabelledVersion } from './versions.ts';

export type Work = (change: Change) => Promise<IncidentResult | MaintenanceResult | { events: Event[] }>;

/** Someone whom a small audience chose. */
export interface Chosen extends Choice {
  reason: DeliveryReason;
  lane: Lane;
  suppressed: boolean;
  isSubscriber: boolean;
  version?: LabelledVersion;
  groupIds?: string[];
  ownComponents?: string[];
}

/** An event that was never committed, and what the planner made of it. */
export interface Trial extends RoutingDecision {
  event: Event;
  /** It is the opening that subscribers get when this hold ends. */
  heldUntil: Date | null;
  /** It is about an open critical incident, of which no destination has heard or would hear. */
  criticalUnrouted: boolean;
  chosen: Chosen[];
  /** The recipients who need no subscribers' opening, since they were told as part of the team. */
  knowingIds: number[];
  /** How many members each `Mailing` applies to. */
  mailings: { mailing: Mailing; count: number }[];
}

export interface DryRun {
  project: Project;
  trials: Trial[];
}

class RolledBack extends Error {
  constructor(readonly dryRun: DryRun) {
    super('A dry run commits nothing.');
  }
}

/** Previews queue here and not at the project's lock, so a real change finds at most one ahead of it. */
const turns = new Turns();

/**
 * Makes a real change, lets the small audiences choose, and rolls it all back. Jobs and announcements
 * belong to the transaction, so they go with it. It holds the project's lock: nothing slow belongs here.
 */
export async function dryRun(
  services: Services,
  projectId: string,
  actor: Actor | null,
  work: Work,
): Promise<DryRun> {
  async function tryAndUndo(change: Change): Promise<never> {
    // Shorter than PostgreSQL's wait before it looks for a deadlock, so the preview is the one that gives way.
    await change.tx.$executeRaw`SET LOCAL lock_timeout = '300ms'`;
    throw new RolledBack({ project: change.project, trials: await tryOut(services, change, work) });
  }

  try {
    return await inTurn({ turns }, { name: projectId }, () =>
      changeProject(services, projectId, tryAndUndo, actor),
    );
  } catch (error) {
    if (error instanceof RolledBack) return error.dryRun;
    if (isLockTimeout(error))
      throw inputError('THROTTLED', null, 'The project is too busy for a preview. Publishing still works.');
    throw error;
  }
}

async function tryOut(services: Services, change: Change, work: Work): Promise<Trial[]> {
  const result = await work(change);
  const published =
    'maintenance' in result ? (result.events ?? (result.event ? [result.event] : [])) : result.events;
  // A repeated idempotency key answers with the first call's events, and tells nobody again.
  const parting = 'parting' in result && result.parting ? [result.parting] : [];
  const events = [...published, ...parting].filter(
    ({ createdAt }) => createdAt.getTime() === change.now.getTime(),
  );
  const incident = 'incident' in result ? result.incident : null;

  const trials: Trial[] = [];
  for (const event of events) trials.push({ ...(await plan(services, change, event)), heldUntil: null });
  const isAmendment = events.some((event) => kindOf(event).amends);
  if (incident?.heldUntil && !isAmendment) {
    const [opening] = (await releaseIncident(change, incident.id)).events;
    trials.push({ ...(await plan(services, change, opening!)), heldUntil: incident.heldUntil });
  }
  return trials;
}

async function plan(services: Services, change: Change, published: Event): Promise<Omit<Trial, 'heldUntil'>> {
  const { tx } = change;
  const event = { ...published, ...(await switchesFor(tx, published)) };
  const team = await chooseTeam(services, tx, event);
  // The subscribers' opening may follow, which asks the ledger who has been told.
  if (event.reach === 'TEAM')
    for (const [reason, choices] of team) await addChosen(tx, event, reason, choices);
  const chosen = await lookUp(tx, team);
  const findVersion = versionFinder(change, event);
  for (const one of chosen) one.version = await findVersion(one.reason, one.grounds);
  await addGroups(change, event, chosen);
  const mailings = await tx.notification.groupBy({
    by: ['mailing'],
    where: { eventId: event.id },
    _count: true,
  });
  const decision = await routeEvent(services, tx, event);
  return {
    ...decision,
    criticalUnrouted: await leavesCriticalUnrouted(tx, event, decision),
    event,
    chosen,
    knowingIds: await whoKnowsAlready(tx, event),
    mailings: mailings.map(({ mailing, _count }) => ({ mailing, count: _count })),
  };
}

/** Inside the dry run, since it may have made their recipients. */
async function addGroups({ tx, project }: Change, event: Event, chosen: Chosen[]): Promise<void> {
  const concerned = groupsConcerned(restrictionsOf(event));
  if (concerned.length === 0) return;
  const outsiders = chosen.filter(({ reason }) => audiences[reason].view === 'publicView');
  const standings = await standingsOf(
    tx,
    project,
    outsiders.map(({ recipientId }) => recipientId),
  );
  for (const one of outsiders) {
    one.groupIds = standings.get(one.recipientId)!.groupIds.filter((id) => concerned.includes(id));
    if (one.reason === 'COPY') one.ownComponents = groundsOf('COPY', one).components;
  }
}

async function lookUp(tx: Transaction, byAudience: Map<DeliveryReason, Choice[]>): Promise<Chosen[]> {
  const byId = new Map<number, Choice & { reason: DeliveryReason }>();
  for (const [reason, choices] of byAudience)
    for (const choice of choices) byId.set(choice.recipientId, { ...choice, reason });
  if (byId.size === 0) return [];

  const recipients = await tx.recipient.findMany({
    where: { id: { in: [...byId.keys()] } },
    include: { subscriber: { select: { id: true } } },
    orderBy: { id: 'asc' },
  });
  const lanes = await tx.lane.findMany({ where: { id: { in: recipients.map(({ laneId }) => laneId) } } });
  return recipients.map(({ id, laneId, suppression, subscriber }) => ({
    ...byId.get(id)!,
    lane: lanes.find((lane) => lane.id === laneId)!,
    suppressed: suppression !== null,
    isSubscriber: subscriber !== null,
  }));
}
