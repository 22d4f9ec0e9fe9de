import type pg from 'pg';
import type { ClaimedDelivery } from './claim.ts';

/** Whether a part of a digest is hidden from its reader: one event, or without one a whole thread. */
export interface ItemSight {
  threadId: string;
  eventId: string | null;
  isHidden: boolean;
}

/**
 * Marks the rows of what a digest leaves out, so that they do not count as told, and takes the mark back if a retry shows
 * them after all. What may have arrived stays told.
 */
export async function markHidden(
  pool: pg.Pool,
  carrier: ClaimedDelivery,
  sights: ItemSight[],
): Promise<void> {
  await pool.query(
    `UPDATE "Delivery" d SET cause = CASE WHEN item."isHidden" THEN 'OTHER_CUSTOMERS' ELSE 'BUNDLED' END
     FROM json_to_recordset($4) item ("threadId" uuid, "eventId" uuid, "isHidden" boolean)
     WHERE d."recipientId" = $2 AND d."threadId" = item."threadId" AND d.reference = $3
       AND d."eventId" = coalesce(item."eventId", d."eventId")
       AND CASE WHEN item."isHidden"
         THEN d.cause = 'BUNDLED' AND NOT (SELECT "mayHaveArrived" FROM "Delivery" WHERE id = $1)
         ELSE d.cause = 'OTHER_CUSTOMERS' END`,
    [carrier.id, carrier.recipientId, carrier.eventId, JSON.stringify(sights)],
  );
}

/** The events that a digest stands for, be they shown, only counted or hidden. */
export async function carriedEventIds(pool: pg.Pool, carrier: ClaimedDelivery): Promise<string[]> {
  const { rows } = await pool.query<{ eventId: string }>(
    `SELECT "eventId" FROM "Delivery"
     WHERE "recipientId" = $1 AND reference = $2 AND cause IN ('BUNDLED', 'OTHER_CUSTOMERS')`,
    [carrier.recipientId, carrier.eventId],
  );
  return rows.map(({ eventId }) => eventId);
}

/** Notes which of the events that a digest only counted this try shows. What may have arrived stays told. */
export async function notePromoted(
  pool: pg.Pool,
  carrier: ClaimedDelivery,
  eventIds: string[],
): Promise<void> {
  await pool.query(
    `UPDATE "Delivery" SET grounds = grounds || jsonb_build_object('promoted', ARRAY(
       SELECT unnest($2::text[]) UNION SELECT jsonb_array_elements_text(grounds -> 'promoted') WHERE "mayHaveArrived"))
     WHERE id = $1`,
    [carrier.id, eventIds],
  );
}
