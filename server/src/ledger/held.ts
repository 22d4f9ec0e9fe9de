// What was waiting in a backup may have been sent since, or be untrue by now, so a restore holds it for an admin.
import type { Event } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';
import { changeSending } from './control.ts';
import { topics } from './topics.ts';

/** Holds every event that has something left to send, or has not been planned to its end. */
export async function holdWaiting(tx: Transaction): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Event" SET sending = 'HELD', "wasPaused" = sending = 'PAUSED'
    WHERE sending IN ('RUNNING', 'PAUSED') AND id IN (
      SELECT id FROM "Event" WHERE "plannedAt" IS NULL
      UNION SELECT "eventId" FROM "Delivery" WHERE state = 'PENDING'
      UNION SELECT "eventId" FROM "Delivery" WHERE state = 'DEFERRED')`;
  // Or a lane that recovers would queue these failures again by itself.
  await tx.$executeRaw`UPDATE "Delivery" SET "doubtedAt" = NULL WHERE state = 'FAILED' AND "doubtedAt" IS NOT NULL`;
}

/** A project's held events that still have something to send, newest first, each with its planned messages. */
export function heldEvents(db: Transaction, projectId: string): Promise<{ id: string; messages: number }[]> {
  return db.$queryRaw`
    SELECT id, messages FROM "Event" e, LATERAL (
      SELECT coalesce(sum(count), 0)::int AS messages FROM "DeliveryCount"
      WHERE "eventId" = e.id AND state IN ('PENDING', 'DEFERRED')
    ) waiting
    WHERE "projectId" = ${projectId}::uuid AND sending = 'HELD' AND (messages > 0 OR "plannedAt" IS NULL)
    ORDER BY id DESC`;
}

/** All at once, so that a resolution replaces the opening before it. What an admin had paused stays paused. */
export function releaseHeld(services: Services, projectId: string): Promise<void> {
  return changeHeld(services, async (tx) => [
    ...(await changeSending(tx, { projectId, sending: 'HELD', wasPaused: true }, 'PAUSED')),
    ...(await changeSending(tx, { projectId, sending: 'HELD' }, 'RUNNING')),
  ]);
}

export function cancelHeld(services: Services, projectId: string): Promise<void> {
  return changeHeld(services, (tx) => changeSending(tx, { projectId, sending: 'HELD' }, 'CANCELLED'));
}

async function changeHeld(
  { db, live }: Services,
  change: (tx: Transaction) => Promise<Event[]>,
): Promise<void> {
  for (const { id } of await db.$transaction(change)) live.announce(topics.progress(id));
}
