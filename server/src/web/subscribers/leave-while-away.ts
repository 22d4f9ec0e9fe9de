import type { FastifyReply, FastifyRequest } from 'fastify';
import { readDatedLink } from '../../audience/subscribers/links.ts';
import { type Decision, keepForLater } from '../../ledger/journal.ts';
import { Shelf } from '../../page/editions/shelf.ts';
import { html } from '../../page/render/html.ts';
import { isDatabaseAway } from '../../platform/database-away.ts';
import type { Services } from '../../platform/services.ts';
import { isSubmitted, say, show, visitOf } from './frame.ts';

/** A route's error handler, with which its link still opts out while the database is away. */
export function optOutWhileAway<Request extends FastifyRequest>(
  services: Services,
  decisionOf: (request: Request) => Decision | null | Promise<Decision | null>,
): (error: Error, request: Request, reply: FastifyReply) => unknown {
  // Fastify awaits an error handler, though its types do not say so.
  return async (error, request, reply) => {
    const decision = isDatabaseAway(error) && (await decisionOf(request));
    if (!decision) throw error;
    const visit = visitOf({ services, request, reply: reply.code(200) }, null);
    const { words } = visit;
    if (!isSubmitted(visit)) {
      const form = html`<p>${words.away.ask}</p>
        <form method="post">
          <button name="List-Unsubscribe" value="One-Click">${words.unsubscribe}</button>
        </form>`;
      return show(visit, words.unsubscribe, form);
    }

    await keepForLater(services, decision).catch((failure: Error) => {
      services.log.error({ cause: failure.message }, 'journal_not_written');
      throw error;
    });
    return say(visit, words.unsubscribed, words.away.optOutKept);
  };
}

/** The 7-day link is signed with its project's id, which the page's last edition knows. */
export async function optOutOfRequestedLink(
  services: Services,
  { slug, token }: { slug: string; token: string },
): Promise<Decision | null> {
  const project = (await Shelf.of(services.settings, slug))?.label;
  const link = project && readDatedLink(services, project, 'unsubscribe', token);
  if (!link || link.expired) return null;
  return { kind: 'unsubscribeAddress', fingerprints: [link.subject], projectId: project.id };
}
