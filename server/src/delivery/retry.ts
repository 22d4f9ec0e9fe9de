import type { Outcome } from '../channels/channel.ts';
import { DAY_MS } from '../platform/time.ts';
import type { ClaimedDelivery } from './ledger/claim.ts';
import type { Verdict } from './ledger/record.ts';

const HOUR = 3600;

/** Seconds before each retry. Together they last a day: longer than the outage being reported. */
export const DEFAULT_SCHEDULE = [5, 30, 120, 300, 900, ...Array<number>(24).fill(HOUR)];

const JITTER = 0.2;
const LONGEST_NAMED_WAIT_MS = DAY_MS;
/** A delivery that spent its day queued behind others still gets this many retries. */
const FEWEST_RETRIES = 5;

export function scheduleMs(schedule: number[]): number {
  return schedule.reduce((sum, seconds) => sum + seconds * 1000, 0);
}

/** Whether the outcome would have been the same for any delivery of the lane. */
export function isLaneFailure(outcome: Outcome): boolean {
  return outcome.kind === 'setup' || (outcome.kind === 'retry' && outcome.providerDown === true);
}

export function judge(delivery: ClaimedDelivery, outcome: Outcome, schedule: number[]): Verdict {
  if (outcome.kind === 'sent') return { state: 'SENT', reference: outcome.reference, counts: true };

  const cause = outcome.detail;
  if (outcome.kind === 'refused' || outcome.kind === 'gone') return { state: 'FAILED', cause, counts: true };

  const outOfTime = delivery.queuedForMs >= scheduleMs(schedule);
  // The lane pauses, not the row, which goes to the back of the queue and leaves as soon as the lane resumes.
  if (isLaneFailure(outcome)) return { state: outOfTime ? 'FAILED' : 'PENDING', cause };

  if (outOfTime && delivery.tries >= Math.min(schedule.length, FEWEST_RETRIES)) {
    return { state: 'FAILED', cause, counts: true };
  }
  if (outcome.kind === 'retry' && outcome.waitMs) {
    const waitMs = Math.min(outcome.waitMs, LONGEST_NAMED_WAIT_MS);
    return { state: 'PENDING', cause, counts: true, waitMs, waitNamed: true };
  }
  const seconds = schedule[delivery.tries] ?? schedule.at(-1) ?? 0;
  return { state: 'PENDING', cause, counts: true, waitMs: seconds * 1000 * (1 + Math.random() * JITTER) };
}
