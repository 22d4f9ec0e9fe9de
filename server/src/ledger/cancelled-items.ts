import type pg from 'pg';
import type { ClaimedDelivery } from './claim.ts';

/**
 * Which of the events in a digest, batch or bundle were cancelled while it waited, and must be left out. Their rows are
 * marked, so that they do not count as told. A message that may have arrived keeps its words.
 */
export async function dropCancelled(
  pool: pg.Pool,
  carrier: ClaimedDelivery,
  items: { eventId?: string }[],
): Promise<Set<string | undefined>> {
  const eventIds = items.flatMap(({ eventId }) => (eventId && eventId !== carrier.eventId ? eventId : []));
  if (eventIds.length === 0) return new Set();
  const { rows } = await pool.query<{ eventId: string }>(
    `UPDATE "Delivery" SET cause = 'CANCELLED', reference = NULL
     WHERE id = ANY (ARRAY(
       SELECT d.id FROM "Event" e, LATERAL (
         SELECT id, cause FROM "Delivery"
         WHERE "recipientId" = $2 AND "threadId" = e."threadId" AND sequence = e.sequence LIMIT 1) d
       WHERE e.id = ANY ($3::uuid[]) AND e.sending = 'CANCELLED' AND (d.cause = 'CANCELLED'
         OR (d.cause = 'BUNDLED' AND NOT e.retracted AND NOT (SELECT "mayHaveArrived" FROM "Delivery" WHERE id = $1)))))
     RETURNING "eventId"`,
    [carrier.id, carrier.recipientId, eventIds],
  );
  return new Set(rows.map(({ eventId }) => eventId));
}
