import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { HttpClient, HttpReply } from '../../platform/http/client.ts';
import { HttpError } from '../../platform/http/error.ts';

/** Statuspage allows a key one request a second. */
const PACE_MS = 1000;
const PAGE_SIZE = 100;
/** Waits are counted in paces, and double up to this. */
const LONGEST_WAIT = 60;
const LONGEST_RETRY_AFTER_S = 600;
const TRIES = { throttled: 20, failing: 5 };

/** Why an import cannot go on, in words for the admin. */
export class ImportError extends Error {}

export interface ClientOptions {
  /** Ends in `/pages/ID` or in `/api/v2`. */
  baseUrl: string;
  apiKey?: string;
  paceMs?: number;
  signal?: AbortSignal;
}

export interface List {
  path: string;
  /** What this list calls the size of a page. */
  size: 'limit' | 'per_page';
  query?: Record<string, string>;
}

export type Item = { id?: unknown };
export const items = z.array(z.looseObject({ id: z.unknown() }));

/** Reads from Statuspage, one request at a time. */
export class StatuspageClient {
  private readonly paceMs: number;
  private notBefore = 0;

  constructor(
    private readonly http: HttpClient,
    private readonly options: ClientOptions,
  ) {
    this.paceMs = options.paceMs ?? PACE_MS;
  }

  async get<Answer>(path: string, schema: z.ZodType<Answer>): Promise<Answer> {
    const reply = await this.patiently(path);
    if (reply.status !== 200) throw new ImportError(this.explain(reply.status, path));
    try {
      return schema.parse(JSON.parse(reply.body));
    } catch {
      throw new ImportError(`The answer for ${named(path)} is not Statuspage's JSON. Check the URL.`);
    }
  }

  async isGone(path: string): Promise<boolean> {
    return (await this.patiently(path)).status === 404;
  }

  /**
   * Some lists count their pages from 0, some from 1, and the description does not always say which. So the first
   * page is asked for without a number and the next as 1, and whatever the page before had is dropped.
   */
  async *pages({ path, size, query }: List, from = 0): AsyncGenerator<{ page: number; items: Item[] }> {
    let before = new Set<unknown>();
    for (let page = from; ; page++) {
      const search = new URLSearchParams({ ...query, [size]: String(PAGE_SIZE) });
      if (page > 0) search.set('page', String(page));
      const all = await this.get(`${path}?${search.toString()}`, items);
      const fresh = all.filter(({ id }) => !before.has(id));
      if (fresh.length > 0) yield { page, items: fresh };
      if (all.length < PAGE_SIZE) return;
      if (fresh.length === 0 && page > 1) throw new ImportError(`Every page of ${path} is the same.`);
      before = new Set(all.map(({ id }) => id));
    }
  }

  private async patiently(path: string): Promise<HttpReply> {
    for (let tries = 1; ; tries++) {
      const reply = await this.request(path);
      const isBroken = reply instanceof HttpError;
      const isThrottled = !isBroken && [420, 429].includes(reply.status);
      const mayPass = isBroken ? reply.reason !== 'forbidden' : isThrottled || reply.status >= 500;
      if (!mayPass || tries >= TRIES[isThrottled ? 'throttled' : 'failing']) {
        if (isBroken) throw new ImportError(`Statuspage cannot be reached. ${reply.message}`);
        return reply;
      }
      const askedS = isBroken ? 0 : Number(reply.headers['retry-after']) || 0;
      const backOff = Math.min(2 ** tries, LONGEST_WAIT) * this.paceMs;
      this.notBefore = performance.now() + Math.max(backOff, Math.min(askedS, LONGEST_RETRY_AFTER_S) * 1000);
    }
  }

  private async request(path: string): Promise<HttpReply | HttpError> {
    const { baseUrl, apiKey, signal } = this.options;
    signal?.throwIfAborted();
    // A timer may fire a moment early.
    for (let waitMs; (waitMs = this.notBefore - performance.now()) > 0;)
      await sleep(waitMs, null, { signal });
    try {
      return await this.http.request({
        url: baseUrl + path,
        method: 'GET',
        headers: { accept: 'application/json', ...(apiKey && { authorization: `OAuth ${apiKey}` }) },
        timeoutMs: 60_000,
        maxReplyBytes: 64 * 1024 * 1024,
      });
    } catch (error) {
      if (error instanceof HttpError) return error;
      throw error;
    } finally {
      // Counted from the answer, so that no delay on the way brings two requests closer together.
      this.notBefore = performance.now() + this.paceMs;
    }
  }

  private explain(status: number, path: string): string {
    const hasKey = Boolean(this.options.apiKey);
    if (!hasKey && (status === 401 || status === 403))
      return 'This page is not public. Import it with its id and an API key.';
    if (status === 401) return 'Statuspage does not accept this API key.';
    if (status === 403) return `This API key may not read ${named(path)}.`;
    if (status === 404)
      return `Statuspage cannot find ${named(path)}. Check the URL${hasKey ? " and the page's id" : ''}.`;
    if (status >= 300 && status < 400) return 'This URL redirects. Give the one that it leads to.';
    return `Statuspage answers ${status} for ${named(path)}. Run the import again later.`;
  }
}

function named(path: string): string {
  return path.split('?')[0] || 'the page';
}
