import type pg from 'pg';
import type { Outcome } from '../../channels/channel.ts';
import type { ClaimedDelivery } from './claim.ts';

/** Whether the recipient's last attempt, for whatever event, ended the same way. */
export async function failedAlikeLastTime(
  pool: pg.Pool,
  { recipientId }: ClaimedDelivery,
  { kind }: Outcome,
): Promise<boolean> {
  const { rows } = await pool.query<{ outcome: string }>(
    `SELECT latest.outcome FROM "Delivery" d, LATERAL (
       SELECT id, outcome FROM "Attempt" WHERE "deliveryId" = d.id ORDER BY id DESC LIMIT 1
     ) latest WHERE d."recipientId" = $1 ORDER BY latest.id DESC LIMIT 1`,
    [recipientId],
  );
  return rows[0]?.outcome === kind;
}

/** Whether the delivery got this very answer before, and its lane has sent to others since. */
export async function failedWhileOthersWent(
  pool: pg.Pool,
  laneId: number,
  { id }: ClaimedDelivery,
  { detail }: Outcome,
): Promise<boolean> {
  const { rowCount } = await pool.query(
    `SELECT FROM (SELECT at FROM "Attempt" WHERE "deliveryId" = $2 AND detail = $3 ORDER BY id LIMIT 1) first,
     LATERAL (SELECT FROM "DeliveryCount" WHERE "laneId" = $1 AND state = 'SENT' AND "lastAt" > first.at LIMIT 1) sent`,
    [laneId, id, detail],
  );
  return rowCount === 1;
}
