// Whoever heard of the trouble is owed its end, whatever was muted, filtered out or switched off for them since.
import { kindOf } from '../events/catalogue.ts';
import { viewOf } from '../events/views.ts';
import type { DeliveryReason, Destination, Event } from '../generated/prisma/client.ts';
import { type Heard, heardBy } from '../ledger/heard.ts';
import type { Transaction } from '../platform/database.ts';

/**
 * The one definition of what it means for an event that someone has heard of its thread, or has not.
 * - `OWED`: it is the end of what they heard of.
 * - `NOT_TOLD_BEFORE`: it is the end of an incident that they never heard of, which is no news to an outsider.
 * - Null: it makes no difference, and the audience's other rules decide.
 */
export function endFor(
  event: { type: string },
  { hasHeard }: { hasHeard: boolean },
): 'OWED' | 'NOT_TOLD_BEFORE' | null {
  const { part, topic } = kindOf(event);
  if (part !== 'closing') return null;
  if (hasHeard) return 'OWED';
  return topic === 'RESOLVED' ? 'NOT_TOLD_BEFORE' : null;
}

export function isOwedToThoseWhoHeard(event: { type: string }): boolean {
  return endFor(event, { hasHeard: true }) === 'OWED';
}

/** The earlier deliveries for which a small audience is owed this event. */
export async function owedAmong<Reason extends DeliveryReason>(
  tx: Transaction,
  event: Event,
  audience: Reason,
): Promise<Heard<Reason>[]> {
  return isOwedToThoseWhoHeard(event) ? heardBy(tx, event, audience) : [];
}

/** Whether a destination still takes what was planned for it. Switching a pager off must not leave its alert open. */
export function stillTakes(destination: Destination, event: { type: string }): boolean {
  return destination.enabled || isOwedToThoseWhoHeard(event);
}

/**
 * Those of the muted media that stay quiet. Components share one thread that never closes, so a recovery is owed by
 * medium and not by reader: a medium that told of the trouble tells of its end.
 */
export async function mutedUnlessOwed(tx: Transaction, event: Event, muted: string[]): Promise<string[]> {
  const recovered = viewOf(event).components?.filter(({ status }) => status === 'operational') ?? [];
  let quiet = muted;
  for (const { id } of muted.length > 0 ? recovered : []) {
    const trouble = await tx.event.findFirst({
      where: { threadId: event.threadId, sequence: { lt: event.sequence }, scope: { has: id } },
      orderBy: { sequence: 'desc' },
    });
    quiet = quiet.filter((medium) => trouble?.muted.includes(medium) ?? true);
  }
  return quiet;
}
