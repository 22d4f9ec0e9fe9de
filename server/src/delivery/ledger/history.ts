import { type Delivery, DeliveryState } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';

export interface DeliveryPage {
  eventId: string;
  state?: DeliveryState | null;
  after?: bigint;
  take: number;
}

/** Several pages in one query. Each state is read from the index in order, so a page costs the same at any audience size. */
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
        SELECT * FROM "Delivery" WHERE "eventId" = page."eventId" AND state = wanted.state AND id > page.after
        ORDER BY id LIMIT page.take
      ) d ORDER BY d.id LIMIT page.take
    ) found
    ORDER BY found.id`;
  return rows.map((row) => ({ ...row, page: pages[row.index] as DeliveryPage }));
}

/** Each recipient's newest delivery. */
export function lastDeliveries(db: Database, recipientIds: number[]): Promise<Delivery[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON ("recipientId") * FROM "Delivery"
    WHERE "recipientId" = ANY (${recipientIds}::int[]) ORDER BY "recipientId", id DESC`;
}
