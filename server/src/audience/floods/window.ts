// A flood is news of many incidents at once. People get the first few as they come, and then one bundle a minute.
import { kindOf } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import { type Event, type FloodWindow, Prisma } from '../../generated/prisma/client.ts';
import type { Grounds } from '../../ledger/grounds.ts';
import { takeLock, type Transaction } from '../../platform/database.ts';
import { enqueue } from '../../platform/jobs.ts';
import { minutesLater } from '../../platform/time.ts';

export const BUNDLE = 'team.bundle';

/** How many incidents in a minute are no flood yet. */
export const FEW = 5;

export interface Newcomer {
  recipientId: number;
  /** It is meant for the reader in person. */
  isPersonal?: boolean;
  /** The reader's first message on an incident is kept up to date, which no bundle does. */
  isThreaded?: boolean;
}

/** SQL conditions over a delivery `d`. */
export const waitsForBundle = Prisma.sql`(d.state = 'DEFERRED' AND d.grounds -> 'flood' IS NOT NULL)`;
export const hasCarrierIn = (state: 'PENDING' | 'SENT'): Prisma.Sql => Prisma.sql`
  CASE WHEN d.cause = 'BUNDLED' AND d.grounds -> 'flood' IS NOT NULL THEN EXISTS (
    SELECT FROM "Delivery" WHERE "eventId" = d.reference::uuid AND state = ${state}::"DeliveryState"
      AND "recipientId" = d."recipientId") ELSE false END`;

/** Planning and bundling take turns. One lock for the project spares them an order in which to lock its readers. */
export function lockFloods(tx: Transaction, projectId: string): Promise<void> {
  return takeLock(tx, `floods ${projectId}`);
}

/** A rehearsal reaches nobody, and so must not use up anyone's room. What mends a message never waits. */
export function canFlood(event: Event): boolean {
  return viewOf(event).incident !== undefined && !event.rehearsal && !kindOf(event).amends;
}

/** Counts a message on an incident against its reader's minute, and says whether it waits for the bundle. */
export async function joinsBundle(
  tx: Transaction,
  event: Event,
  newcomer: Newcomer,
  now: Date,
): Promise<boolean> {
  if (!canFlood(event)) return false;
  const { recipientId } = newcomer;
  await lockFloods(tx, event.projectId);
  const stored = await tx.floodWindow.findUnique({ where: { recipientId } });
  const window = stored && (stored.waiting || stored.endsAt > now) ? stored : calmWindow(recipientId, now);

  const { resolvedAt, severityRank } = viewOf(event).incident!;
  const isWorst = resolvedAt === null && severityRank < (window.worstRank ?? Infinity);
  const threadIds = [...new Set([...window.threadIds, event.threadId])].slice(0, window.room);
  // People do not work at the pace of a flood, and what they say must not drown in one.
  const passes =
    threadIds.includes(event.threadId) || isWorst || newcomer.isPersonal || event.actorId !== null;
  const joins = (await wayOfThread(tx, event, newcomer)) ?? !passes;

  const state = {
    ...window,
    threadIds,
    waiting: window.waiting || joins,
    ...(isWorst && { worstRank: severityRank }),
  };
  await tx.floodWindow.upsert({ where: { recipientId }, create: state, update: state });
  if (joins && !window.waiting) await enqueue(tx, 'sendDueBundles', {}, { runAt: window.endsAt });
  return joins;
}

export function calmWindow(recipientId: number, now: Date): FloodWindow {
  return {
    recipientId,
    endsAt: minutesLater(now, 1),
    room: FEW,
    threadIds: [],
    worstRank: null,
    waiting: false,
  };
}

export function leftForBundle<Own extends Grounds<'ROUTE' | 'MEMBER'>>(grounds: Own): Own {
  return { ...grounds, flood: true };
}

/**
 * A message follows the earlier ones of its incident that have not arrived, so that it cannot overtake them: into the
 * bundle (true), or on its own, where the ledger keeps the order (false). Null if it is free to go either way.
 */
async function wayOfThread(
  tx: Transaction,
  { threadId, sequence }: Event,
  { recipientId, isThreaded }: Newcomer,
): Promise<boolean | null> {
  if (sequence === 1) return null;
  const earlier = await tx.$queryRaw<{ state: string; inBundle: boolean }[]>`
    SELECT DISTINCT state, ${waitsForBundle} OR ${hasCarrierIn('PENDING')} AS "inBundle"
    FROM "Delivery" d WHERE "recipientId" = ${recipientId} AND "threadId" = ${threadId}::uuid`;
  if (earlier.some(({ inBundle }) => inBundle)) return true;
  const binding = ['PENDING', 'FAILED', ...(isThreaded ? ['SENT'] : [])];
  return earlier.some(({ state }) => binding.includes(state)) ? false : null;
}
