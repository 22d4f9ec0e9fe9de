// How planning walks a project's subscribers. It has looked at the ids above `crowdFloor`, up to `crowdCursor`.
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';

/** A range of one project's subscriber ids. */
export interface Page {
  after: number;
  through: number;
  isLast: boolean;
  /** It holds those to whom the thread's last message is about to be sent. */
  overtakes?: boolean;
}

/** How many deliveries a busy worker may have claimed ahead of sending them. */
const READ_AHEAD = 1000;

type Progress = Pick<Event, 'crowdFloor' | 'crowdCursor'>;

export function hasLookedAt({ crowdFloor, crowdCursor }: Progress, subscriberId: number): boolean {
  return subscriberId > crowdFloor && subscriberId <= crowdCursor;
}

export function progressAfter({ crowdFloor, crowdCursor }: Progress, { after, through }: Page): Progress {
  return {
    crowdFloor: crowdCursor === 0 ? after : Math.min(crowdFloor, after),
    crowdCursor: Math.max(crowdCursor, through),
  };
}

/**
 * While the thread's last message is still going out, the walk begins where that has got to, so that the new words
 * replace the old at once. Those who have had the last message come after the end of the list.
 */
export async function nextPage(tx: Transaction, event: Event, size: number): Promise<Page> {
  const page = await pageAbove(tx, event, event.crowdCursor, size);
  if (event.crowdFloor > 0)
    return page.through > page.after ? { ...page, isLast: false } : pageBelowFloor(tx, event, size);
  if (event.crowdCursor > 0 || event.sequence === 1 || page.isLast) return page;

  const front = await frontOfLastMessage(tx, event);
  if (!front) return page;
  const after = front.recipientId > page.through ? front.recipientId - 1 : 0;
  return { ...(await pageAbove(tx, event, after, front.claimed + size)), isLast: false, overtakes: true };
}

/** A query for the ids of a page's subscribers. */
export function subscribersOn({ projectId }: Event, { after, through }: Page): Prisma.Sql {
  return Prisma.sql`SELECT id FROM "Subscriber" WHERE "projectId" = ${projectId}::uuid AND id > ${after} AND id <= ${through}`;
}

/** The project is named as a range, which only its own index can serve in order. */
async function pageAbove(tx: Transaction, { projectId }: Event, after: number, size: number): Promise<Page> {
  const [page] = await tx.$queryRaw<{ through: number | null; count: number }[]>`
    SELECT max(id) AS through, count(*)::int AS count FROM (
      SELECT id FROM "Subscriber"
      WHERE ("projectId", id) > (${projectId}::uuid, ${after}::int) AND "projectId" <= ${projectId}::uuid
      ORDER BY "projectId", id LIMIT ${size}
    ) page`;
  return { after, through: page?.through ?? after, isLast: page?.count !== size };
}

async function pageBelowFloor(
  tx: Transaction,
  { projectId, crowdFloor }: Event,
  size: number,
): Promise<Page> {
  const [below] = await tx.$queryRaw<{ id: number }[]>`
    SELECT id FROM "Subscriber"
    WHERE ("projectId", id) <= (${projectId}::uuid, ${crowdFloor}::int) AND "projectId" >= ${projectId}::uuid
    ORDER BY "projectId" DESC, id DESC OFFSET ${size} LIMIT 1`;
  return { after: below?.id ?? 0, through: crowdFloor, isLast: !below };
}

interface Front {
  /** The next subscriber in line. */
  recipientId: number;
  /** How many from there on a worker has claimed. */
  claimed: number;
}

/** Where the thread's last message has got to, if it is still going out. A send that hangs far behind does not count. */
async function frontOfLastMessage(
  tx: Transaction,
  { threadId, sequence }: Event,
): Promise<Front | undefined> {
  const untried = Prisma.sql`state = 'PENDING' AND cause IS NULL AND reason = 'SUBSCRIBER' AND "eventId" = (TABLE last)`;
  const [front] = await tx.$queryRaw<Front[]>`
    WITH last AS (
      SELECT id FROM "Event" WHERE "threadId" = ${threadId}::uuid AND sequence < ${sequence} AND "crowdCursor" > 0
      ORDER BY sequence DESC LIMIT 1)
    SELECT first."recipientId", (unclaimed.id - first.id)::int AS claimed
    FROM (SELECT id FROM "Delivery" WHERE ${untried} AND claim IS NULL ORDER BY "eventId", state, id LIMIT 1) unclaimed,
      LATERAL (
        SELECT id, "recipientId" FROM "Delivery" WHERE ${untried} AND id >= unclaimed.id - ${READ_AHEAD}::int
        ORDER BY "eventId", state, id LIMIT 1) first`;
  return front;
}
