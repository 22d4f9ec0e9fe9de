import { viewOf } from '../../events/views.ts';
import { type BatchWindow, type Delivery, Prisma } from '../../generated/prisma/client.ts';
import { LEASE_MS } from '../../ledger/claim-sql.ts';
import { groundsOf } from '../../ledger/grounds.ts';
import { topics } from '../../ledger/topics.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { minutesLater } from '../../platform/time.ts';
import { carry, type Deferred, lockDeferred, skipDeferred } from '../bundles/deferred.ts';
import { carrying } from './kinds.ts';

type WindowKey = Pick<BatchWindow, 'recipientId' | 'threadId'>;

/**
 * Whether a member's immediate mail on an incident goes through a batch. It does inside a window, and when it has
 * to take along what waits for their digest. Otherwise it goes at once, and opens a window of these minutes.
 */
export async function joinsBatch(
  tx: Transaction,
  key: WindowKey,
  minutes: number,
  now: Date,
): Promise<boolean> {
  const window = await lockWindow(tx, key);
  if (window?.waiting) return true;

  const isOpen = window !== undefined && window.endsAt > now;
  const waiting = isOpen || (await tx.delivery.count({ where: deferredIn(key) })) > 0;
  const endsAt = isOpen ? window.endsAt : minutesLater(now, waiting ? 0 : minutes);
  const state = { endsAt, minutes, waiting };
  await tx.batchWindow.upsert({
    where: { recipientId_threadId: key },
    create: { ...key, ...state },
    update: state,
  });
  if (waiting) await enqueue(tx, 'sendDueBatches', {}, isOpen ? { runAt: endsAt } : {});
  return waiting;
}

/** Queues one mail for each window that has ended with something in it. */
export async function sendDueBatches(services: Services): Promise<void> {
  const { db, clock, live } = services;
  const ended = { endsAt: { lte: clock.now() } };
  const select = { recipientId: true, threadId: true };
  for (const key of await db.batchWindow.findMany({ where: { ...ended, waiting: true }, select })) {
    await db.$transaction((tx) => closeWindow(services, tx, key));
    live.announce(topics.urgentDue);
  }
  await db.batchWindow.deleteMany({ where: { ...ended, waiting: false } });
}

async function closeWindow(services: Services, tx: Transaction, key: WindowKey): Promise<void> {
  const now = services.clock.now();
  const window = await lockWindow(tx, key);
  if (!window?.waiting || window.endsAt > now) return;

  const rows = await lockDeferred(
    tx,
    Prisma.sql`d."recipientId" = ${key.recipientId} AND d."threadId" = ${key.threadId}::uuid AND d.reason = 'MEMBER'`,
  );
  for (const batch of groupBy(rows, ({ rehearsal }) => rehearsal).values()) {
    if (batch.some((row) => groundsOf('MEMBER', row).pace === 'IMMEDIATE'))
      await queueBatch(services, tx, key, batch);
  }

  // What is paused is left for a later window.
  const left = await tx.delivery.count({
    where: { ...deferredIn(key), grounds: { path: ['pace'], equals: 'IMMEDIATE' } },
  });
  await tx.batchWindow.update({
    where: { recipientId_threadId: key },
    data: { waiting: left > 0, endsAt: minutesLater(now, window.minutes) },
  });
}

/** The newest row carries the others, so the mail stays in its thread. */
async function queueBatch(
  services: Services,
  tx: Transaction,
  key: WindowKey,
  batch: Deferred[],
): Promise<void> {
  const { id, eventId, sequence } = batch.at(-1)!;
  const grounds = carrying(batch);
  const newer = await tx.delivery.count({
    where: { ...key, sequence: { gt: sequence }, state: { notIn: ['DEFERRED', 'SKIPPED'] } },
  });
  // The address has had newer mail, from a list say, after which the ledger would drop this one as stale.
  if (newer > 0) {
    const { project } = viewOf(await tx.event.findUniqueOrThrow({ where: { id: eventId } }));
    const readers = [{ recipientId: key.recipientId, grounds }];
    return carry(services, tx, batch, {
      type: 'member.activity',
      view: { project },
      reason: 'MEMBER',
      readers,
    });
  }

  await tx.$executeRaw`
    UPDATE "Delivery" SET state = 'PENDING', grounds = ${JSON.stringify(grounds)}::jsonb,
      "queuedAt" = now(), "dueAt" = date_trunc('milliseconds', now())
    WHERE id = ${id}`;
  await skipDeferred(tx, batch.slice(0, -1), 'BUNDLED', eventId);
}

/** A cancelled event takes only itself out of the batches that it was carrying. The rest go in a new one, at once. */
export async function reopenBatches(
  { db, clock }: Services,
  { eventId }: { eventId: string },
): Promise<void> {
  const carriers = await db.$queryRaw<(WindowKey & Pick<Delivery, 'state'>)[]>`
    SELECT "recipientId", "threadId", state FROM (
      SELECT * FROM "Delivery" WHERE "eventId" = ${eventId}::uuid AND reason <> 'SUBSCRIBER' OFFSET 0) d
    WHERE reason = 'MEMBER' AND jsonb_array_length(grounds -> 'items') > 1 AND (state = 'PENDING' OR cause = 'CANCELLED')`;

  for (const { state, ...key } of carriers) {
    if (state === 'PENDING') continue;
    await db.$transaction(async (tx) => {
      await lockWindow(tx, key);
      const released = await tx.$executeRaw`
        UPDATE "Delivery" SET state = 'DEFERRED', cause = NULL, reference = NULL, "dueAt" = now()
        WHERE "recipientId" = ${key.recipientId} AND "threadId" = ${key.threadId}::uuid
          AND cause = 'BUNDLED' AND reference = ${eventId}
          AND (SELECT sending FROM "Event" WHERE id = "eventId") <> 'CANCELLED'`;
      if (released === 0) return;
      const due = { endsAt: clock.now(), waiting: true };
      await tx.batchWindow.upsert({
        where: { recipientId_threadId: key },
        create: { ...key, ...due, minutes: 0 },
        update: due,
      });
      await enqueue(tx, 'sendDueBatches', {});
    });
  }
  // A worker is sending one at this moment, and may yet fail.
  if (carriers.some(({ state }) => state === 'PENDING'))
    await enqueue(
      db,
      'reopenBatches',
      { eventId },
      { runAt: new Date(Date.now() + LEASE_MS), key: `reopenBatches:${eventId}` },
    );
}

function deferredIn(key: WindowKey): Prisma.DeliveryWhereInput {
  return { ...key, reason: 'MEMBER', state: 'DEFERRED' };
}

/** Planning and closing take turns, so that no row joins a batch that has left. */
async function lockWindow(
  tx: Transaction,
  { recipientId, threadId }: WindowKey,
): Promise<BatchWindow | undefined> {
  const [window] = await tx.$queryRaw<BatchWindow[]>`
    SELECT * FROM "BatchWindow" WHERE "recipientId" = ${recipientId} AND "threadId" = ${threadId}::uuid FOR UPDATE`;
  return window;
}
