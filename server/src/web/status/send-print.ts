import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Encoding, Print } from '../../page/editions/print.ts';
import { CACHE_CONTROL, forAnySite } from '../../page/render/file.ts';

/** A viewer has a page of their own at the same address, so no cache may answer them with a stranger's. */
const VARY = 'accept-encoding, authorization, cookie';

const accepts: [Encoding, RegExp][] = [
  ['br', /\bbr\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i],
  ['gzip', /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i],
];

/** What a route returns for a file of an edition: its body, or 304 if the visitor has it. */
export async function sendPrint(
  request: FastifyRequest,
  reply: FastifyReply,
  print: Print,
  variesByLanguage: boolean,
): Promise<FastifyReply | Buffer> {
  reply
    .headers(print.headers)
    .header('etag', print.etag)
    .header('cache-control', CACHE_CONTROL)
    .header('vary', variesByLanguage ? `${VARY}, accept-language` : VARY);
  if (request.headers['if-none-match']?.includes(print.etag.slice('W/'.length)))
    return reply.code(304).send();
  return bodyOf(request, reply, print);
}

/** The same for a viewer's own file, which nobody may keep. Other sites read it only with a feed token. */
export function sendPersonalPrint(
  request: FastifyRequest,
  reply: FastifyReply,
  print: Print,
  isByToken: boolean,
): Buffer | Promise<Buffer> {
  const headers = Object.entries(print.headers).filter(([name]) => isByToken || !(name in forAnySite));
  reply.headers({
    ...Object.fromEntries(headers),
    'cache-control': 'private, no-store',
    'x-robots-tag': 'noindex',
  });
  return bodyOf(request, reply, print);
}

function bodyOf({ headers }: FastifyRequest, reply: FastifyReply, print: Print): Buffer | Promise<Buffer> {
  const accepted = print.isText && headers['accept-encoding'];
  const [encoding] = (accepted && accepts.find(([, pattern]) => pattern.test(accepted))) || [];
  if (encoding) reply.header('content-encoding', encoding);
  reply.type(print.type);
  return encoding ? print.encoded(encoding) : print.body;
}
