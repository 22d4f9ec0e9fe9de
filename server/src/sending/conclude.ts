import { audiences } from '../audience/audiences.ts';
import type { Failure } from '../channels/channel.ts';
import { latestFaults } from '../ledger/evidence.ts';
import { ownLimitsOf } from '../ledger/grounds.ts';
import type { Verdict } from '../ledger/record.ts';
import type { Services } from '../platform/services.ts';
import { type Answer, storable } from './attempt.ts';
import { isSuppliedByVisitors } from './lanes/account.ts';
import { type Blamer, hasSecond, type Try } from './lanes/blame.ts';
import { remedy, resumeOn } from './lanes/remedy.ts';
import { judge } from './retry.ts';

export interface Conclusion {
  verdict: Verdict;
  /** The lane was paused or resumed, or changed its provider. */
  laneChanged: boolean;
}

/** Draws the consequences of a provider's answer, for the delivery and for its lane. Never throws: the answer must be recorded. */
export async function conclude(
  services: Services,
  blamer: Blamer,
  attempt: Try,
  { sending, outcome, durationMs, tracked, renderingId }: Answer,
): Promise<Conclusion> {
  const { lane, provider, delivery, isProbe, pace } = attempt;
  const { detail } = outcome;
  const orLog = <Result>(step: Promise<Result>): Promise<Result | void> =>
    step.catch((error: Error) => services.log.error({ cause: error.message }, 'lane_change_failed'));

  const lesson = outcome.kind !== 'retry' && pace && provider.pace?.dealtWithOne(pace);
  if (lesson) await orLog(lesson);

  if (outcome.kind === 'sent') {
    blamer.sent(attempt);
    if (isProbe) await orLog(resumeOn(services, attempt));
    const reference = outcome.reference && storable(outcome.reference, null);
    return {
      verdict: {
        state: 'SENT',
        reference,
        counts: true,
        tracked,
        renderingId,
        outcome: 'sent',
        detail,
        durationMs,
      },
      laneChanged: isProbe,
    };
  }

  // One visitor's endpoint that refuses our keys says nothing of the others.
  const failure: Failure =
    outcome.kind === 'setup' && isSuppliedByVisitors(lane.kind) ? { kind: 'retry', detail } : outcome;
  const blame = await blamer.blame(attempt, failure);
  // The provider heard this one out, so it no longer minds our speed.
  const wasHeardOut =
    failure.kind === 'retry' && (blame === 'recipient' || (blame === 'unknown' && !failure.unclear));
  if (wasHeardOut && pace?.refusingForMs) await orLog(Promise.resolve(provider.pace?.dealtWithOne(pace)));
  const laneChanged = (await orLog(remedy(services, attempt, failure, blame))) ?? true;
  const suppresses = blame === 'recipient' && (await orLog(isGone(services, attempt, failure))) === true;
  if (suppresses) await orLog(Promise.resolve(audiences[delivery.reason].gone?.(services, sending)));

  const schedule = ownLimitsOf(delivery)?.retrySchedule ?? lane.retrySchedule;
  const verdict = judge(delivery, failure, blame, { schedule, isProbe, isFinal: !hasSecond(attempt) });
  const tried = { outcome: outcome.kind, unconfirmed: outcome.unconfirmed, renderingId, detail, durationMs };
  return { verdict: { ...verdict, suppresses, ...tried }, laneChanged };
}

async function isGone({ pool }: Services, { delivery }: Try, failure: Failure): Promise<boolean> {
  if (failure.kind !== 'refused' || !failure.goneAfter) return failure.kind === 'gone';
  const faults = await latestFaults(pool, delivery, failure.goneAfter - 1);
  return faults.filter((fault) => fault === 'MAILBOX').length === failure.goneAfter - 1;
}
