import { type IncomingMessage, request } from 'node:http';
import { unescape } from 'node:querystring';
import type { Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { HttpError } from '../../../platform/http/error.ts';
import { BadAnswer, type Run } from './kind.ts';
import { endpointOf } from './request-settings.ts';
import { connectSecurely } from './tls.ts';

const MAX_REDIRECTS = 10;
const MAX_BODY_BYTES = 10_000_000;
const MAX_HEADER_BYTES = 128 * 1024;
const REDIRECTS = [301, 302, 303, 307, 308];

const decoders = new Map<string | undefined, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

export interface Question {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body: string | null;
  caCertificate: string | null;
  /** What plain HTTP must not carry across a public network. */
  confidential: string[];
}

/** Follows redirects, except those with a status that is `awaited`. Each hop has a guarded connection of its own. */
export async function ask(first: Question, run: Run, awaited: number[] = []): Promise<IncomingMessage> {
  let question = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const reply = await send(question, run);
    const status = reply.statusCode!;
    const { location } = reply.headers;
    if (!location || !REDIRECTS.includes(status) || awaited.includes(status)) return reply;
    reply.destroy();
    question = redirected(question, status, location);
  }
  throw new BadAnswer(`It redirects more than ${MAX_REDIRECTS} times.`);
}

function redirected(question: Question, status: number, location: string): Question {
  const url = URL.parse(location, question.url.href);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new BadAnswer('It redirects to something that is not a web address.');
  const becomesGet = status === 303 ? question.method !== 'HEAD' : status < 303 && question.method === 'POST';
  const next = { ...question, url, ...(becomesGet && { method: 'GET', body: null }) };
  if (url.origin === question.url.origin) return next;
  if (next.body !== null)
    throw new HttpError(
      'forbidden',
      'It redirects to another origin, to which Belfry does not send the body.',
    );
  return { ...next, headers: {} };
}

async function send(
  { url, method, headers, body, caCertificate, confidential }: Question,
  run: Run,
): Promise<IncomingMessage> {
  // A redirect may repeat a secret in its URL.
  const sent = [url.search, unescape(url.search), ...Object.values(headers), body ?? ''];
  const endpoint = endpointOf(
    url,
    confidential.some((secret) => sent.some((text) => text.includes(secret))),
  );
  const socket =
    url.protocol === 'http:'
      ? await run.http.connect(endpoint, run.signal)
      : await connectSecurely(endpoint, caCertificate, run);
  const usual = { host: url.host, 'user-agent': 'Belfry', accept: '*/*', 'accept-encoding': 'gzip, br' };
  const length = body !== null && { 'content-length': Buffer.byteLength(body) };
  return new Promise((resolve, reject) => {
    request({
      createConnection: () => socket,
      method,
      path: url.pathname + url.search,
      headers: { ...usual, ...headers, ...length },
      maxHeaderSize: MAX_HEADER_BYTES,
    })
      .on('response', resolve)
      .on('error', reject)
      .on('close', () => reject(new BadAnswer('The connection closed before an answer.')))
      .end(body ?? undefined);
  });
}

/** Reads a body to its end. The limit is on its unpacked size. Unless it is `wanted`, none of it is kept. */
export async function readBody(reply: IncomingMessage, wanted = true): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  async function take(body: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new RangeError();
      if (wanted) chunks.push(chunk);
    }
  }
  const decoder = decoders.get(reply.headers['content-encoding']?.toLowerCase());
  await (decoder ? pipeline(reply, decoder(), take) : take(reply)).catch((error: NodeJS.ErrnoException) => {
    // The reply to HEAD names an encoding, but has nothing to unpack.
    if (reply.complete && !reply.readableDidRead) return;
    if (size > MAX_BODY_BYTES) throw new BadAnswer(`The reply is longer than ${MAX_BODY_BYTES / 1e6} MB.`);
    throw new BadAnswer(`The reply is damaged or incomplete (${error.code}).`);
  });
  return wanted ? textDecoderFor(reply).decode(Buffer.concat(chunks)) : '';
}

function textDecoderFor({ headers }: IncomingMessage): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(headers['content-type'] ?? '')?.[1]);
  } catch {
    return new TextDecoder();
  }
}

/** Undefined if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
