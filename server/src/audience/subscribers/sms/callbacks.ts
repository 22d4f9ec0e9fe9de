import { readSmsCallback, type SignedCallback } from '../../../channels/sms/callbacks.ts';
import { sms } from '../../../channels/sms/sms.ts';
import { type Decision, noteApplied } from '../../../ledger/journal.ts';
import { pauseLane } from '../../../ledger/lanes.ts';
import { deviceFingerprint, fingerprintOf, hexOf } from '../../../ledger/recipients.ts';
import { reportTrouble } from '../../../ledger/report-trouble.ts';
import { liftSuppression, suppress } from '../../../ledger/suppress.ts';
import { topics } from '../../../ledger/topics.ts';
import { enqueue, type PayloadOf } from '../../../platform/jobs.ts';
import type { Services } from '../../../platform/services.ts';
import { MINUTE_MS } from '../../../platform/time.ts';
import { callbackUrlOf, smsAccountOf } from './account.ts';

const WAIT_MS = 10_000;
const MAX_WAITS = 12;
/** Twilio accepts what it will not deliver, so only a wait keeps the lane from running through the list. */
const SETUP_PAUSE_MS = 5 * MINUTE_MS;
/** Each try may be billed. */
const MAX_SETUP_TRIES = 5;
/** For a full queue at Twilio, or a handset that is out of reach. */
const PASSING = { tries: 3, waitMs: 5 * MINUTE_MS };

/** Acts on a status callback or an incoming message. False if the project's Twilio account did not sign it. */
export async function takeSmsCallback(
  services: Services,
  projectId: string,
  signed: Omit<SignedCallback, 'url'>,
): Promise<boolean> {
  const { db } = services;
  const account = await smsAccountOf(services, projectId);
  const callback =
    account && readSmsCallback(account.authToken, { ...signed, url: callbackUrlOf(services, projectId) });
  if (!callback) return false;
  if (callback.kind === 'other' || callback.kind === 'delivered') return true;

  const number = callback.kind === 'failed' ? (signed.fields.To ?? '') : callback.number;
  const fingerprints = fingerprintsOf(services, projectId, number);
  const who = { fingerprint: { in: fingerprints } };
  if (callback.kind === 'failed') {
    const { reference, detail, failure } = callback;
    for (const recipient of await db.recipient.findMany({ where: who })) {
      const blame = {
        isGone: failure === 'gone',
        isSetup: failure === 'setup',
        mayPass: failure === 'retry',
      };
      await recordUndelivered(services, { recipientId: recipient.id, reference, detail, ...blame, waits: 0 });
    }
    return true;
  }
  // A STOP that we missed shows as a number that is gone.
  const changed = await (callback.kind === 'stop'
    ? suppress(services, db, who, 'OPT_OUT')
    : liftSuppression(services, who, ['OPT_OUT', 'GONE']));
  if (changed > 0)
    await noteApplied(services, { kind: callback.kind, fingerprints: fingerprints.map(hexOf) });
  return true;
}

/** A STOP or START, read without the database. Null for any other callback, and if the token did not sign it. */
export function decisionOfSmsCallback(
  services: Services,
  { projectId, authToken }: { projectId: string; authToken: string },
  signed: Omit<SignedCallback, 'url'>,
): Decision | null {
  const callback = readSmsCallback(authToken, { ...signed, url: callbackUrlOf(services, projectId) });
  if (!callback || !('number' in callback)) return null;
  return {
    kind: callback.kind,
    fingerprints: fingerprintsOf(services, projectId, callback.number).map(hexOf),
  };
}

/** The number as a subscriber's and as a member's. A STOP holds for both, since Twilio then refuses every text to it. */
function fingerprintsOf({ vault }: Services, projectId: string, number: string): Buffer<ArrayBuffer>[] {
  return [fingerprintOf, deviceFingerprint].map((of) => of(vault, projectId, sms.kind, number));
}

/**
 * Turns a sent message into a failed one, or queues it again if the account is at fault or the trouble may pass.
 * That happens once, however often and in whatever order Twilio reports.
 */
export async function recordUndelivered(
  services: Services,
  report: PayloadOf<'recordUndeliveredSms'>,
): Promise<void> {
  const { db, clock, live, log } = services;
  const { recipientId, reference, detail, isGone, waits } = report;
  const sent = { recipientId, reference, state: 'SENT' } as const;
  // Asked first: the report can overtake the worker that is still to record the message as sent.
  const beingSent = await db.delivery.count({ where: { recipientId, claim: { not: null } } });
  const delivery = await db.delivery.findFirst({ where: sent });
  if (!delivery) {
    const runAt = new Date(clock.now().getTime() + WAIT_MS);
    if (beingSent > 0 && waits < MAX_WAITS)
      await enqueue(db, 'recordUndeliveredSms', { ...report, waits: waits + 1 }, { runAt });
    return;
  }

  // A stranger asked for a code, so it neither pauses the account nor is billed a second time.
  const isCode = (await db.event.count({ where: { id: delivery.eventId, type: 'subscription.code' } })) > 0;
  const isSetup = report.isSetup && !isCode;
  const mayPass = report.mayPass && !isCode;
  if (isSetup) await pauseAccount(services, delivery.laneId, detail);
  const mostTries = isSetup ? MAX_SETUP_TRIES : mayPass ? PASSING.tries : 0;
  const state = delivery.tries < mostTries ? 'PENDING' : 'FAILED';
  const dueAt = mayPass && state === 'PENDING' ? new Date(Date.now() + PASSING.waitMs) : undefined;
  const isFirstReport = await db.$transaction(async (tx) => {
    const { count } = await tx.delivery.updateMany({ where: sent, data: { state, cause: detail, dueAt } });
    if (count === 0) return false;
    const outcome = isSetup ? 'setup' : isGone ? 'gone' : mayPass ? 'retry' : 'refused';
    await tx.attempt.create({ data: { deliveryId: delivery.id, outcome, detail, durationMs: 0 } });
    if (isGone) await suppress(services, tx, { id: recipientId }, 'GONE');
    return true;
  });
  if (!isFirstReport) return;
  if (state === 'FAILED')
    log.error({ deliveryId: String(delivery.id), eventId: delivery.eventId }, 'notify_delivery_abandoned');
  live.announce(topics.progress(delivery.eventId));
}

async function pauseAccount(services: Services, id: number, cause: string): Promise<void> {
  await pauseLane(services, id, cause, { waitMs: SETUP_PAUSE_MS });
  const { project } = await services.db.lane.findUniqueOrThrow({ where: { id }, include: { project: true } });
  await reportTrouble(services, { id, project, destination: null, channel: sms }, cause);
}
