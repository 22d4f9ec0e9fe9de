import type { Channel } from '../channels/channel.ts';
import type { Destination, Lane, Prisma, Project } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import { topics } from './topics.ts';

const RETURN_EVERY = `interval '30 s'`;

export type LaneName = Pick<Lane, 'projectId' | 'channel' | 'key'>;

/**
 * What a lane sends to, which decides what a failure says about the rest of it: one `destination`, many recipients
 * of our `provider`, browsers at one `pushService`, or `strangers` with a host each.
 */
export type LaneKind = 'destination' | 'provider' | 'pushService' | 'strangers';

/** A lane with what it belongs to. */
export interface KnownLane {
  id: number;
  kind: LaneKind;
  /** Its messages go to the Mailbox. */
  captured: boolean;
  project: Project;
  channel: Channel;
  destination: Destination | null;
}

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
  { waitMs = 0, onlyIfPaused = false } = {},
): Promise<void> {
  await pool.query(
    `UPDATE "Lane" SET "pausedAt" = coalesce("pausedAt", now()), "pauseCause" = $2, "nextProbeAt" = greatest(
       CASE WHEN "pausedAt" IS NOT NULL THEN "nextProbeAt" END,
       now() + CASE WHEN $3::float8 > 0 THEN interval '1 ms' * $3 ELSE interval '2 s' END)
     WHERE id = $1 AND NOT ($4 AND "pausedAt" IS NULL)`,
    [laneId, cause, Math.min(waitMs, DAY_MS), onlyIfPaused],
  );
  log.warn({ laneId }, 'lane_paused');
}

/** Hands a lane to its second provider. The first is tried again from time to time. */
export async function failOver({ pool, log }: Services, laneId: number, cause: string): Promise<void> {
  await pool.query(
    `UPDATE "Lane" SET "failoverCause" = $2, "nextProbeAt" = coalesce("nextProbeAt", now() + ${RETURN_EVERY}) WHERE id = $1`,
    [laneId, cause],
  );
  log.warn({ laneId }, 'lane_failed_over');
}

/** Gives one worker the right to probe a lane. While it is paused, probes grow rarer, from every 2 to every 25 seconds. */
export async function takeProbe({ pool }: Services, laneId: number): Promise<boolean> {
  const { rowCount } = await pool.query(
    `UPDATE "Lane" SET "nextProbeAt" = now() + CASE WHEN "pausedAt" IS NULL THEN ${RETURN_EVERY}
       ELSE least(greatest((now() - "pausedAt") / 2, interval '2 s'), interval '25 s') END
     WHERE id = $1 AND "nextProbeAt" <= now()`,
    [laneId],
  );
  return rowCount === 1;
}

/** A lane that paused over unclear refusals may be well after all. A new event is the test of that, so it does not wait. */
export async function hurryProbes({ pool }: Services, { projectId }: { projectId: string }): Promise<void> {
  await pool.query(
    `UPDATE "Lane" lane SET "nextProbeAt" = now() WHERE "projectId" = $1 AND "pausedAt" IS NOT NULL
       AND EXISTS (SELECT FROM "Delivery" WHERE "laneId" = lane.id AND "doubtedAt" IS NOT NULL)`,
    [projectId],
  );
}

/** Called when a probe of the first provider succeeds, and when the lane's settings change. */
export function resumeLanes(services: Services, where: Partial<LaneName> | { id: number }): Promise<void> {
  return resume(services, where, { failoverCause: null, nextProbeAt: null, failure: null, failedAt: null });
}

/** Ends a pause, and leaves the second provider in charge. */
export function resumeOnSecondProvider(services: Services, id: number): Promise<void> {
  return resume(services, { id }, {});
}

async function resume(
  { db, live }: Services,
  where: Prisma.LaneWhereInput,
  data: Prisma.LaneUpdateManyMutationInput,
): Promise<void> {
  await db.lane.updateMany({ where, data: { ...data, pausedAt: null, pauseCause: null } });
  live.announce(topics.urgentDue);
  live.announce(topics.crowdDue);
}

export async function noteFailure({ pool }: Services, laneId: number, failure: string): Promise<void> {
  await pool.query(`UPDATE "Lane" SET failure = $2, "failedAt" = now() WHERE id = $1`, [laneId, failure]);
}

/** Gives up the deliveries that have waited out their whole retry schedule in a paused lane. Held ones wait for an admin. */
export async function expireWaiting(
  { pool, log, live }: Services,
  laneId: number,
  afterMs: number,
): Promise<void> {
  const { rows } = await pool.query<{ deliveryId: string; eventId: string }>(
    `WITH lane AS (SELECT "pauseCause" FROM "Lane" WHERE id = $1 AND "pausedAt" < now() - interval '1 ms' * $2)
     UPDATE "Delivery" SET state = 'FAILED', cause = lane."pauseCause", "dueAt" = now(), "doubtedAt" = NULL FROM lane
     WHERE id = ANY (ARRAY(
       SELECT id FROM "Delivery", lane
       WHERE "laneId" = $1 AND state = 'PENDING' AND claim IS NULL AND "queuedAt" < now() - interval '1 ms' * $2
         AND (SELECT sending FROM "Event" WHERE id = "eventId") <> 'HELD'
       LIMIT 20000 FOR UPDATE OF "Delivery" SKIP LOCKED))
     RETURNING id AS "deliveryId", "eventId"`,
    [laneId, afterMs],
  );
  for (const row of rows) {
    log.error(row, 'notify_delivery_abandoned');
    live.announce(topics.progress(row.eventId));
  }
}
