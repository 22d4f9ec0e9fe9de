import { createHash } from 'node:crypto';
import type { HttpReply, HttpRequest } from '../platform/http/client.ts';
import { HttpError } from '../platform/http/error.ts';
import { DAY_MS } from '../platform/time.ts';
import type { ChannelTools, Message, Outcome, Transport } from './channel.ts';
import { replyDetail } from './reply-detail.ts';

const MAX_WAIT_MS = DAY_MS;

type WithoutDetail<Each> = Each extends unknown ? Omit<Each, 'detail'> : never;
export type ReplyMeaning = WithoutDetail<Outcome>;

/** How to talk to one provider. */
export interface HttpProtocol {
  /** What a reply means. A `retry` without a wait gets that of `Retry-After`. */
  judge(reply: HttpReply): ReplyMeaning;
  /** A failed reply in words, to be stored in place of its body. */
  explain?(reply: HttpReply): string;
  /** Values to keep out of the stored answer, beside the request's URL and `Authorization`. */
  secrets?: string[];
  /** Each recipient has a host of its own, so a failure to reach one says nothing of the rest. */
  hostPerRecipient?: boolean;
}

/** The `send` of a channel that makes one request a message. */
export function httpSender(
  tools: ChannelTools,
  protocol: HttpProtocol,
  requestFor: (message: Message) => HttpRequest,
): Transport['send'] {
  return neverThrowing(async (message) => exchange(tools, protocol, message, requestFor(message)));
}

/** A message that cannot be put into a request now never can. */
export function neverThrowing(send: Transport['send']): Transport['send'] {
  return (message) =>
    send(message).catch((error: Error) => ({
      kind: 'refused',
      // Only the name: a library's message may quote the keys that it was given.
      detail: `The message could not be prepared (${error.name}).`,
    }));
}

/** Makes one request, and turns whatever comes of it into an Outcome. */
export async function exchange(
  { http, clock }: ChannelTools,
  protocol: HttpProtocol,
  message: Message,
  request: HttpRequest,
): Promise<Outcome> {
  let reply: HttpReply;
  try {
    reply = await http.request(Object.assign({ timeoutMs: message.timeoutMs }, request));
  } catch (error) {
    if (error instanceof HttpError) return outcomeWithoutReply(error, protocol);
    throw error;
  }

  const verdict = protocol.judge(reply);
  if (verdict.kind === 'sent')
    return { kind: 'sent', reference: verdict.reference, detail: `HTTP ${reply.status}` };
  const explained = { ...reply, body: protocol.explain?.(reply) ?? reply.body };
  const detail = replyDetail(explained, request, [...(protocol.secrets ?? []), message.address ?? '']);
  if (verdict.kind !== 'retry') return { ...verdict, detail };
  const waitMs = verdict.waitMs ?? retryAfterMs(reply, clock.now());
  // Only a 3xx or a 4xx says that nothing was done with it.
  const unconfirmed = reply.status >= 500 || reply.status < 300 || undefined;
  return { ...verdict, waitMs: waitMs > 0 ? Math.min(waitMs, MAX_WAIT_MS) : undefined, unconfirmed, detail };
}

function outcomeWithoutReply({ reason, message: detail }: HttpError, protocol: HttpProtocol): Outcome {
  if (reason === 'forbidden') return { kind: protocol.hostPerRecipient ? 'refused' : 'setup', detail };
  if (reason === 'unanswered') return { kind: 'retry', unconfirmed: true, detail };
  if (protocol.hostPerRecipient) return { kind: 'retry', detail };
  return { kind: 'retry', providerDown: true, detail };
}

/** The header holds seconds or a date. NaN without one. */
export function retryAfterMs({ headers }: HttpReply, now: Date): number {
  const value = String(headers['retry-after']);
  return /^[\d.]+$/.test(value) ? Math.ceil(Number(value) * 1000) : Date.parse(value) - now.getTime();
}

/** What a status usually means, but for a provider's own `exceptions`. */
export function byStatus(
  status: number,
  exceptions: Record<number, ReplyMeaning['kind']> = {},
): ReplyMeaning {
  const exception = exceptions[status];
  if (exception) return { kind: exception };
  if (status < 300) return { kind: 'sent' };
  if (status < 400 || status === 401 || status === 403) return { kind: 'setup' };
  if (status === 404 || status === 410) return { kind: 'gone' };
  return { kind: status === 408 || status === 429 || status >= 500 ? 'retry' : 'refused' };
}

export function jsonRequest(url: string, body: object, headers: Record<string, string> = {}): HttpRequest {
  return {
    url,
    headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
    body: JSON.stringify(body),
  };
}

export function formRequest(url: string, fields: Record<string, string>, authorization: string): HttpRequest {
  const headers = { 'content-type': 'application/x-www-form-urlencoded', authorization };
  return { url, headers, body: new URLSearchParams(fields).toString() };
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
}

export function urlBelow(base: string, path: string): string {
  return base.replace(/\/$/, '') + path;
}

/** A reply's JSON fields. A proxy's error page has none. */
export function replyFields({ body }: HttpReply): Record<string, unknown> {
  try {
    return { ...(JSON.parse(body) as object) };
  } catch {
    return {};
  }
}

/** The account is stored in the clear, so it is named by a hash of what identifies it. */
export function rateLimit(identity: string, perSecond?: number): Transport['rateLimit'] {
  return { account: createHash('sha256').update(identity).digest('base64url'), perSecond };
}
