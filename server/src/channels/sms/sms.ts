import type RequestClient from 'twilio/lib/base/RequestClient.js';
import { z } from 'zod';
import { smsText } from '../../messages/sms-text.ts';
import type { HttpReply, HttpRequest } from '../../platform/http/client.ts';
import { line, required } from '../../platform/input.ts';
import type { Channel } from '../channel.ts';
import {
  basicAuthorization,
  byStatus,
  exchange,
  formRequest,
  neverThrowing,
  rateLimit,
  replyFields,
  urlBelow,
  type ReplyMeaning,
} from '../http-exchange.ts';
import { setting, targetUrl } from '../settings.ts';
import { twilioError } from './error-codes.ts';

/** Twilio would hold a message for ten hours, long after the news is stale. */
const VALID_FOR_SECONDS = 3600;
const MESSAGING_SERVICE = /^MG[0-9a-f]{32}$/i;

const settings = z.object({
  accountSid: setting(line(34).regex(/^AC[0-9a-fA-F]{32}$/, 'An account SID is AC and 32 hex digits.'), {
    label: 'Account SID',
    placeholder: 'AC…',
  }),
  authToken: setting(required(line(200)), { label: 'Auth token', secret: true }),
  from: setting(required(line(34)), {
    label: 'Sender',
    help: 'A Twilio number such as +12025550100, a sender ID, or the SID of a messaging service.',
  }),
  perSecond: setting(z.number().min(0.1).max(1000).default(1), {
    label: 'Messages a second',
    help: 'About 1 for an ordinary number, 3 for a toll-free one, and 10 to 100 for a short code.',
  }),
  apiUrl: setting(targetUrl.default('https://api.twilio.com'), {
    label: 'API URL',
    help: 'Change it for another region or a compatible service.',
    target: true,
  }),
  statusCallbackUrl: setting(z.url().optional(), { label: 'Status callback URL', internal: true }),
});
export type SmsSettings = z.infer<typeof settings>;

export const sms: Channel<SmsSettings> = {
  kind: 'sms',
  label: 'SMS',
  description: 'Sends text messages through Twilio.',
  medium: 'sms',
  reachesPeople: true,
  settings,
  open: (account, tools) => ({
    concurrency: 10,
    rateLimit: rateLimit(`${account.accountSid} ${account.from}`, account.perSecond),
    send: neverThrowing(async (message) => {
      const request = await createRequest(
        account,
        message.address ?? '',
        smsText(message.content, message.personal),
      );
      const reading = { judge: message.personal.code ? judgeCode : judge, explain };
      return exchange(tools, { ...reading, secrets: [account.authToken] }, message, request);
    }),
  }),
};

/** The SDK makes the request, and we take it from there: its own client would bypass the address guard. */
async function createRequest(account: SmsSettings, to: string, body: string): Promise<HttpRequest> {
  const { accountSid, authToken, from, apiUrl, statusCallbackUrl: statusCallback } = account;
  // The SDK is large, and most installations never send an SMS.
  const { default: twilio } = await import('twilio');
  const { uri, data } = await new Promise<{ uri: string; data: Record<string, string> }>(
    (resolve, reject) => {
      const httpClient = {
        request: (call: never) => new Promise(() => resolve(call)),
      } as unknown as RequestClient;
      const sender = MESSAGING_SERVICE.test(from) ? { messagingServiceSid: from } : { from };
      twilio(accountSid, authToken, { httpClient })
        .messages.create({ ...sender, to, body, statusCallback, validityPeriod: VALID_FOR_SECONDS })
        .catch(reject);
    },
  );
  return formRequest(
    urlBelow(apiUrl, new URL(uri).pathname),
    data,
    basicAuthorization(accountSid, authToken),
  );
}

function judge(reply: HttpReply): ReplyMeaning {
  const { sid, code } = replyFields(reply);
  if (reply.status < 300)
    return typeof sid === 'string' ? { kind: 'sent', reference: sid } : { kind: 'sent' };
  const failure = twilioError(code)?.failure;
  if (failure === 'goneIfRepeated') return { kind: 'refused' };
  if (reply.status === 429) return { kind: 'retry', about: 'rate' };
  if (failure) return { kind: failure };
  const verdict = byStatus(reply.status, { 404: 'setup', 410: 'setup' });
  return verdict.kind === 'refused' ? { kind: 'refused', unclear: 'message' } : verdict;
}

/**
 * A stranger chooses where a code goes, and a sender that works in one country may be refused in another. So no
 * refusal of a code counts against the account.
 */
function judgeCode(reply: HttpReply): ReplyMeaning {
  const meaning = judge(reply);
  const isAccountUnknown = reply.status === 401 || reply.status === 404;
  return meaning.kind === 'sent' || meaning.kind === 'retry' || isAccountUnknown
    ? meaning
    : { kind: 'refused' };
}

function explain(reply: HttpReply): string {
  const { code, message } = replyFields(reply);
  if (typeof code !== 'number' || typeof message !== 'string') return reply.body;
  const known = twilioError(code);
  return `${known ? `${known.words}. ` : ''}Twilio's error ${code}: ${message}`;
}
