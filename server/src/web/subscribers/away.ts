import type { FastifyReply } from 'fastify';
import { html } from '../../page/render/html.ts';
import { show, type Visit, visitOf } from './frame.ts';

export const RETRY_AFTER = { 'retry-after': '30' };

/** The answer to a form or hook that needs the database while it is away. Senders try a 503 again. */
export async function sayAway(
  asked: Pick<Visit, 'services' | 'request' | 'reply'>,
  cause: Error,
): Promise<FastifyReply> {
  const { services, request, reply } = asked;
  services.log.warn({ cause: cause.message, route: request.routeOptions.url }, 'http_unavailable');
  const visit = visitOf(asked, null);
  const { title, tryAgain, optOutsWork } = visit.words.away;
  reply.code(503).headers(RETRY_AFTER);
  if (request.headers['content-type']?.includes('json')) return reply.send({ error: tryAgain });
  return show(
    visit,
    title,
    html`<p>${tryAgain}</p>
      <p>${optOutsWork}</p>`,
  );
}
