import { validateRequest } from 'twilio/lib/webhooks/webhooks.js';
import { type Failure, twilioError } from './error-codes.ts';

const STOP_WORDS = /^(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout)$/i;
const START_WORDS = /^(start|unstop|yes)$/i;

/** `reference` is that of the `sent` Outcome. Callbacks can repeat, and come in any order. */
export type SmsCallback =
  | { kind: 'delivered'; reference: string }
  | { kind: 'failed'; reference: string; failure: Failure; detail: string }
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
    const { failure = 'refused', words = 'Twilio could not deliver it' } = twilioError(code) ?? {};
    return { kind: 'failed', reference, failure, detail: code ? `${words}: error ${code}` : `${words}.` };
  }
  const word = (fields.OptOutType ?? fields.Body ?? '').trim();
  if (number && STOP_WORDS.test(word)) return { kind: 'stop', number };
  if (number && START_WORDS.test(word)) return { kind: 'start', number };
  return { kind: 'other' };
}
