import { type DeliveryReason, type DeliveryState, type Event, Prisma } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { type Grounds, groundsOf } from './grounds.ts';

/**
 * An SQL condition: the recipient has an earlier delivery in the event's thread, sent or not.
 * A cancelled one does not count, and a rehearsed one only in rehearsal.
 */
export function hasHeard(event: Event, recipientId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "Delivery"
    WHERE "recipientId" = ${recipientId} AND "threadId" = ${event.threadId}::uuid AND sequence < ${event.sequence}
      AND cause IS DISTINCT FROM 'CANCELLED'
      AND (${event.rehearsal} OR sequence <> ALL (ARRAY(
        SELECT sequence FROM "Event" WHERE "threadId" = ${event.threadId}::uuid AND rehearsal)))
    OFFSET 0)`;
}

/** An SQL expression: the severity in the last of those deliveries, or null. */
export function severityLastHeard(event: Event, recipientId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT e.severity FROM "Delivery" d, LATERAL (SELECT severity, rehearsal FROM "Event" WHERE id = d."eventId" LIMIT 1) e
    WHERE d."recipientId" = ${recipientId} AND d."threadId" = ${event.threadId}::uuid AND d.sequence < ${event.sequence}
      AND d.cause IS DISTINCT FROM 'CANCELLED' AND (${event.rehearsal} OR NOT e.rehearsal)
    ORDER BY d.sequence DESC LIMIT 1)`;
}

export interface Heard<Reason extends DeliveryReason> {
  recipientId: number;
  sequence: number;
  type: string;
  state: DeliveryState;
  grounds: Grounds<Reason>;
}

/** What one of the small audiences has been told of the event's thread before, oldest first. */
export async function heardBy<Reason extends DeliveryReason>(
  tx: Transaction,
  event: Event,
  reason: Reason,
): Promise<Heard<Reason>[]> {
  const rows = await tx.$queryRaw<Heard<Reason>[]>`
    SELECT d."recipientId", d.sequence, e.type, d.state, d.grounds FROM "Event" e, LATERAL (
      SELECT * FROM "Delivery" WHERE "eventId" = e.id AND reason <> 'SUBSCRIBER' AND reason = ${reason}::"DeliveryReason"
        AND cause IS DISTINCT FROM 'CANCELLED' OFFSET 0
    ) d
    WHERE e."threadId" = ${event.threadId}::uuid AND e.sequence < ${event.sequence}
      AND (${event.rehearsal} OR NOT e.rehearsal)
    ORDER BY d.sequence`;
  return rows.map((row) => ({ ...row, grounds: groundsOf(reason, row) }));
}

/**
 * A query for the recipients who need no subscribers' opening of a held incident, since they got the same words as part
 * of the team.
 */
export function toldAsTeam(event: Event): Prisma.Sql {
  return Prisma.sql`
    SELECT "recipientId" FROM "Delivery"
    WHERE reason <> 'SUBSCRIBER' AND cause IS DISTINCT FROM 'CANCELLED' AND "eventId" = (
      SELECT CASE WHEN ${event.rehearsal} OR NOT rehearsal THEN id END FROM "Event"
      WHERE "threadId" = ${event.threadId}::uuid AND sequence < ${event.sequence} AND "publicView" IS NOT NULL
      ORDER BY sequence DESC LIMIT 1)`;
}

export async function whoKnowsAlready(db: Transaction, event: Event): Promise<number[]> {
  if (event.reach !== 'SUBSCRIBERS') return [];
  const rows = await db.$queryRaw<{ recipientId: number }[]>(toldAsTeam(event));
  return rows.map(({ recipientId }) => recipientId);
}
