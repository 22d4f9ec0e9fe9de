import { projectView } from '../../events/project-view.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { topics } from '../../ledger/topics.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { carry, dropRefused, skipDeferred } from '../bundles/deferred.ts';
import { chatBundles } from '../floods/chat.ts';
import type { BundleReaders, Waiting } from '../floods/readers.ts';
import { BUNDLE, calmWindow, FEW, hasCarrierIn, lockFloods, waitsForBundle } from '../floods/window.ts';
import { carrying } from '../inbox/kinds.ts';
import { memberDigests } from './members.ts';

const WHY = 'News of many incidents came within a minute, so it goes as one message.';
const TIMEOUT_MS = 60_000;

const readers: Record<Waiting['reason'], BundleReaders> = {
  MEMBER: { ...memberDigests, grounds: carrying },
  ROUTE: chatBundles,
};

/** Queues one bundle for each reader whose minute has ended with something waiting. */
export async function sendDueBundles(services: Services): Promise<void> {
  const { db, clock, live } = services;
  const ended = { endsAt: { lte: clock.now() } };
  const due = await db.floodWindow.findMany({
    where: { ...ended, waiting: true },
    select: { recipient: { select: { id: true, project: true } } },
  });
  for (const { recipient } of due) {
    await db.$transaction((tx) => closeWindow(services, tx, recipient.project, recipient.id), {
      timeout: TIMEOUT_MS,
    });
    live.announce(topics.urgentDue);
  }
  await db.floodWindow.deleteMany({ where: { ...ended, waiting: false } });
}

async function closeWindow(
  services: Services,
  tx: Transaction,
  project: Project,
  recipientId: number,
): Promise<void> {
  await lockFloods(tx, project.id);
  const now = services.clock.now();
  const window = await tx.floodWindow.findUnique({ where: { recipientId } });
  if (!window?.waiting || window.endsAt > now) return;

  const ready = await lockReady(tx, recipientId);
  // What is held since a restore does not go with the newer message, which takes its place.
  const held = ready.filter(({ sending }) => sending === 'HELD');
  await skipDeferred(tx, held, 'SUPERSEDED');
  const rows = ready.filter(({ sending }) => sending !== 'HELD');
  // A member who is on an e-mail list too has consented to each kind apart.
  for (const alike of groupBy(rows, ({ reason }) => reason).values())
    await queueBundle(services, tx, project, alike);

  const [{ waiting }] = await tx.$queryRaw<[{ waiting: boolean }]>`
    SELECT EXISTS (SELECT FROM "Delivery" d WHERE "recipientId" = ${recipientId} AND ${waitsForBundle}) AS waiting`;
  const goesOn = new Set(rows.map(({ threadId }) => threadId)).size >= FEW;
  const next = {
    ...calmWindow(recipientId, now),
    waiting,
    ...(goesOn && { room: 0, worstRank: window.worstRank }),
  };
  await tx.floodWindow.update({ where: { recipientId }, data: next });
  if (!waiting) return;
  await hurryBundles(tx, recipientId);
  await enqueue(tx, 'sendDueBundles', {}, { runAt: next.endsAt });
}

/** Newer news makes the retry of the bundle ahead of it due, unless the provider named the wait. */
async function hurryBundles(tx: Transaction, recipientId: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Delivery" SET "dueAt" = date_trunc('milliseconds', now()) WHERE id = ANY (ARRAY(
      SELECT id FROM "Delivery"
      WHERE "recipientId" = ${recipientId} AND state = 'PENDING' AND "dueAt" > now() AND NOT "waitNamed"
        AND (SELECT type FROM "Event" WHERE id = "eventId") = ${BUNDLE}
      FOR UPDATE SKIP LOCKED))`;
}

/**
 * Locks what waits for the bundle, oldest first, with what a batch or a digest keeps of the same incidents. An incident
 * with an earlier message still under way waits for a later bundle.
 */
async function lockReady(tx: Transaction, recipientId: number): Promise<Waiting[]> {
  const rows = await tx.$queryRaw<Waiting[]>`
    SELECT w.id, w."recipientId", w."eventId", w."threadId", w.sequence, w.reason, w.grounds, e.*
    FROM (
      SELECT DISTINCT "threadId" FROM "Delivery" d WHERE "recipientId" = ${recipientId} AND ${waitsForBundle}
    ) thread, "Delivery" w,
      LATERAL (SELECT "projectId", type, rehearsal, sending FROM "Event" WHERE id = w."eventId" LIMIT 1) e
    WHERE w."recipientId" = ${recipientId} AND w."threadId" = thread."threadId" AND w.state = 'DEFERRED'
      AND w.reason IN ('MEMBER', 'ROUTE') AND NOT e.rehearsal AND e.sending <> 'CANCELLED'
      AND NOT EXISTS (
        SELECT FROM "Delivery" d WHERE "recipientId" = ${recipientId} AND "threadId" = thread."threadId"
          AND (state = 'PENDING' OR ${hasCarrierIn('PENDING')}) OFFSET 0)
    ORDER BY w.id FOR UPDATE OF w`;

  // As everywhere in the ledger, a paused message waits only until a newer one of its incident goes.
  const running = rows.filter(({ sending }) => sending === 'RUNNING');
  const newestRunning = new Map(running.map(({ threadId, sequence }) => [threadId, sequence]));
  return rows.filter(({ threadId, sequence }) => sequence <= (newestRunning.get(threadId) ?? 0));
}

async function queueBundle(
  services: Services,
  tx: Transaction,
  project: Project,
  rows: Waiting[],
): Promise<void> {
  const { reason, recipientId } = rows[0]!;
  const wanted = await dropRefused(tx, rows, await readers[reason].refusals(tx, project, rows));
  if (wanted.length === 0) return;
  await carry(services, tx, wanted, {
    type: BUNDLE,
    // What it says is put together at sending, from what its reader then still wants.
    view: { project: projectView(services.settings, project) },
    reason,
    readers: [{ recipientId, grounds: { ...readers[reason].grounds(wanted), why: WHY } }],
  });
}
