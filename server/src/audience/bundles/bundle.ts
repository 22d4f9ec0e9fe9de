import { createHash } from 'node:crypto';
import {
  actorNameOf,
  type BundledThreadView,
  type BundleView,
  entryBody,
  type EventView,
  type IncidentStatusName,
  viewOf,
} from '../../events/views.ts';
import { type Event, Prisma, type Project } from '../../generated/prisma/client.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Settings } from '../../platform/settings.ts';
import { consoleUrl, statusPageUrl } from '../../platform/urls.ts';
import { happeningOf } from './happening.ts';

export const MAX_THREADS = 25;
/** Even pinned events have a limit, since a mail has one. */
const MAX_PINNED = 100;

export interface BundleRequest {
  project: Project;
  eventIds: string[];
  side: 'teamView' | 'publicView';
  language: string;
  entriesEach: number;
  /** The events that mention the reader. */
  mentioning?: string[];
  /** Events that are shown on top of what fits, oldest first. */
  pinned?: string[];
  /** Shows each thread as the last of these events left it, instead of as it is now. */
  asTold?: boolean;
  /** It offers to acknowledge those of its incidents that wait for that. */
  mayAcknowledge?: boolean;
  /** An event's view as the reader may see it, if that is not all of their side's. */
  read?: (event: Event) => Promise<EventView>;
}

export interface Outline {
  id: string;
  threadId: string;
  /** Its thread, or for a change of components, which ones. */
  subject: string;
  /** These two are an incident's. */
  status: IncidentStatusName | null;
  severityRank: number | null;
}

/** Names the rendering of a message that tells of these items. */
export function keyOf(items: object[], mayAcknowledge = true): string {
  const hash = createHash('sha256').update(JSON.stringify(items)).digest('base64url');
  return mayAcknowledge ? hash : `${hash} viewer`;
}

/** Groups events by what they are about, most recently active first. It reads only those that fit. */
export async function bundleOf(
  db: Transaction,
  settings: Settings,
  request: BundleRequest,
): Promise<BundleView> {
  return fillIn(db, settings, request, await subjectsOf(db, request));
}

/** The events of each subject. Both the subjects and their events are newest first. */
export async function subjectsOf(
  db: Transaction,
  { eventIds, side }: Pick<BundleRequest, 'eventIds' | 'side'>,
): Promise<Outline[][]> {
  const view = Prisma.raw(`"${side}"`);
  const newestFirst = await db.$queryRaw<Outline[]>`
    SELECT id, "threadId", "threadId"::text || jsonb_path_query_array(${view}, '$.components[*].id') AS subject,
      ${view} #>> '{incident,status}' AS status, (${view} #>> '{incident,severityRank}')::int AS "severityRank"
    FROM "Event" WHERE id = ANY (${eventIds}::uuid[]) AND NOT retracted ORDER BY "createdAt" DESC, sequence DESC`;
  return [...groupBy(newestFirst, ({ subject }) => subject).values()];
}

/** Shows the first subjects, each with its newest events, and whatever is pinned. */
export async function fillIn(
  db: Transaction,
  settings: Settings,
  request: BundleRequest,
  subjects: Outline[][],
): Promise<BundleView> {
  const { project, side, entriesEach } = request;
  const pinned = new Set(request.pinned?.slice(-MAX_PINNED));
  const threads: BundledThreadView[] = [];
  for (const [place, outlines] of subjects.entries()) {
    if (place >= MAX_THREADS && !outlines.some(({ id }) => pinned.has(id))) continue;
    const shown = outlines.filter(({ id }, index) => index < entriesEach || pinned.has(id));
    const thread = await threadOf(db, settings, request, shown);
    threads.push({ ...thread, omitted: outlines.length - shown.length });
  }
  const url =
    side === 'teamView' ? consoleUrl(settings, project, '/notifications') : statusPageUrl(settings, project);
  const hasUnacknowledged = request.mayAcknowledge && (await isAnyUnacknowledged(db, subjects));
  return { threads, omitted: subjects.length - threads.length, url, hasUnacknowledged };
}

async function isAnyUnacknowledged(db: Transaction, subjects: Outline[][]): Promise<boolean> {
  const threadIds = subjects.map(([newest]) => newest!.threadId);
  const waiting = await db.$queryRaw<unknown[]>`
    SELECT id FROM "Incident" WHERE id = ANY (${threadIds}::uuid[])
      AND "acknowledgedAt" IS NULL AND "resolvedAt" IS NULL AND "retractedAt" IS NULL LIMIT 1`;
  return waiting.length > 0;
}

async function threadOf(
  db: Transaction,
  settings: Settings,
  { project, side, language, mentioning = [], asTold, read }: BundleRequest,
  shown: Outline[],
): Promise<Omit<BundledThreadView, 'omitted'>> {
  const { words } = nearestLanguage(language);
  const events = await db.event.findMany({
    where: { id: { in: shown.map(({ id }) => id) } },
    orderBy: { sequence: 'asc' },
  });
  const present = asTold ? events.at(-1)! : await presentState(db, events.at(-1)!, side);
  const views = new Map<string, EventView>();
  for (const event of [...events, present])
    views.set(event.id, read ? await read(event) : viewOf(event, side));
  const { subject, consolePath } = happeningOf(present.type, views.get(present.id)!, words);

  const entries = events.map((event) => {
    const view = views.get(event.id)!;
    return {
      eventId: event.id,
      type: event.type,
      actor: actorNameOf(event.type, view),
      body: entryBody(happeningOf(event.type, view, words).body),
      at: event.createdAt.toISOString(),
      mentionsReader: mentioning.includes(event.id),
    };
  });
  const url = side === 'teamView' ? consoleUrl(settings, project, consolePath) : subject.url;
  return { ...subject, eventId: present.id, url, entries };
}

/** The thread's latest event that the reader's side may know of. Changes of components share a thread, but no state. */
async function presentState(db: Transaction, last: Event, side: BundleRequest['side']): Promise<Event> {
  if (last.type === 'component.changed') return last;
  const isPublic = { publicView: { not: Prisma.DbNull }, reach: { not: 'TEAM' } } as const;
  return db.event.findFirstOrThrow({
    where: {
      threadId: last.threadId,
      ...(!last.retracted && { retracted: false }),
      mends: { isEmpty: true },
      ...(side === 'publicView' && isPublic),
    },
    orderBy: { sequence: 'desc' },
  });
}
