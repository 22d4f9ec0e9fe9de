import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { connect, isIP, isIPv4, type LookupFunction, type Socket } from 'node:net';
import { Agent, type Dispatcher } from 'undici';
import { AddressPolicy, whyUnusable } from './address-policy.ts';
import { HttpError } from './error.ts';
import { type Lookup, systemLookup, unqueuedLookup } from './lookup.ts';

export type { Lookup };

const TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 64 * 1024;
/** Node's own 250 ms would give up on each address of a distant host. */
const NEXT_ADDRESS_AFTER_MS = 2000;
const NOT_A_URL = 'This is not a URL. It must start with https://.';

export const EXPOSES_SECRETS =
  'This would send a secret unencrypted, beyond the networks that the operator has opened. Use HTTPS, or allow secrets over plain HTTP.';

export interface HttpRequest {
  url: string;
  /** POST unless given. */
  method?: string;
  /** With names in lower case. */
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** For the whole exchange, from resolving the host to the reply's last byte. */
  timeoutMs?: number;
  maxReplyBytes?: number;
}

export interface HttpReply {
  status: number;
  headers: IncomingHttpHeaders;
  /** As much as arrived within the limits of time and size. */
  body: string;
}

export interface Endpoint {
  /** A name, or an address without brackets. */
  host: string;
  port: number;
  /** Secrets would travel unencrypted, which only opened networks may be sent. */
  exposesSecrets?: boolean;
}

/** The one way to call a URL that a user or visitor supplied. It follows no redirect. */
export class HttpClient {
  private readonly policy: AddressPolicy;
  private readonly lookup: Lookup;
  private readonly endpointLookup: Lookup;
  private readonly https: Agent;
  private readonly http: Agent;

  constructor({ allowPrivate, lookup }: { allowPrivate: string[]; lookup?: Lookup }) {
    this.policy = new AddressPolicy(allowPrivate);
    this.lookup = lookup ?? systemLookup;
    this.endpointLookup = lookup ?? unqueuedLookup();
    this.https = guardedAgent(this.policy, this.lookup, true);
    this.http = guardedAgent(this.policy, this.lookup, false);
  }

  /** For saving a URL: why it can never be used, or null. */
  refusal(url: string): string | null {
    const parsed = URL.parse(url);
    return parsed ? this.policy.refusal(parsed) : NOT_A_URL;
  }

  /** The same guard for another protocol: a checked address of the host, to connect to in place of its name. */
  async addressOf(host: string): Promise<string> {
    const usable = this.policy.usable(isIP(host) ? [host] : await this.lookup(host), true);
    const address = usable.find(isIPv4) ?? usable[0];
    if (!address) throw new HttpError('forbidden', whyUnusable(true));
    return address;
  }

  /** For saving an endpoint: why it cannot be used as its host resolves now, or null. */
  async endpointRefusal({ host, exposesSecrets }: Endpoint): Promise<string | null> {
    const addresses = isIP(host) ? [host] : await this.endpointLookup(host).catch(() => null);
    if (!addresses || this.policy.usable(addresses, !exposesSecrets).length > 0) return null;
    return this.policy.usable(addresses, true).length > 0 ? EXPOSES_SECRETS : whyUnusable(true);
  }

  /** A connection of the caller's own, under the same guard. The signal destroys it, also once it is open. */
  async connect({ host, port, exposesSecrets }: Endpoint, signal: AbortSignal): Promise<Socket> {
    const why = exposesSecrets ? EXPOSES_SECRETS : whyUnusable(true);
    if (isIP(host) && this.policy.usable([host], !exposesSecrets).length === 0)
      throw new HttpError('forbidden', why);
    const socket = connect({
      host,
      port,
      signal,
      lookup: guardedLookup(this.policy, this.endpointLookup, !exposesSecrets, why),
      noDelay: true,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
    });
    // An error that comes when nobody reads any more must not end the process.
    socket.on('error', () => undefined);
    await once(socket, 'connect');
    return socket;
  }

  /** Resolves with any status, and rejects with an `HttpError` when none came. */
  request(request: HttpRequest): Promise<HttpReply> {
    return new Promise((resolve, reject) => {
      const url = URL.parse(request.url);
      if (!url) throw new HttpError('forbidden', NOT_A_URL);
      // An address literal is never looked up, so the agents' guard would not see it.
      const refusal = this.policy.refusal(url);
      if (refusal) throw new HttpError('forbidden', refusal);

      (url.protocol === 'https:' ? this.https : this.http).dispatch(
        {
          origin: url.origin,
          path: url.pathname + url.search,
          method: request.method ?? 'POST',
          headers: Object.assign({ 'user-agent': 'Belfry' }, request.headers),
          body: request.body,
        },
        new ReplyReader(request, resolve, reject),
      );
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.https.destroy(), this.http.destroy()]);
  }
}

/** The socket connects to the very addresses that were checked, so a second DNS answer cannot differ. */
function guardedLookup(
  policy: AddressPolicy,
  lookup: Lookup,
  isHttps: boolean,
  why = whyUnusable(isHttps),
): LookupFunction {
  return (hostname, _options, callback) => {
    lookup(hostname)
      .then((addresses) => {
        const usable = policy.usable(addresses, isHttps);
        if (usable.length === 0) throw new HttpError('forbidden', why);
        return usable.map((address) => ({ address, family: isIP(address) }));
      })
      .then(
        (usable) => callback(null, usable),
        (error: Error) => callback(error, []),
      );
  };
}

function guardedAgent(policy: AddressPolicy, lookup: Lookup, isHttps: boolean): Agent {
  // With `autoSelectFamily`, Node asks for a list of addresses and tries each.
  return new Agent({
    connect: { lookup: guardedLookup(policy, lookup, isHttps), autoSelectFamily: true },
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

/** Reads one reply under one deadline. A status, once it has come, stands whatever happens to the body. */
class ReplyReader implements Dispatcher.DispatchHandler {
  private readonly deadline: NodeJS.Timeout;
  private readonly chunks: Buffer[] = [];
  private room: number;
  private controller?: Dispatcher.DispatchController;
  private reply?: HttpReply;
  private timeout?: HttpError;

  constructor(
    { timeoutMs = TIMEOUT_MS, maxReplyBytes = MAX_REPLY_BYTES }: HttpRequest,
    private readonly resolve: (reply: HttpReply) => void,
    private readonly reject: (error: HttpError) => void,
  ) {
    this.room = maxReplyBytes;
    this.deadline = setTimeout(() => {
      const reason = this.controller ? 'unanswered' : 'unreachable';
      this.timeout = new HttpError(reason, `No answer within ${timeoutMs / 1000} s.`);
      if (this.controller) this.controller.abort(this.timeout);
      else reject(this.timeout);
    }, timeoutMs);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.controller = controller;
    // The caller has given up, and may have sent something newer since.
    if (this.timeout) controller.abort(this.timeout);
  }

  onResponseStart(_controller: unknown, status: number, headers: IncomingHttpHeaders): void {
    if (status >= 200) this.reply = { status, headers, body: '' };
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    this.chunks.push(chunk.subarray(0, this.room));
    this.room -= chunk.length;
    if (this.room < 0) controller.abort(new Error('The reply is too long.'));
  }

  onResponseEnd(): void {
    clearTimeout(this.deadline);
    if (!this.reply) return;
    if (this.chunks.length > 0) this.reply.body = Buffer.concat(this.chunks).toString();
    this.resolve(this.reply);
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.onResponseEnd();
    if (!this.reply) this.reject(HttpError.from(error, this.controller !== undefined));
  }
}
