import type { FastifyInstance, FastifyReply } from 'fastify';
import {
  leaveLists,
  optOutOfListLink,
  recipientOfToken,
  rejoinLists,
} from '../../audience/destinations/lists.ts';
import type { Services } from '../../platform/services.ts';
import { html } from '../../page/render/html.ts';
import { isSubmitted, type ProjectVisit, sayInvalidLink, show, visitOf } from '../subscribers/frame.ts';
import { acceptOneClick } from './one-click.ts';
import { optOutWhileAway } from '../subscribers/leave-while-away.ts';

/** The link in mail to e-mail lists and extra addresses. Opening it only asks, and a POST applies at once (RFC 8058). */
export function listUnsubscribeRoutes(app: FastifyInstance, services: Services): void {
  acceptOneClick(app);

  app.route<{ Params: { token: string }; Body?: { rejoin?: string } | null }>({
    method: ['GET', 'POST'],
    url: '/hooks/lists/:token',
    errorHandler: optOutWhileAway(services, ({ params, body }) =>
      body?.rejoin ? null : optOutOfListLink(services, params.token),
    ),
    async handler(request, reply) {
      const recipient = await recipientOfToken(services, request.params.token);
      if (!recipient) return sayInvalidLink(visitOf({ services, request, reply }, null));
      const visit = visitOf({ services, request, reply }, recipient.project);
      if (!isSubmitted(visit)) return sendState(visit, recipient.hasLeft);

      const hasLeft = !request.body?.rejoin;
      await (hasLeft ? leaveLists : rejoinLists)(services, recipient);
      return sendState(visit, hasLeft);
    },
  });
}

function sendState(visit: ProjectVisit, hasLeft: boolean): Promise<FastifyReply> {
  const { project, words } = visit;
  const scope = html`<p>${words.lists.scope(project.name)}</p>`;
  if (hasLeft) {
    // Away from where "Unsubscribe" was, so that a double click cannot undo it.
    const rejoin = html`<form method="post" class="aside">
      <button name="rejoin" value="yes">${words.lists.rejoin}</button>
    </form>`;
    return show(visit, words.unsubscribed, scope, rejoin);
  }
  return show(
    visit,
    words.lists.title(project.name),
    html`${scope}
      <form method="post">
        <button name="List-Unsubscribe" value="One-Click">${words.unsubscribe}</button>
      </form>`,
  );
}
