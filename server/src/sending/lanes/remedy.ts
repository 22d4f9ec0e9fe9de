// What a lane does about an answer. What becomes of the delivery itself is in `retry.ts`.
import type { Failure } from '../../channels/channel.ts';
import { evidenceOn, failedWhileOthersWent } from '../../ledger/evidence.ts';
import { failOver, noteFailure, pauseLane, resumeLanes, resumeOnSecondProvider } from '../../ledger/lanes.ts';
import { reportTrouble } from '../../ledger/report-trouble.ts';
import { postponeEvent, requeueDoubted } from '../../ledger/requeue.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { scheduleMs } from '../retry.ts';
import { isSuppliedByVisitors } from './account.ts';
import { type Blame, hasSecond, type Try } from './blame.ts';

/** An outage or greylisting is usually over before anyone could act. Past this, the admins are told. */
const LASTING = { pauseMs: 5 * MINUTE_MS, retries: 4 };

/** The provider has shown that it works, so a lane that was testing it goes back to it. */
export function resumeOn(services: Services, { lane, provider }: Try): Promise<void> {
  return provider.isSecond
    ? resumeOnSecondProvider(services, lane.id)
    : resumeLanes(services, { id: lane.id });
}

/** Returns whether the lane has changed, so that what was claimed for it must be claimed again. */
export async function remedy(
  services: Services,
  attempt: Try,
  failure: Failure,
  blame: Blame,
): Promise<boolean> {
  const { lane, provider, delivery, isProbe, pace } = attempt;
  const waitMs = failure.kind === 'retry' ? failure.waitMs : undefined;
  switch (blame) {
    case 'rate':
    case 'connections':
      if (pace) await provider.pace?.slowDown(pace, blame, waitMs);
      if (pace?.refusingForMs || waitMs) await noteFailure(services, lane.id, failure.detail);
      return false;
    case 'event': {
      const { eventId } = delivery;
      await postponeEvent(
        services,
        { laneId: lane.id, eventId },
        failure.detail,
        scheduleMs(lane.retrySchedule),
      );
      return true;
    }
    case 'account':
      await stopUsingAccount(services, attempt, failure, waitMs);
      return true;
    case 'unasked':
      return false;
    case 'unknown':
    case 'recipient': {
      if (lane.kind === 'destination') {
        await remedyDestination(services, attempt, failure, waitMs);
        // Its settings may be mended at any moment now.
        return true;
      }
      const resumes = isProbe && provider === lane.provider;
      if (resumes) await resumeOn(services, attempt);
      const hasRepeated = failure.kind === 'retry' ? delivery.hasCause : delivery.doubted && !isProbe;
      if (blame === 'unknown' && hasRepeated) await noteFailure(services, lane.id, failure.detail);
      if (
        blame === 'unknown' &&
        lane.kind === 'provider' &&
        (await nothingGetsThrough(services, attempt, failure))
      )
        await reportTrouble(services, lane, failure.detail);
      return resumes;
    }
  }
}

async function stopUsingAccount(
  services: Services,
  attempt: Try,
  failure: Failure,
  waitMs?: number,
): Promise<void> {
  const { lane, provider, isProbe } = attempt;
  await provider.pace?.forget();
  const failsOver = hasSecond(attempt);
  if (failsOver) {
    if (!isProbe) await failOver(services, lane.id, failure.detail);
  } else {
    // Another probe of the same round may have resumed it.
    await pauseLane(services, lane.id, failure.detail, { waitMs, onlyIfPaused: isProbe });
    if (!isProbe) await requeueDoubted(services);
  }
  const isLasting = lane.pausedForMs > LASTING.pauseMs && !isSuppliedByVisitors(lane.kind);
  if (failsOver || failure.kind !== 'retry' || isLasting)
    await reportTrouble(services, lane, failure.detail, { failsOver });
}

/** A destination is its lane's only recipient, so its trouble is the lane's too. */
async function remedyDestination(
  services: Services,
  attempt: Try,
  failure: Failure,
  waitMs?: number,
): Promise<void> {
  const { lane, isProbe } = attempt;
  if (waitMs !== undefined) await pauseLane(services, lane.id, failure.detail, { waitMs });
  else if (isProbe) await resumeOn(services, attempt);
  await noteFailure(services, lane.id, failure.detail);
  if (failure.kind !== 'retry' || (await nothingGetsThrough(services, attempt, failure)))
    await reportTrouble(services, lane, failure.detail);
}

/** Whether the lane has sent nothing while the delivery was retried for minutes, or has failed it and sent its event to nobody. */
async function nothingGetsThrough(
  { pool }: Services,
  { lane, delivery }: Try,
  failure: Failure,
): Promise<boolean> {
  if (failure.kind === 'refused')
    return delivery.doubted && !(await evidenceOn(pool, lane.id, delivery)).sentThisEvent;
  if (delivery.tries < LASTING.retries) return false;
  return !(await failedWhileOthersWent(pool, lane.id, delivery, { times: 2 }));
}
