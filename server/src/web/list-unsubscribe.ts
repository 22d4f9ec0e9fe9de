import type { FastifyInstance, FastifyReply } from 'fastify';
import {
  leaveLists,
  type ListedRecipient,
  recipientOfToken,
  rejoinLists,
} from '../audience/destinations/lists.ts';
import type { Services } from '../platform/services.ts';
import { acceptOneClick } from './one-click.ts';
import { html, sendNotice, sendPage } from './page.ts';

/** The link in mail to e-mail lists and extra addresses. Opening it only asks, and a POST applies at once (RFC 8058). */
export function listUnsubscribeRoutes(app: FastifyInstance, services: Services): void {
  acceptOneClick(app);

  app.route<{ Params: { token: string }; Body?: { rejoin?: string } | null }>({
    method: ['GET', 'POST'],
    url: '/hooks/lists/:token',
    async handler(request, reply) {
      const recipient = await recipientOfToken(services, request.params.token);
      if (!recipient)
        return sendNotice(reply.code(404), 'This link is not valid', 'Copy the whole link from the message.');
      if (request.method !== 'POST') return sendState(reply, recipient);

      const hasLeft = !request.body?.rejoin;
      await (hasLeft ? leaveLists : rejoinLists)(services, recipient.id);
      return sendState(reply, { ...recipient, hasLeft });
    },
  });
}

function sendState(reply: FastifyReply, { project, hasLeft }: ListedRecipient): FastifyReply {
  const title = hasLeft ? 'You are unsubscribed' : `You are on a mailing list of ${project.name}`;
  const button = hasLeft
    ? html`<button name="rejoin" value="yes">Get this mail again</button>`
    : html`<button name="List-Unsubscribe" value="One-Click">Unsubscribe</button>`;
  const body = html`<div class="card">
    <h1>${title}</h1>
    <p>
      This concerns every list that the team of ${project.name} has put this address on. A subscription or an
      account of your own is not affected.
    </p>
    <form method="post">${button}</form>
  </div>`;
  return sendPage(reply, { title, body });
}
