import { type BundledThreadView, type EventView, viewOf } from '../../events/views.ts';
import { type Event, Prisma, type Project } from '../../generated/prisma/client.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Settings } from '../../platform/settings.ts';
import { consoleUrl, statusPageUrl } from '../../platform/urls.ts';
import { happeningOf } from './happening.ts';

const MAX_THREADS = 25;
/** Mail shows about 600 characters of each. */
const BODY_LENGTH = 2000;

export interface BundleRequest {
  project: Project;
  eventIds: string[];
  side: 'teamView' | 'publicView';
  language: string;
  entriesEach: number;
  /** The events that mention the reader. */
  mentioning?: string[];
  /** Shows the thread as this event of it left it, instead of as it is now. */
  asOf?: Event;
}

interface Outline {
  id: string;
  /** Its thread, or for a change of components, which ones. */
  subject: string;
}

/** Groups events by what they are about, most recently active first. It reads only those that fit. */
export async function bundleOf(
  db: Transaction,
  settings: Settings,
  request: BundleRequest,
): Promise<NonNullable<EventView['bundle']>> {
  const { project, eventIds, side } = request;
  const newestFirst = await db.$queryRaw<Outline[]>`
    SELECT id, "threadId"::text || jsonb_path_query_array(${Prisma.raw(`"${side}"`)}, '$.components[*].id') AS subject
    FROM "Event" WHERE id = ANY (${eventIds}::uuid[]) ORDER BY "createdAt" DESC, sequence DESC`;
  const subjects = [...groupBy(newestFirst, ({ subject }) => subject).values()];

  const threads: BundledThreadView[] = [];
  for (const outlines of subjects.slice(0, MAX_THREADS))
    threads.push(await threadOf(db, settings, request, outlines));
  const url =
    side === 'teamView' ? consoleUrl(settings, project, '/notifications') : statusPageUrl(settings, project);
  return { threads, omitted: subjects.length - threads.length, url };
}

async function threadOf(
  db: Transaction,
  settings: Settings,
  { project, side, language, entriesEach, mentioning = [], asOf }: BundleRequest,
  newestFirst: Outline[],
): Promise<BundledThreadView> {
  const { words } = nearestLanguage(language);
  const events = await db.event.findMany({
    where: { id: { in: newestFirst.slice(0, entriesEach).map(({ id }) => id) } },
    orderBy: { sequence: 'asc' },
  });
  const present = asOf ?? (await presentState(db, events.at(-1)!, side));
  const { subject, consolePath } = happeningOf(present.type, viewOf(present, side), words);

  const entries = events.map((event) => {
    const view = viewOf(event, side);
    return {
      type: event.type,
      actor: view.actor?.name ?? null,
      body: happeningOf(event.type, view, words)
        .body.slice(0, BODY_LENGTH)
        .replace(/\p{Cs}/u, ''),
      at: event.createdAt.toISOString(),
      mentionsReader: mentioning.includes(event.id),
    };
  });
  const url = side === 'teamView' ? consoleUrl(settings, project, consolePath) : subject.url;
  return { ...subject, url, entries, omitted: newestFirst.length - entries.length };
}

/** The thread's latest event that the reader's side may know of. Changes of components share a thread, but no state. */
async function presentState(db: Transaction, last: Event, side: BundleRequest['side']): Promise<Event> {
  if (last.type === 'component.changed') return last;
  const isPublic = { publicView: { not: Prisma.DbNull }, reach: { not: 'TEAM' } } as const;
  return db.event.findFirstOrThrow({
    where: { threadId: last.threadId, ...(side === 'publicView' && isPublic) },
    orderBy: { sequence: 'desc' },
  });
}
