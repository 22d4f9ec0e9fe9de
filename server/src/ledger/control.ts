import type { QueryResult } from 'pg';
import { isBuiltIn } from '../events/catalogue.ts';
import type { DeliveryState, Event, Prisma, Role, Sending } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { inputError } from '../platform/input.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Services } from '../platform/services.ts';
import { HOUR_MS } from '../platform/time.ts';
import { LEASE_MS } from './claim-sql.ts';
import { endsAs, type Verdict } from './record.ts';
import { announceChanged, topics } from './topics.ts';

const STEP = 10_000;

/** What becomes of a delivery that is claimed while its event is paused. */
export const putAside = {
  state: 'PENDING',
  cause: 'The send was paused.',
  waitMs: HOUR_MS,
} satisfies Verdict;

/** The same for an event that is held since a restore. */
export const heldBack = {
  ...putAside,
  cause: 'It was waiting in a backup that was restored, and is held until an admin releases it.',
} satisfies Verdict;

/** Whoever can start a send can pause and cancel it. What a restore has held is for an admin to judge. */
export function roleToControl({ type, sending }: Pick<Event, 'type' | 'sending'>): Role {
  const isEverydayWork = !isBuiltIn(type) || /^(incident|maintenance|component)\./.test(type);
  return isEverydayWork && sending !== 'HELD' ? 'RESPONDER' : 'ADMIN';
}

/** Pauses, resumes or cancels an event's deliveries. Every claim reads this, so it holds at once at any size. */
export async function setSending(
  { db, live }: Services,
  { id }: Event,
  sending: Exclude<Sending, 'HELD'>,
): Promise<Event> {
  const event = await db.$transaction(async (tx) => {
    // A pause holds less than a hold does, so it must not replace one.
    if (sending === 'PAUSED' && (await tx.event.count({ where: { id, sending: 'HELD' } })) > 0)
      throw inputError('NOT_ALLOWED', ['event'], 'It is held since a restore. Resume or cancel it.');
    const [changed] = await changeSending(tx, { id }, sending);
    if (!changed) throw inputError('NOT_ALLOWED', ['event'], 'It was cancelled, which is final.');
    return changed;
  });
  live.announce(topics.progress(id));
  return event;
}

/** The same for all events that match and are not cancelled. Returns them. */
export async function changeSending(
  tx: Transaction,
  which: Prisma.EventWhereInput,
  sending: Sending,
): Promise<Event[]> {
  const changed = await tx.event.updateManyAndReturn({
    where: { AND: [which, { sending: { not: 'CANCELLED' } }] },
    data: { sending },
  });
  for (const { id, threadId, sendAt, plannedAt } of changed) {
    // Nothing is left to wait out the send delay for.
    if (sending === 'CANCELLED' && sendAt && !plannedAt) await enqueue(tx, 'planCrowd', { threadId });
    // The second pass catches the rows that workers held during the first.
    for (const delayMs of [0, LEASE_MS])
      await enqueue(tx, 'applySending', { eventId: id }, { runAt: new Date(Date.now() + delayMs) });
  }
  return changed;
}

/** The unclaimed rows that share a recipient and a thread with a row of `page`, and meet a condition. */
const inThreadsOfPage = (condition: string): string => `id = ANY (ARRAY(
  SELECT d.id FROM page, LATERAL (
    SELECT id FROM "Delivery" d
    WHERE d."recipientId" = page."recipientId" AND d."threadId" = page."threadId" AND d.claim IS NULL AND ${condition}
    FOR UPDATE SKIP LOCKED
  ) d))`;

// The rest of the thread too: its rows wait behind one that was put aside.
// One that was held starts its retry schedule anew, or the first failure after an old backup would be its last.
const wake = `
  UPDATE "Delivery" SET cause = NULL, "dueAt" = now(),
    "queuedAt" = CASE cause WHEN '${heldBack.cause}' THEN now() ELSE "queuedAt" END
  WHERE ${inThreadsOfPage(`
    d.state = 'PENDING' AND d."dueAt" > now() AND NOT d."waitNamed"
    AND (d.cause IS NULL OR d.cause IN ('${putAside.cause}', '${heldBack.cause}'))`)}`;

const skip = `
  UPDATE "Delivery" SET ${endsAs(`'SKIPPED'::"DeliveryState"`, `'CANCELLED'`)}, "dueAt" = now(), "doubtedAt" = NULL
  WHERE ${inThreadsOfPage(`d.sequence = page.sequence AND d.state IN ('PENDING', 'DEFERRED')`)}`;

// Not from before a resolution, which is what cannot be replaced: even a cancelled one makes those untrue.
// Nor what was replaced before a restore: it is older still than the messages that are held.
const bringBackReplaced = `
  UPDATE "Delivery" SET cause = NULL, "dueAt" = now(),
    state = CASE cause WHEN 'SUPERSEDED' THEN 'PENDING' ELSE 'DEFERRED' END::"DeliveryState"
  WHERE ${inThreadsOfPage(`
    page.cause = 'CANCELLED' AND d.sequence < page.sequence AND d.state = 'SKIPPED'
    AND (d.cause = 'SUPERSEDED' OR (d.cause = 'BUNDLED' AND d.reference IS NULL))
    AND (SELECT sending FROM "Event" WHERE id = d."eventId") <> 'CANCELLED'
    AND NOT EXISTS (SELECT FROM "Installation" WHERE "restoredAt" > d."dueAt")
    AND NOT EXISTS (
      SELECT FROM "Delivery" WHERE "recipientId" = d."recipientId" AND "threadId" = d."threadId"
        AND sequence > d.sequence AND (state = 'SENT' OR NOT replaceable)
        AND (SELECT mends = '{}' AND NOT retracted FROM "Event" WHERE id = "eventId") OFFSET 0)`)}`;

/** Each statement is run over the event's rows in that state, a page at a time. */
const changes: Record<Sending, [DeliveryState, string][]> = {
  PAUSED: [],
  HELD: [],
  RUNNING: [['PENDING', wake]],
  CANCELLED: [
    ['PENDING', skip],
    ['DEFERRED', skip],
    ['SKIPPED', bringBackReplaced],
  ],
};

/** Reaches the rows that no claim would soon. */
export async function applySending(
  { db, pool, live }: Services,
  { eventId }: { eventId: string },
): Promise<void> {
  const event = await db.event.findUnique({ where: { id: eventId } });
  // It has gone with its project.
  if (!event) return;
  for (const [state, change] of changes[event.sending]) {
    for (let after: string | null = '0'; after !== null;) {
      const { rows }: QueryResult<{ last: string | null }> = await pool.query(
        `WITH page AS (
           SELECT * FROM "Delivery" WHERE "eventId" = $1 AND (state, id) > ($2, $3) AND state <= $2
           ORDER BY state, id LIMIT ${STEP}
         ), changed AS (${change})
         SELECT max(id) AS last FROM page`,
        [eventId, state, after],
      );
      after = rows[0]?.last ?? null;
      announceChanged(live, eventId);
    }
  }
  if (event.sending === 'CANCELLED') await enqueue(db, 'reopenBatches', { eventId });
}
