import type { Event, Sending } from '../generated/prisma/client.ts';
import { inputError } from '../platform/input.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Services } from '../platform/services.ts';
import { LEASE_MS } from './ledger/claim.ts';
import type { Verdict } from './ledger/record.ts';
import { topics } from './topics.ts';

const STEP = 10_000;

/** What becomes of a delivery that is claimed while its event is paused. */
export const putAside = {
  state: 'PENDING',
  cause: 'An admin paused the send.',
  waitMs: 3_600_000,
} satisfies Verdict;

/** Pauses, resumes or cancels an event's deliveries. Every claim reads this, so it holds at once at any size. */
export async function setSending({ db, live }: Services, { id }: Event, sending: Sending): Promise<Event> {
  const event = await db.$transaction(async (tx) => {
    const [changed] = await tx.event.updateManyAndReturn({
      where: { id, sending: { not: 'CANCELLED' } },
      data: { sending },
    });
    if (!changed) throw inputError('NOT_ALLOWED', ['event'], 'It was cancelled, which is final.');
    // The second pass catches the rows that workers held during the first.
    for (const delayMs of [0, LEASE_MS]) {
      await enqueue(tx, 'applySending', { eventId: id }, { runAt: new Date(Date.now() + delayMs) });
    }
    return changed;
  });
  live.announce(topics.progress(id));
  return event;
}

/** Reaches the rows that no claim would soon: it wakes those that a pause put aside, or skips the cancelled. */
export async function applySending(
  { db, pool, live }: Services,
  { eventId }: { eventId: string },
): Promise<void> {
  const { sending } = await db.event.findUniqueOrThrow({ where: { id: eventId } });
  if (sending === 'PAUSED') return;
  const [change, rows] =
    sending === 'CANCELLED'
      ? [`state = 'SKIPPED', cause = 'CANCELLED'`, `state IN ('PENDING', 'DEFERRED')`]
      : ['cause = NULL', `state = 'PENDING' AND cause = '${putAside.cause}'`];

  for (let changed = STEP; changed === STEP;) {
    const { rowCount } = await pool.query(
      `UPDATE "Delivery" SET ${change}, "dueAt" = now() WHERE id = ANY (ARRAY(
         SELECT id FROM "Delivery" WHERE "eventId" = $1 AND ${rows} AND claim IS NULL LIMIT ${STEP} FOR UPDATE SKIP LOCKED))`,
      [eventId],
    );
    changed = rowCount ?? 0;
    for (const topic of [topics.urgentDue, topics.crowdDue, topics.progress(eventId)]) live.announce(topic);
  }
}
