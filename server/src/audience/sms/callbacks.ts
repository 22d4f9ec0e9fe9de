import { readSmsCallback, type SignedCallback } from '../../channels/sms/callbacks.ts';
import { topics } from '../../delivery/topics.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { liftSuppression, suppress } from '../feedback/suppress.ts';
import { fingerprintOf } from '../recipients.ts';
import { callbackUrlOf, smsAccountOf } from './account.ts';

export const UNDELIVERED_JOB = 'recordUndeliveredSms';
const WAIT_MS = 10_000;
const MAX_WAITS = 12;

interface Undelivered {
  recipientId: number;
  reference: string;
  detail: string;
  isGone: boolean;
  waits: number;
}

/** Acts on a status callback or an incoming message. False if the project's Twilio account did not sign it. */
export async function takeSmsCallback(
  services: Services,
  projectId: string,
  signed: Omit<SignedCallback, 'url'>,
): Promise<boolean> {
  const { db, vault } = services;
  const account = await smsAccountOf(services, projectId);
  const callback =
    account && readSmsCallback(account.authToken, { ...signed, url: callbackUrlOf(services, projectId) });
  if (!callback) return false;
  if (callback.kind === 'other' || callback.kind === 'delivered') return true;

  const number = callback.kind === 'failed' ? (signed.fields.To ?? '') : callback.number;
  const who = { fingerprint: fingerprintOf(vault, projectId, 'sms', number) };
  if (callback.kind === 'failed') {
    const { reference, detail, failure } = callback;
    const recipient = await db.recipient.findUnique({ where: who });
    if (recipient) {
      const isGone = failure === 'gone';
      await recordUndelivered(services, { recipientId: recipient.id, reference, detail, isGone, waits: 0 });
    }
  } else if (callback.kind === 'stop') await suppress(services, db, who, 'OPT_OUT');
  // A STOP that we missed shows as a number that is gone.
  else await liftSuppression(services, who, ['OPT_OUT', 'GONE']);
  return true;
}

/** Turns a sent message into a failed one. That happens once, however often and in whatever order Twilio reports. */
export async function recordUndelivered(services: Services, report: Undelivered): Promise<void> {
  const { db, clock, live, log } = services;
  const { recipientId, reference, detail, isGone, waits } = report;
  const failed = await db.$transaction(async (tx) => {
    // Asked first: the report can overtake the worker that is still to record the message as sent.
    const beingSent = await tx.delivery.count({ where: { recipientId, claim: { not: null } } });
    const [delivery] = await tx.delivery.updateManyAndReturn({
      where: { recipientId, reference, state: 'SENT' },
      data: { state: 'FAILED', cause: detail },
    });
    if (delivery) {
      const outcome = isGone ? 'gone' : 'refused';
      await tx.attempt.create({ data: { deliveryId: delivery.id, outcome, detail, durationMs: 0 } });
      if (isGone) await suppress(services, tx, { id: recipientId }, 'GONE');
    } else if (beingSent > 0 && waits < MAX_WAITS) {
      const runAt = new Date(clock.now().getTime() + WAIT_MS);
      await enqueue(tx, UNDELIVERED_JOB, { ...report, waits: waits + 1 }, { runAt });
    }
    return delivery;
  });
  if (!failed) return;
  log.error({ deliveryId: String(failed.id), eventId: failed.eventId }, 'notify_delivery_abandoned');
  live.announce(topics.progress(failed.eventId));
}
