import { type Delivery, DeliveryState, Prisma } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';

/** Recording a delivery's end sets its `dueAt` to that moment. Null while it still waits, to be sent or for a digest. */
export function finishedAt({ state, dueAt }: Pick<Delivery, 'state' | 'dueAt'>): Date | null {
  return state === 'PENDING' || state === 'DEFERRED' ? null : dueAt;
}

export interface DeliveryPage {
  eventId: string;
  state?: DeliveryState | null;
  after?: bigint;
  take: number;
}

/**
 * Several pages in one query. Each state is read from the index in order, so a page costs the same at any audience
 * size. It is named as a range: with `=`, PostgreSQL may walk the primary key through every other event's rows.
 */
export async function pagesOfDeliveries(
  db: Database,
  pages: DeliveryPage[],
): Promise<(Delivery & { page: DeliveryPage })[]> {
  const wanted = pages.map(({ eventId, state, after, take }, index) => ({
    index,
    eventId,
    states: state ? [state] : Object.values(DeliveryState),
    after: String(after ?? 0),
    take,
  }));
  const rows = await db.$queryRaw<(Delivery & { index: number })[]>`
    SELECT page.index, found.*
    FROM json_to_recordset(${JSON.stringify(wanted)}::json)
      AS page (index int, "eventId" uuid, states "DeliveryState"[], after bigint, take int),
    LATERAL (
      SELECT d.* FROM unnest(page.states) wanted (state), LATERAL (
        SELECT * FROM "Delivery"
        WHERE "eventId" = page."eventId" AND (state, id) > (wanted.state, page.after) AND state <= wanted.state
          -- A state that every row has left is not read: its index entries linger until the next vacuum.
          AND (SELECT sum(count) FROM "DeliveryCount" WHERE "eventId" = page."eventId" AND state = wanted.state) > 0
        ORDER BY state, id LIMIT page.take
      ) d ORDER BY d.id LIMIT page.take
    ) found
    ORDER BY found.id`;
  return rows.map((row) => ({ ...row, page: pages[row.index] as DeliveryPage }));
}

export interface HistoryFilter {
  projectId: string;
  eventId?: string;
  channel?: string | null;
  destinationId?: string;
  /** If the destination is a list of people, and so has no lane of its own: its recipients. */
  listed: number[] | null;
}

const { sql, empty } = Prisma;

function lanesMatching({ projectId, channel, destinationId, listed }: HistoryFilter): Prisma.Sql {
  return sql`lane."projectId" = ${projectId}::uuid
    ${channel ? sql`AND lane.channel = ${channel}` : empty}
    ${listed ? sql`AND lane.id = ANY (ARRAY(SELECT "laneId" FROM "Recipient" WHERE id = ANY (${listed}::int[])))` : empty}
    ${destinationId && !listed ? sql`AND lane.key = ${destinationId}` : empty}`;
}

/**
 * A project's deliveries, the newest event's first. Each lane and state is read in order from the index
 * `Delivery_history`, so a page costs the same however rare its rows are. Pending rows, which are not in it, are
 * found through the totals of the events that have any.
 */
export function pageOfHistory(
  db: Database,
  filter: HistoryFilter,
  { state, after, take }: Omit<DeliveryPage, 'eventId'>,
): Promise<Delivery[]> {
  const { eventId, destinationId, listed } = filter;
  const ofEvent = eventId ? sql`AND "eventId" = ${eventId}::uuid` : empty;
  const lastEvent = sql`(SELECT "eventId" FROM "Delivery" WHERE id = ${after}::bigint)`;
  const ofPage = sql`"laneId" = lane.id ${ofEvent}
    ${after ? sql`AND ("eventId", id) < (${lastEvent}, ${after}::bigint)` : empty}
    ${listed ? sql`AND "recipientId" = ANY (${listed}::int[])` : empty}
    ${listed ? sql`AND grounds -> 'closings' -> ${destinationId}::text IS NOT NULL` : empty}
    ORDER BY "eventId" DESC, id DESC LIMIT ${take}`;
  const states = state ? [state] : Object.values(DeliveryState);
  return db.$queryRaw`
    SELECT d.* FROM "Lane" lane, unnest(${states}::"DeliveryState"[]) wanted (state), LATERAL (
      (SELECT * FROM "Delivery" WHERE state = wanted.state AND state <> 'PENDING' AND ${ofPage})
      UNION ALL
      (SELECT pending.* FROM (
        SELECT "eventId" AS event FROM "DeliveryCount"
        WHERE wanted.state = 'PENDING' AND "laneId" = lane.id AND state = 'PENDING' ${ofEvent}
          ${after ? sql`AND "eventId" <= ${lastEvent}` : empty}
        GROUP BY 1 HAVING sum(count) > 0 ORDER BY 1 DESC ${listed ? empty : sql`LIMIT ${take + 1}`}
      ) unfinished, LATERAL (
        SELECT * FROM "Delivery" WHERE "eventId" = unfinished.event AND state = 'PENDING' AND ${ofPage}
      ) pending)
    ) d
    WHERE ${lanesMatching(filter)} ORDER BY d."eventId" DESC, d.id DESC LIMIT ${take}`;
}

/** Each recipient's newest delivery. */
export function lastDeliveries(db: Database, recipientIds: number[]): Promise<Delivery[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON ("recipientId") * FROM "Delivery"
    WHERE "recipientId" = ANY (${recipientIds}::int[]) ORDER BY "recipientId", id DESC`;
}
