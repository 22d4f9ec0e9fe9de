import type { FastifyInstance, FastifyReply } from 'fastify';
import {
  accountUrl,
  allKinds,
  type MemberLink,
  optOutOfMemberLink,
  readMemberLink,
  turnOff,
} from '../../audience/inbox/links.ts';
import type { NotificationKind } from '../../generated/prisma/enums.ts';
import type { Services } from '../../platform/services.ts';
import { html } from '../../page/render/html.ts';
import { sendNotice, sendPage } from '../page.ts';
import { acceptOneClick } from './one-click.ts';
import { optOutWhileAway } from '../subscribers/leave-while-away.ts';

const labels: Record<NotificationKind, string> = {
  ASSIGNED: 'Incidents assigned to you',
  MENTIONED: 'Mentions of you',
  COMMENT: 'Comments on incidents that you watch',
  WATCHED: 'Changes to incidents that you watch',
  STATUS: 'Project status events',
  TROUBLE: 'Delivery trouble',
  REMINDER: 'Reminders to post an update',
  PROPOSAL: 'Proposals that wait for you',
};

/** The link in mail to members. Opening it only asks, and a POST applies at once (RFC 8058). */
export function memberMailRoutes(app: FastifyInstance, services: Services): void {
  acceptOneClick(app);

  app.route<{ Params: { token: string }; Body?: { pause?: string } | null }>({
    method: ['GET', 'POST'],
    url: '/hooks/member-mail/:token',
    errorHandler: optOutWhileAway(services, ({ params, body }) =>
      optOutOfMemberLink(services, params.token, { everyKind: Boolean(body?.pause) }),
    ),
    async handler({ method, params, body }, reply) {
      const link = await readMemberLink(services, params.token);
      if (!link)
        return sendNotice(reply.code(404), 'This link is not valid', 'Copy the whole link from the message.');
      if (method !== 'POST') return sendState(services, reply, link);

      await turnOff(services, link, body?.pause ? allKinds : link.stillOn);
      return sendState(services, reply, (await readMemberLink(services, params.token)) ?? link);
    },
  });
}

function sendState(services: Services, reply: FastifyReply, link: MemberLink): FastifyReply {
  const { projects, stillOn, getsMail } = link;
  const from = projects.length === 1 ? projects[0]!.name : 'your projects';
  const asks = stillOn.length > 0;
  const done = getsMail ? `This mail from ${from} is turned off` : `All mail from ${from} is turned off`;
  const title = asks ? 'Turn this mail off?' : done;
  const kinds = html`<p>Turning it off ends your mail from ${from} about:</p>
    <ul>
      ${stillOn.map((kind) => html`<li>${labels[kind]}</li>`)}
    </ul>`;
  const body = html`<div class="card">
    <h1>${title}</h1>
    ${asks && kinds}
    <p>
      Notifications still reach your inbox in the console. There you can turn mail back on, or pause it for
      all projects.
    </p>
    <form method="post" class="actions">
      ${asks && html`<button name="List-Unsubscribe" value="One-Click">Turn off</button>`}
      ${getsMail && html`<button class="secondary" name="pause" value="yes">Turn off all from ${from}</button>`}
      <a href="${accountUrl(services)}">Manage notifications</a>
    </form>
  </div>`;
  return sendPage(reply, { title, body });
}
