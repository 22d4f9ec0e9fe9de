import { randomUUID } from 'node:crypto';
import type { Author } from '../access/author.ts';
import type { Component, Event, Prisma, Project, Reach, Severity } from '../generated/prisma/client.ts';
import { takeLock, type Transaction } from '../platform/database.ts';
import { enqueue } from '../platform/jobs.ts';
import { type EventType, kindOf } from './catalogue.ts';
import { type PageStatuses, readRestrictions, type Restrictions } from './restrictions.ts';
import { type EventFacts, readEventFacts } from './statuspage-facts.ts';
import type { EventView } from './views.ts';

/** It holds a stranger's page status. Those of customer groups are stored beside it, so that no message has them all. */
export type PublicView = EventView & { pageStatuses?: PageStatuses };

export interface NewEvent {
  /** A type of the catalogue, or one that the project declared. */
  type: EventType | (string & {});
  /** An incident's id, or the project's for component changes. Without one, the event stands alone. */
  threadId?: string;
  severity?: Severity;
  /** The components concerned. None means the whole project. */
  components?: { id: string; groupId: string | null }[];
  teamView: EventView;
  /** Null keeps the event from subscribers. */
  publicView: PublicView | null;
  reach?: Reach;
  madeBy?: Author;
  /** For an amendment: the ids of the events that said what it mends, and of those that only quoted it. */
  mends?: string[];
  mendsQuotes?: string[];
  /** The revision that took the mended words out of unsent messages. Whoever was sent one since needs no amendment. */
  mendsRevision?: number;
  /** The revision that brought them in, if one did. */
  mendsSince?: number;
  idempotencyKey?: string | null;
  createdAt: Date;
  /** For the first event of a thread that this transaction began, which needs no lock: the rows that it holds already. */
  first?: { project: Project; components: Component[] };
}

/** Stores the event and the job that plans it, so that both commit with the change that they report. */
export async function publish(tx: Transaction, event: NewEvent): Promise<Event> {
  const stored = await storeEvent(tx, event);
  await enqueue(tx, 'planTeam', { threadId: stored.threadId });
  return stored;
}

/** Numbers the event under its thread's lock, and stores it. */
export async function storeEvent(
  tx: Transaction,
  event: NewEvent,
  planning?: Pick<Event, 'teamPlanned' | 'plannedAt'>,
): Promise<Event> {
  const { id: projectId } = event.teamView.project;
  const { components = [], threadId = randomUUID(), teamView, publicView, first, ...columns } = event;
  const { sequence, ...project } = first
    ? { ...first.project, sequence: 1 }
    : await takePlace(tx, projectId, threadId);

  const facts = await readEventFacts(tx, publicView ? [teamView, publicView] : [teamView], first?.components);
  const scope = [...new Set(components.flatMap(({ id, groupId }) => (groupId ? [id, groupId] : [id])))];
  const { pageStatuses, ...storedView }: PublicView = publicView ?? teamView;
  const restrictions =
    publicView && (await readRestrictions(tx, { projectId, threadId, scope }, { pageStatuses }));

  return tx.event.create({
    data: {
      ...columns,
      ...planning,
      projectId,
      actorId: teamView.actor?.id,
      rehearsal: project.rehearsal && (await isRehearsed(tx, event, threadId)),
      sendAt: delayedUntil(event, project),
      threadId,
      sequence,
      scope,
      restrictions: restrictions ? asJson(restrictions) : undefined,
      teamView: asJson(teamView),
      publicView: publicView ? asJson(storedView) : undefined,
      statuspage: facts && asJson(facts),
    },
  });
}

type Place = Pick<Event, 'sequence'> & Pick<Project, 'rehearsal' | 'sendDelaySeconds'>;

/** The thread's next number, and how its project now sends. The statement that waited for the lock would miss the last event. */
async function takePlace(tx: Transaction, projectId: string, threadId: string): Promise<Place> {
  await takeLock(tx, threadId);
  const [place] = await tx.$queryRaw<Place[]>`
    SELECT rehearsal, "sendDelaySeconds",
      (SELECT coalesce(max(sequence), 0) + 1 FROM "Event" WHERE "threadId" = ${threadId}::uuid) AS sequence
    FROM "Project" WHERE id = ${projectId}::uuid`;
  if (!place) throw new Error(`Project ${projectId} does not exist.`);
  return place;
}

/** What was told for real is ended or mended for real, or a pager's alert would stay open. */
async function isRehearsed(tx: Transaction, event: NewEvent, threadId: string): Promise<boolean> {
  const { part, amends } = kindOf(event);
  if (part !== 'closing' && !amends) return true;
  return (await tx.event.count({ where: { threadId, rehearsal: false } })) === 0;
}

/** The delay is there to catch a mistake, so what mends one does not wait. */
function delayedUntil(event: NewEvent, { sendDelaySeconds }: Pick<Project, 'sendDelaySeconds'>): Date | null {
  const { topic, amends } = kindOf(event);
  const waits = sendDelaySeconds > 0 && topic && !amends && event.publicView && event.reach !== 'TEAM';
  return waits ? new Date(event.createdAt.getTime() + sendDelaySeconds * 1000) : null;
}

function asJson(view: EventView | EventFacts | Restrictions): Prisma.InputJsonObject {
  return view as unknown as Prisma.InputJsonObject;
}
