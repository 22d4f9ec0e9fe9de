import type { Lane } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import { topics } from '../topics.ts';

export type LaneName = Pick<Lane, 'projectId' | 'channel' | 'key'>;

/** The lane's id, making the lane if it is new. */
export async function laneFor(tx: Transaction, name: LaneName): Promise<number> {
  const where = { projectId_channel_key: name };
  const known = await tx.lane.findUnique({ where });
  if (known) return known.id;
  await tx.lane.createMany({ data: name, skipDuplicates: true });
  return (await tx.lane.findUniqueOrThrow({ where })).id;
}

/** Pauses a lane until its next probe, or puts that probe off if the provider named a wait. */
export async function pauseLane(
  { pool, log }: Services,
  laneId: number,
  cause: string,
  waitMs = 0,
): Promise<void> {
  await pool.query(
    `UPDATE "Lane" SET "pausedAt" = coalesce("pausedAt", now()), "pauseCause" = $2, "nextProbeAt" = greatest(
       "nextProbeAt", now() + CASE WHEN $3::float8 > 0 THEN interval '1 ms' * $3 ELSE interval '2 s' END)
     WHERE id = $1`,
    [laneId, cause, Math.min(waitMs, DAY_MS)],
  );
  log.warn({ laneId }, 'lane_paused');
}

/** Gives one worker the right to probe a paused lane. Probes grow rarer, from every 2 to every 25 seconds. */
export async function takeProbe({ pool }: Services, laneId: number): Promise<boolean> {
  const { rowCount } = await pool.query(
    `UPDATE "Lane" SET "nextProbeAt" = now() + least(greatest((now() - "pausedAt") / 2, interval '2 s'), interval '25 s')
     WHERE id = $1 AND "nextProbeAt" <= now()`,
    [laneId],
  );
  return rowCount === 1;
}

/** Called when a probe succeeds, and when the lane's settings change. */
export async function resumeLanes(
  { db, live }: Services,
  where: Partial<LaneName> | { id: number },
): Promise<void> {
  await db.lane.updateMany({ where, data: { pausedAt: null, pauseCause: null, nextProbeAt: null } });
  live.announce(topics.urgentDue);
  live.announce(topics.crowdDue);
}

/** Gives up the deliveries that have waited out their whole retry schedule in a paused lane. */
export async function expireWaiting(
  { pool, log, live }: Services,
  laneId: number,
  afterMs: number,
): Promise<void> {
  const { rows } = await pool.query<{ deliveryId: string; eventId: string }>(
    `WITH lane AS (SELECT "pauseCause" FROM "Lane" WHERE id = $1 AND "pausedAt" < now() - interval '1 ms' * $2)
     UPDATE "Delivery" SET state = 'FAILED', cause = lane."pauseCause", "dueAt" = now() FROM lane
     WHERE id = ANY (ARRAY(
       SELECT id FROM "Delivery", lane
       WHERE "laneId" = $1 AND state = 'PENDING' AND claim IS NULL AND "queuedAt" < now() - interval '1 ms' * $2
       LIMIT 20000 FOR UPDATE OF "Delivery" SKIP LOCKED))
     RETURNING id AS "deliveryId", "eventId"`,
    [laneId, afterMs],
  );
  for (const row of rows) {
    log.error(row, 'notify_delivery_abandoned');
    live.announce(topics.progress(row.eventId));
  }
}
