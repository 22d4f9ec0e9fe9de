import { createHash } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import type { HttpReply, HttpRequest } from '../../platform/http/client.ts';
import type { ChannelTools, Message, Outcome } from '../channel.ts';
import { byStatus, exchange, replyFields, urlBelow, type ReplyMeaning } from '../http-exchange.ts';
import { redacted } from '../reply-detail.ts';
import type { ResendSettings } from './settings.ts';

/**
 * The ledger retries each delivery alone, so a later try would be in another batch, under another key.
 * A request of unknown fate is therefore repeated here, unchanged, after each of these pauses.
 */
const REPEAT_AFTER_MS = [250, 750, 2000];
/** A longer wait for the rate limit is left to the ledger. */
const MAX_PAUSE_MS = 2000;

export interface ResendMail {
  message: Message;
  /** As the API takes it. */
  fields: object;
}

const batchReply = z.object({
  data: z.array(z.object({ id: z.string() })).catch([]),
  errors: z.array(z.object({ index: z.number(), message: z.string() })).catch([]),
});

interface Exchange {
  outcome: Outcome;
  reply?: HttpReply;
}

/** Resend's two sending endpoints. Its SDK cannot be given the guarded client. */
export class ResendApi {
  /** How long the last reply asked us to hold the next request back. */
  pauseMs = 0;

  constructor(
    private readonly settings: ResendSettings,
    private readonly tools: ChannelTools,
  ) {}

  /** One request, and an Outcome for each of its mails. */
  async send(mails: [ResendMail, ...ResendMail[]]): Promise<Outcome[]> {
    const request = this.requestFor(mails);
    let answer = await this.ask(request, mails[0].message);
    if (isFateUnknown(answer)) answer = await this.repeat(request, mails[0].message, answer);

    const { outcome, reply } = answer;
    if (outcome.kind !== 'sent' || !reply) return mails.map(() => outcome);
    const fields = replyFields(reply);
    const { data, errors } = batchReply.parse(mails.length > 1 ? fields : { data: [fields] });
    return mails.map((_mail, index): Outcome => {
      const error = errors.find((each) => each.index === index);
      if (error) return { kind: 'refused', detail: redacted(error.message, []) };
      return { ...outcome, reference: data.shift()?.id };
    });
  }

  private async repeat(request: HttpRequest, message: Message, first: Exchange): Promise<Exchange> {
    for (const waitMs of REPEAT_AFTER_MS) {
      await pause(Math.max(waitMs, this.pauseMs));
      const answer = await this.ask(request, message);
      if (answer.outcome.kind === 'sent') return answer;
      if (answer.outcome.kind !== 'retry')
        return { ...answer, outcome: { ...answer.outcome, unconfirmed: true } };
    }
    return { ...first, outcome: { ...first.outcome, unconfirmed: true } };
  }

  private async ask(request: HttpRequest, message: Message): Promise<Exchange> {
    let reply: HttpReply | undefined;
    const outcome = await exchange(this.tools, { judge: (got) => judge((reply = got)) }, message, request);
    const resetMs =
      reply?.headers['ratelimit-remaining'] === '0' ? Number(reply.headers['ratelimit-reset']) * 1000 : 0;
    this.pauseMs = Math.min(resetMs || 0, MAX_PAUSE_MS);
    const isDown = outcome.kind === 'retry' && reply && reply.status >= 500;
    return { outcome: isDown ? { ...outcome, providerDown: true } : outcome, reply };
  }

  private requestFor(mails: [ResendMail, ...ResendMail[]]): HttpRequest {
    const isBatch = mails.length > 1;
    const body = JSON.stringify(isBatch ? mails.map(({ fields }) => fields) : mails[0].fields);
    return {
      url: urlBelow(this.settings.baseUrl || 'https://api.resend.com', isBatch ? '/emails/batch' : '/emails'),
      headers: {
        authorization: `Bearer ${this.settings.apiKey}`,
        'content-type': 'application/json',
        // The body holds each mail's id. Since one key never meets two bodies, no retry can be refused with 409.
        'idempotency-key': createHash('sha256').update(body).digest('base64url'),
        ...(isBatch && { 'x-batch-validation': 'permissive' }),
      },
      body,
    };
  }
}

function judge(reply: HttpReply): ReplyMeaning {
  if (reply.status < 300) return { kind: 'sent' };
  const name = String(replyFields(reply).name);
  if (name === 'concurrent_idempotent_requests') return { kind: 'retry' };
  if (name.endsWith('_quota_exceeded') || name === 'invalid_from_address') return { kind: 'setup' };
  // Its limit counts requests, so the cure is to wait: fewer mails a second would only make the batches smaller.
  if (reply.status === 429)
    return { kind: 'retry', about: 'rate', waitMs: Number(reply.headers['retry-after']) * 1000 || 1000 };
  // Only a callback can say that a mailbox is gone: 404 and 410 mean a wrong API address.
  const verdict = byStatus(reply.status, { 404: 'setup', 410: 'setup' });
  return verdict.kind === 'refused' ? { kind: 'refused', unclear: 'message' } : verdict;
}

/** Whether Resend may have taken the mails without saying so. */
function isFateUnknown({ outcome, reply }: Exchange): boolean {
  if (outcome.kind !== 'retry') return false;
  return reply ? reply.status !== 429 : !outcome.providerDown;
}
