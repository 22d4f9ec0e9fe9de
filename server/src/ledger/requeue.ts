// Changes to many deliveries that follow from what a lane has learnt.
import type { Services } from '../platform/services.ts';
import { lastSentBy } from './evidence.ts';
import { announceChanged, topics } from './topics.ts';

/**
 * A lone refusal on a quiet lane fails without proof of whose fault it was. For a day, it is queued again as soon as
 * there is something to compare it with: the lane has sent to somebody else, or its account turned out to be at fault.
 */
export async function requeueDoubted({ pool, live }: Services): Promise<void> {
  const { rows } = await pool.query<{ eventId: string }>(
    `UPDATE "Delivery" SET state = 'PENDING', "earlierFailure" = cause, "dueAt" = now() WHERE id = ANY (ARRAY(
       SELECT d.id FROM "Lane" lane, LATERAL (
         SELECT id, "dueAt" FROM "Delivery"
         WHERE "laneId" = lane.id AND "doubtedAt" > now() - interval '1 day' AND state = 'FAILED' FOR UPDATE SKIP LOCKED
       ) d WHERE d."dueAt" < greatest(lane."pausedAt", ${lastSentBy('lane.id')})))
     RETURNING "eventId"`,
  );
  for (const eventId of new Set(rows.map((row) => row.eventId))) announceChanged(live, eventId);
}

/** Lets other events pass one that the provider refuses for everybody. Its tries grow rarer, until its time is up. */
export async function postponeEvent(
  { pool, live }: Services,
  { laneId, eventId }: { laneId: number; eventId: string },
  cause: string,
  giveUpAfterMs: number,
): Promise<void> {
  const isOutOfTime = `"queuedAt" < now() - interval '1 ms' * $4`;
  await pool.query(
    `UPDATE "Delivery" SET cause = $3,
       state = CASE WHEN ${isOutOfTime} THEN 'FAILED' ELSE state END,
       "dueAt" = now() + CASE WHEN ${isOutOfTime} THEN interval '0'
         ELSE least(greatest((now() - "queuedAt") / 2, interval '30 s'), interval '1 h') END
     WHERE id = ANY (ARRAY(
       SELECT id FROM "Delivery" WHERE "eventId" = $2 AND state = 'PENDING' AND "laneId" + 0 = $1
         AND claim IS NULL AND "dueAt" <= now() FOR UPDATE SKIP LOCKED))`,
    [laneId, eventId, cause, giveUpAfterMs],
  );
  live.announce(topics.progress(eventId));
}
