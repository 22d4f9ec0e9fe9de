import type { Failure } from '../channels/channel.ts';
import type { ClaimedDelivery } from '../ledger/claim.ts';
import type { Verdict } from '../ledger/record.ts';
import { DAY_MS } from '../platform/time.ts';
import type { Blame } from './lanes/blame.ts';

const HOUR = 3600;

/** Seconds before each retry. Together they last a day: longer than the outage being reported. */
export const DEFAULT_SCHEDULE = [5, 30, 120, 300, 900, ...Array<number>(24).fill(HOUR)];

/** An unclear failure is tried again this soon, and after all that is waiting now. */
const SECOND_LOOK_MS = 1000;
const JITTER = 0.2;
const LONGEST_NAMED_WAIT_MS = DAY_MS;
/** A delivery that spent its day queued behind others still gets this many retries. */
const FEWEST_RETRIES = 5;

export function scheduleMs(schedule: number[]): number {
  return schedule.reduce((sum, seconds) => sum + seconds * 1000, 0);
}

/** What becomes of a delivery that failed. `isFinal` is false while a second provider can still take it. */
export function judge(
  delivery: ClaimedDelivery,
  failure: Failure,
  blame: Blame,
  { schedule, isProbe = false, isFinal = true }: { schedule: number[]; isProbe?: boolean; isFinal?: boolean },
): Verdict {
  const cause = failure.detail;
  const isRefusal = failure.kind === 'refused' || failure.kind === 'gone';
  const isOutOfTime = delivery.queuedForMs >= scheduleMs(schedule);

  switch (blame) {
    case 'rate':
    case 'connections':
      // Refused again, it goes to the back, in case the provider minds only this one.
      return { state: 'PENDING', cause, keepsPlace: !delivery.hasCause };
    case 'account':
      if (isOutOfTime && isFinal) return { state: 'FAILED', cause };
      // The lane waits, not the row. A probe goes to the back, so that the next one asks about somebody else.
      return { state: 'PENDING', cause, doubted: isRefusal, keepsPlace: !isProbe };
    case 'event':
    case 'unasked':
      return { ...retryLater(delivery, cause, schedule), doubted: !isOutOfTime };
    case 'unknown':
      if (!isRefusal) break;
      // With nothing to compare it with, it fails for now, and counts against nobody: see `requeueDoubted`.
      if (delivery.doubted && !isProbe) return { state: 'FAILED', cause, counts: true, doubted: true };
      return { state: 'PENDING', cause, doubted: true, waitMs: SECOND_LOOK_MS };
    case 'recipient':
      if (!isRefusal) break;
      return { state: 'FAILED', cause, counts: true, fault: faultOf(failure) };
  }

  if (failure.kind !== 'retry') return retryLater(delivery, cause, schedule);
  // It may have met a limit that we have not learnt yet, which should cost it no step of its schedule.
  if (failure.unclear && !delivery.hasCause) return { state: 'PENDING', cause, waitMs: SECOND_LOOK_MS };
  return retryLater(delivery, cause, schedule, failure.waitMs);
}

function retryLater(
  delivery: ClaimedDelivery,
  cause: string,
  schedule: number[],
  namedWaitMs?: number,
): Verdict {
  const isOutOfTime = delivery.queuedForMs >= scheduleMs(schedule);
  if (isOutOfTime && delivery.tries >= Math.min(schedule.length, FEWEST_RETRIES)) {
    return { state: 'FAILED', cause, counts: true };
  }
  if (namedWaitMs) {
    const waitMs = Math.min(namedWaitMs, LONGEST_NAMED_WAIT_MS);
    return { state: 'PENDING', cause, counts: true, waitMs, waitNamed: true };
  }
  const seconds = schedule[delivery.tries] ?? schedule.at(-1) ?? 0;
  return { state: 'PENDING', cause, counts: true, waitMs: seconds * 1000 * (1 + Math.random() * JITTER) };
}

function faultOf(failure: Extract<Failure, { kind: 'refused' | 'gone' }>): Verdict['fault'] {
  if (!failure.unclear) return undefined;
  return failure.kind === 'gone' || failure.goneAfter ? 'MAILBOX' : 'OTHER';
}
