import { channelsReachingPeople } from '../channels/all.ts';
import { kindOf } from '../events/catalogue.ts';
import { type DeliveryReason, type Event, Prisma } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import type { Choice } from './grounds.ts';
import { priorityOf } from './priority.ts';

/**
 * Gives each chosen recipient one ledger row for the event. `chosen` is a query with the columns `recipientId`,
 * `laneId`, `channel`, `reason`, `grounds` and `deferred`. Whoever has a row keeps it, so an address gets one message.
 */
export async function addDeliveries(
  tx: Transaction,
  event: Event,
  chosen: Prisma.Sql,
  priority: number,
): Promise<void> {
  const { part, amends } = kindOf(event);
  const tellsWholeState = part !== 'notice' && !amends;
  const insert = Prisma.sql`
    INSERT INTO "Delivery"
      ("eventId", "threadId", sequence, "recipientId", "laneId", reason, grounds, priority, replaceable, state, "dueAt")
    SELECT ${event.id}::uuid, ${event.threadId}::uuid, ${event.sequence}::int, chosen."recipientId", chosen."laneId",
      chosen.reason, chosen.grounds, ${priority}::smallint,
      ${tellsWholeState && part !== 'closing'}::boolean AND chosen.channel = ANY (${channelsReachingPeople}::text[])
        AND chosen.reason <> 'MEMBER', -- A member's mail holds comments that no later one repeats.
      CASE WHEN chosen.deferred THEN 'DEFERRED' ELSE 'PENDING' END::"DeliveryState",
      date_trunc('milliseconds', now())
    FROM (${chosen}) chosen
    ON CONFLICT ("recipientId", "threadId", sequence) DO NOTHING`;
  if (event.sequence === 1) {
    await tx.$executeRaw(insert);
    return;
  }

  // A message that goes now makes the recipient's waiting retries due at once, unless the provider named the wait.
  // Since it tells the thread's whole state, it also absorbs what a subscriber's digest was keeping of that thread.
  // What it must wait for takes on its priority.
  await tx.$executeRaw`
    WITH added AS (${insert} RETURNING "recipientId", state)
    UPDATE "Delivery" SET
      "dueAt" = CASE WHEN "waitNamed" THEN "dueAt" ELSE date_trunc('milliseconds', now()) END,
      priority = least(priority, ${priority}::smallint),
      state = CASE WHEN state = 'DEFERRED' THEN 'SKIPPED' ELSE state END,
      cause = CASE WHEN state = 'DEFERRED' THEN 'BUNDLED' ELSE cause END
    WHERE id = ANY (ARRAY(
      SELECT waiting.id FROM added, LATERAL (
        SELECT id FROM "Delivery"
        WHERE "recipientId" = added."recipientId" AND "threadId" = ${event.threadId}::uuid AND CASE
          WHEN state = 'DEFERRED' THEN reason = 'SUBSCRIBER' AND ${tellsWholeState}::boolean
            AND (${!event.rehearsal}::boolean OR (SELECT rehearsal FROM "Event" WHERE id = "eventId"))
          WHEN state = 'PENDING' AND priority > ${priority}::smallint THEN true
          ELSE "dueAt" > now() AND NOT "waitNamed" END
        FOR UPDATE SKIP LOCKED
      ) waiting WHERE added.state = 'PENDING'))`;
}

/** The same for a short list. */
export async function addChosen<Reason extends DeliveryReason>(
  tx: Transaction,
  event: Event,
  reason: Reason,
  chosen: Choice<Reason>[],
): Promise<void> {
  if (chosen.length === 0) return;
  const rows = Prisma.sql`
    SELECT *, ${reason}::"DeliveryReason" AS reason
    FROM json_to_recordset(${JSON.stringify(chosen)}::json) AS ("recipientId" int, grounds jsonb, deferred boolean),
      LATERAL (SELECT "laneId", channel FROM "Recipient" WHERE id = "recipientId" LIMIT 1) r`;
  await addDeliveries(tx, event, rows, priorityOf(event, reason));
}

/** Components' extra addresses and groups' contacts are planned with the team, but wait out the send delay like subscribers. */
export async function delayCopies(tx: Transaction, event: Event, delayMs: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Delivery" SET "dueAt" = "dueAt" + interval '1 ms' * ${delayMs}::int, "waitNamed" = true
    WHERE "eventId" = ${event.id}::uuid AND reason <> 'SUBSCRIBER' AND reason IN ('COPY', 'CONTACT')`;
}
