import cookie from '@fastify/cookie';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { hasRole } from '../access/actor.ts';
import { audited } from '../access/audit.ts';
import { authorOf } from '../access/author.ts';
import { finishInstall, projectIdOfState, SLACK_CALLBACK_PATH } from '../audience/destinations/slack.ts';
import { InputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { consoleUrl } from '../platform/urls.ts';
import { authenticate, browserOf } from './credentials.ts';
import { html } from '../page/render/html.ts';
import { sendNotice, sendPage } from './page.ts';

const answer = z.object({ state: z.string().catch(''), code: z.string().catch('') });

/** Where Slack sends an admin back to. Arriving only asks, since a GET changes nothing. */
export async function slackRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(cookie);
  app.route({
    method: ['GET', 'POST'],
    url: SLACK_CALLBACK_PATH,
    async handler(request, reply) {
      const { state, code } = answer.parse(request.query);
      const { sessionToken } = browserOf(services.settings, request, reply);
      const actor = await authenticate(services, request);
      const id = sessionToken && projectIdOfState(services, state, sessionToken);
      const project =
        id &&
        actor &&
        hasRole(actor, id, 'ADMIN') &&
        (await services.db.project.findUnique({ where: { id } }));
      if (!project) {
        const advice = 'It has expired, or was begun in another browser. Start again in the console.';
        return sendNotice(reply.code(403), 'This install cannot be finished', advice);
      }

      const destinations = consoleUrl(services.settings, project, '/destinations');
      // Slack sends no code when the admin cancels.
      if (!code) return reply.redirect(destinations, 303);
      if (request.method !== 'POST') {
        const title = `Connect ${project.name} to Slack?`;
        const body = html`<div class="card">
          <h1>${title}</h1>
          <p>All its Slack bot destinations will post through this install.</p>
          <form method="post"><button>Connect</button></form>
        </div>`;
        return sendPage(reply, { title, body });
      }
      try {
        await audited(
          services,
          (own) => finishInstall(own, project, code),
          () => ({ author: authorOf(actor), action: 'slackConnect', changed: [{ projectId: project.id }] }),
        );
      } catch (error) {
        if (error instanceof InputError)
          return sendNotice(reply.code(400), 'Slack was not connected', error.message);
        throw error;
      }
      return reply.redirect(destinations, 303);
    },
  });
}
