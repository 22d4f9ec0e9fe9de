import { unescape } from 'node:querystring';
import { cut } from '../platform/cut.ts';
import type { HttpReply, HttpRequest } from '../platform/http/client.ts';
import { withoutTerminalCodes } from '../platform/terminal-codes.ts';

const MAX_LENGTH = 300;
/** Shorter parts of a URL are words such as "api" and "hooks". */
const SHORTEST_SECRET = 6;

/** A failed reply in a line. Servers echo what they were sent, as in "Cannot POST /hooks/…", so that is taken out. */
export function replyDetail(reply: HttpReply, request: HttpRequest, secrets: string[]): string {
  if (reply.status >= 300 && reply.status < 400) return `HTTP ${reply.status}: redirects are not followed.`;
  const { hostname, pathname, search, searchParams } = new URL(request.url);
  const sent = [hostname, pathname + search, pathname, ...pathname.split('/'), ...searchParams.values()];
  const credentials = request.headers?.authorization?.split(/[ ,]/) ?? [];
  const answer = redacted(reply.body, [...secrets, ...sent, ...credentials]);
  return answer ? `HTTP ${reply.status}: ${answer}` : `HTTP ${reply.status}`;
}

/** Another program's words as one short line, without URLs or any spelling of `secrets`. */
export function redacted(words: string, secrets: string[]): string {
  const spellings = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      unescape(secret),
      encodeURIComponent(secret),
      secret.replaceAll('/', '\\/'),
    ])
    .sort((a, b) => b.length - a.length);
  const withoutSecrets = spellings
    .reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), withoutTerminalCodes(words))
    // A token may be only part of what was sent, as in Telegram's /botTOKEN.
    .replace(/[\w-]{12,}/g, (word) =>
      spellings.some((secret) => secret.includes(word)) ? '[hidden]' : word,
    );
  const oneLine = withoutSecrets
    .replace(/https?:\\?\/[^\s"'<>]*/gi, '[hidden]')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return cut(oneLine.trim(), MAX_LENGTH);
}
