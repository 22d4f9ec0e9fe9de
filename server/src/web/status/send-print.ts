import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Encoding, Print } from '../../page/editions/press.ts';

/** A cache asks again each time, and may give its last answer for a day while Belfry gives none. */
const CACHE_CONTROL = 'public, max-age=0, stale-if-error=86400';

const accepts: [Encoding, RegExp][] = [
  ['br', /\bbr\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i],
  ['gzip', /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i],
];

/** What a route returns for a file of an edition: its body, or 304 if the visitor has it. */
export async function sendPrint(
  { headers }: FastifyRequest,
  reply: FastifyReply,
  print: Print,
  variesByLanguage: boolean,
): Promise<FastifyReply | Buffer> {
  reply
    .headers(print.headers)
    .header('etag', print.etag)
    .header('cache-control', CACHE_CONTROL)
    .header('vary', variesByLanguage ? 'accept-encoding, accept-language' : 'accept-encoding');
  if (headers['if-none-match']?.includes(print.etag.slice('W/'.length))) return reply.code(304).send();

  const accepted = print.isText && headers['accept-encoding'];
  const [encoding] = (accepted && accepts.find(([, pattern]) => pattern.test(accepted))) || [];
  if (encoding) reply.header('content-encoding', encoding);
  reply.type(print.type);
  return encoding ? print.encoded(encoding) : print.body;
}
