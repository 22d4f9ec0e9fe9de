// What the ledger knows that helps to tell a recipient's trouble from the account's.
import type pg from 'pg';
import type { RecipientFault } from '../generated/prisma/enums.ts';
import type { ClaimedDelivery } from './claim.ts';

/** Messages that were under way together are recorded in any order, so this much time apart is no order at all. */
const TOGETHER = `interval '1 s'`;
const MOST_COUNTED = 50;

/** An SQL expression: when the lane last sent anything. */
export const lastSentBy = (laneId: string): string => `coalesce(
  (SELECT max("lastAt") FROM "DeliveryCount" WHERE "laneId" = ${laneId} AND state = 'SENT'), '-infinity')`;

export interface Evidence {
  /** The lane was sending a moment ago. */
  sentJustNow: boolean;
  /** The lane has sent to somebody else since this delivery was first refused. */
  sentSinceRefusal: boolean;
  /** How many other deliveries have been refused since the lane last sent, up to 50. */
  othersInARow: number;
  /** Both this delivery and another were first refused after the lane last sent, or just as it did. */
  hasCompany: boolean;
  /** The lane has sent this event to somebody. */
  sentThisEvent: boolean;
  /** The lane has sent other events since it first refused this one to somebody else, and never this one. */
  onlyThisEvent: boolean;
}

export async function evidenceOn(
  pool: pg.Pool,
  laneId: number,
  { id, eventId }: ClaimedDelivery,
): Promise<Evidence> {
  const others = `FROM "Delivery" WHERE "laneId" = $1 AND id <> $2 AND "doubtedAt"`;
  const { rows } = await pool.query<Evidence>(
    `WITH sent AS MATERIALIZED (SELECT ${lastSentBy('$1')} AS at,
       EXISTS (SELECT FROM "DeliveryCount" WHERE "eventId" = $3 AND "laneId" = $1 AND state = 'SENT') AS "sentThisEvent")
     SELECT "sentThisEvent", at > now() - 2 * ${TOGETHER} AS "sentJustNow",
       EXISTS (SELECT FROM "Delivery" WHERE id = $2 AND "doubtedAt" < at - ${TOGETHER}) AS "sentSinceRefusal",
       (SELECT count(*)::int FROM (SELECT ${others} > at LIMIT ${MOST_COUNTED}) few) AS "othersInARow",
       EXISTS (SELECT ${others} >= at) AND EXISTS (SELECT FROM "Delivery" WHERE id = $2 AND "doubtedAt" >= at) AS "hasCompany",
       NOT "sentThisEvent" AND EXISTS (SELECT ${others} < at AND "eventId" || '' = $3::text) AS "onlyThisEvent"
     FROM sent`,
    [laneId, id, eventId],
  );
  return rows[0]!;
}

/** The faults of the recipient's latest sent or failed messages, newest first. A reactivation wipes the slate. */
export async function latestFaults(
  pool: pg.Pool,
  { recipientId }: ClaimedDelivery,
  count: number,
): Promise<(RecipientFault | null)[]> {
  const { rows } = await pool.query<{ fault: RecipientFault | null }>(
    `SELECT fault FROM "Delivery" WHERE "recipientId" = $1 AND state IN ('SENT', 'FAILED')
       AND "dueAt" > (SELECT coalesce("reactivatedAt", '-infinity') FROM "Recipient" WHERE id = $1)
     ORDER BY "dueAt" DESC LIMIT $2`,
    [recipientId, count],
  );
  return rows.map(({ fault }) => fault);
}

/** Whether the delivery has failed this often before, and its lane has sent to others since. */
export async function failedWhileOthersWent(
  pool: pg.Pool,
  laneId: number,
  { id }: ClaimedDelivery,
  { times, detail = null }: { times: number; detail?: string | null },
): Promise<boolean> {
  const { rowCount } = await pool.query(
    `SELECT FROM (
       SELECT at FROM "Attempt" WHERE "deliveryId" = $2 AND ($4::text IS NULL OR detail = $4) ORDER BY id OFFSET $3 LIMIT 1
     ) failed WHERE at < ${lastSentBy('$1')}`,
    [laneId, id, times - 1, detail],
  );
  return rowCount === 1;
}

/** Up to three addresses that the lane has sent to lately, and that are still good as far as we know. */
export async function latelyAccepted(pool: pg.Pool, laneId: number): Promise<string[]> {
  const { rows } = await pool.query<{ address: string }>(
    `SELECT address FROM (
       SELECT "eventId" FROM "DeliveryCount" WHERE "laneId" = $1 AND state = 'SENT' ORDER BY "lastAt" DESC LIMIT 20
     ) recent, LATERAL (
       SELECT "recipientId" FROM "Delivery" WHERE "eventId" = recent."eventId" AND state = 'SENT' AND "laneId" + 0 = $1
       ORDER BY id DESC LIMIT 3
     ) sent, LATERAL (
       SELECT address FROM "Recipient" WHERE id = "recipientId" AND address IS NOT NULL AND suppression IS NULL LIMIT 1
     ) recipient LIMIT 12`,
    [laneId],
  );
  return [...new Set(rows.map(({ address }) => address))].slice(0, 3);
}
