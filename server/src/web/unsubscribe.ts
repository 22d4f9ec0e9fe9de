import type { FastifyInstance } from 'fastify';
import { unsubscribe } from '../audience/subscribers/leave.ts';
import { subscriberOfToken } from '../audience/subscribers/links.ts';
import type { Services } from '../platform/services.ts';
import { html, sendNotice, sendPage } from './page.ts';

/** Opening the link only asks, since mail scanners open every link. A POST applies at once (RFC 8058). */
export function unsubscribeRoutes(app: FastifyInstance, services: Services): void {
  // The token says everything. Mail programs post the one-click body in either of two encodings.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16_384 }, (_request, _body, done) =>
    done(null),
  );

  app.route<{ Params: { token: string } }>({
    method: ['GET', 'POST'],
    url: '/hooks/unsubscribe/:token',
    async handler(request, reply) {
      const subscriber = await subscriberOfToken(services, request.params.token);
      if (subscriber === 'invalid') {
        return sendNotice(reply.code(404), 'This link is not valid', 'Copy the whole link from the message.');
      }
      if (subscriber !== 'removed' && subscriber.state !== 'UNSUBSCRIBED') {
        if (request.method !== 'POST') {
          const title = `Unsubscribe from ${subscriber.project.name}?`;
          const body = html`<div class="card">
            <h1>${title}</h1>
            <p>${subscriber.recipient.address} will get no more status messages.</p>
            <form method="post"><button name="List-Unsubscribe" value="One-Click">Unsubscribe</button></form>
          </div>`;
          return sendPage(reply, { title, body });
        }
        await unsubscribe(services, subscriber.id);
      }
      return sendNotice(
        reply,
        'You are unsubscribed',
        'You will get no more messages, and your address is erased.',
      );
    },
  });
}
