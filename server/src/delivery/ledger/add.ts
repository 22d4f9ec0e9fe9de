import { kindOf } from '../../events/catalogue.ts';
import { channelsReachingPeople } from '../channels.ts';
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';

/**
 * Gives each chosen recipient one ledger row for the event. `chosen` is a query with the columns
 * `recipientId`, `reason` and `grounds`. Whoever has a row already keeps it, so an address gets one message.
 */
export async function addDeliveries(
  tx: Transaction,
  event: Event,
  chosen: Prisma.Sql,
  urgent: boolean,
): Promise<void> {
  const replaceable = ['opening', 'update'].includes(kindOf(event).part);
  await tx.$executeRaw`
    WITH added AS (
      INSERT INTO "Delivery"
        ("eventId", "threadId", sequence, "recipientId", "laneId", reason, grounds, urgent, replaceable, "dueAt")
      SELECT ${event.id}::uuid, ${event.threadId}::uuid, ${event.sequence}::int, chosen."recipientId", r."laneId",
        chosen.reason, chosen.grounds, ${urgent}::boolean,
        ${replaceable}::boolean AND r.channel = ANY (${channelsReachingPeople}::text[]),
        date_trunc('milliseconds', now())
      FROM (${chosen}) chosen,
        LATERAL (SELECT "laneId", channel FROM "Recipient" WHERE id = chosen."recipientId" LIMIT 1) r
      ON CONFLICT DO NOTHING
      RETURNING "recipientId"
    )
    -- A newer message makes the recipient's waiting ones due at once, unless the provider named the wait.
    UPDATE "Delivery" SET "dueAt" = date_trunc('milliseconds', now()) WHERE id = ANY (ARRAY(
      SELECT waiting.id FROM added, LATERAL (
        SELECT id FROM "Delivery"
        WHERE "recipientId" = added."recipientId" AND "threadId" = ${event.threadId}::uuid
          AND "dueAt" > now() AND NOT "waitNamed"
        FOR UPDATE SKIP LOCKED
      ) waiting WHERE ${event.sequence}::int > 1))`;
}
