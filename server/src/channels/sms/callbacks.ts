import { validateRequest } from 'twilio/lib/webhooks/webhooks.js';
import { type Failure, failureOf } from './error-codes.ts';

const STOP_WORDS = /^(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout)$/i;
const START_WORDS = /^(start|unstop)$/i;
/** An unknown handset or a landline. Once, it may only be switched off. */
const GONE_IF_REPEATED = ['30005', '30006'];

/** `reference` is that of the `sent` Outcome. Callbacks can repeat, and come in any order. */
export type SmsCallback =
  | { kind: 'delivered'; reference: string }
  | { kind: 'failed'; reference: string; failure: Failure | 'goneIfRepeated'; detail: string }
  | { kind: 'stop' | 'start'; number: string }
  | { kind: 'other' };

export interface SignedCallback {
  /** The public URL that Twilio was given, not the one that a proxy passed on. */
  url: string;
  /** The `X-Twilio-Signature` header. */
  signature: string | undefined;
  fields: Record<string, string>;
}

/** Reads a status callback or an incoming message. Null if Twilio did not sign it. */
export function readSmsCallback(
  authToken: string,
  { url, signature, fields }: SignedCallback,
): SmsCallback | null {
  if (!validateRequest(authToken, signature ?? '', url, fields)) return null;
  const { MessageSid: reference = '', MessageStatus: status, ErrorCode: code = '', From: number } = fields;

  if (status === 'delivered') return { kind: 'delivered', reference };
  if (status === 'failed' || status === 'undelivered') {
    const failure = GONE_IF_REPEATED.includes(code) ? 'goneIfRepeated' : (failureOf(code) ?? 'refused');
    return { kind: 'failed', reference, failure, detail: code ? `${status}: error ${code}` : status };
  }
  const word = (fields.OptOutType ?? fields.Body ?? '').trim();
  if (number && STOP_WORDS.test(word)) return { kind: 'stop', number };
  if (number && START_WORDS.test(word)) return { kind: 'start', number };
  return { kind: 'other' };
}
