import type { FastifyInstance, FastifyReply } from 'fastify';
import { accountUrl, type MemberLink, readMemberLink, turnOff } from '../../audience/members/links.ts';
import { changePreferences } from '../../audience/members/preferences.ts';
import type { NotificationKind } from '../../generated/prisma/enums.ts';
import type { Services } from '../../platform/services.ts';
import { html, type Html, sendNotice, sendPage } from '../page.ts';
import { acceptOneClick } from './one-click.ts';

const labels: Record<NotificationKind, string> = {
  ASSIGNED: 'Incidents assigned to you',
  MENTIONED: 'Mentions of you',
  COMMENT: 'Comments on incidents that you watch',
  WATCHED: 'Changes to incidents that you watch',
  STATUS: 'Project status events',
  TROUBLE: 'Delivery trouble',
};

/** The link in mail to members. Opening it only asks, and a POST applies at once (RFC 8058). */
export function memberMailRoutes(app: FastifyInstance, services: Services): void {
  acceptOneClick(app);

  app.route<{ Params: { token: string }; Body?: { pause?: string } | null }>({
    method: ['GET', 'POST'],
    url: '/hooks/member-mail/:token',
    async handler({ method, params, body }, reply) {
      const link = await readMemberLink(services, params.token);
      if (!link)
        return sendNotice(reply.code(404), 'This link is not valid', 'Copy the whole link from the message.');
      if (method !== 'POST') return sendState(services, reply, link);

      if (body?.pause) await changePreferences(services, link.member.id, { paused: true });
      else await turnOff(services, link);
      return sendState(services, reply, (await readMemberLink(services, params.token)) ?? link);
    },
  });
}

function sendState(services: Services, reply: FastifyReply, link: MemberLink): FastifyReply {
  const { paused } = link.preferences;
  const asks = link.stillOn.length > 0;
  const title = paused ? 'All your mail is paused' : asks ? 'Turn this mail off?' : 'This mail is turned off';
  const body = html`<div class="card">
    <h1>${title}</h1>
    ${asks && listOf(link.stillOn)}
    <p>Notifications still reach your inbox in the console.</p>
    <form method="post" class="actions">
      ${asks && html`<button name="List-Unsubscribe" value="One-Click">Turn off</button>`}
      ${!paused && html`<button class="secondary" name="pause" value="yes">Pause all</button>`}
      <a href="${accountUrl(services)}">Manage notifications</a>
    </form>
  </div>`;
  return sendPage(reply, { title, body });
}

function listOf(kinds: NotificationKind[]): Html {
  return html`<p>Turning it off ends your mail, from every project, about:</p>
    <ul>
      ${kinds.map((kind) => html`<li>${labels[kind]}</li>`)}
    </ul>`;
}
