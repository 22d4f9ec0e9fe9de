import type { FastifyInstance, FastifyReply } from 'fastify';
import { unsubscribe } from '../audience/subscribers/leave.ts';
import { subscriberOfToken } from '../audience/subscribers/links.ts';
import type { Services } from '../platform/services.ts';
import { html, type Html, sendPage } from './page.ts';

interface WithToken {
  Params: { token: string };
}

/** Opening the link only asks, since mail scanners open every link. A POST applies at once (RFC 8058). */
export function unsubscribeRoutes(app: FastifyInstance, services: Services): void {
  void app.register((scope, _options, done) => {
    // The token says everything. Mail programs post the one-click body in either of two encodings.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16_384 }, (_request, _body, parsed) =>
      parsed(null),
    );

    scope.route<WithToken>({
      method: ['GET', 'POST'],
      url: '/hooks/unsubscribe/:token',
      async handler(request, reply) {
        const subscriber = await subscriberOfToken(services, request.params.token);
        if (subscriber === 'invalid') {
          return card(
            reply.code(404),
            'This link is not valid',
            html`<p>Copy the whole link from the message.</p>`,
          );
        }
        if (subscriber !== 'removed' && subscriber.state !== 'UNSUBSCRIBED') {
          if (request.method !== 'POST') {
            const question = html`<p>${subscriber.recipient.address} will get no more status messages.</p>
              <form method="post">
                <button name="List-Unsubscribe" value="One-Click">Unsubscribe</button>
              </form>`;
            return card(reply, `Unsubscribe from ${subscriber.project.name}?`, question);
          }
          await unsubscribe(services, subscriber.id);
        }
        return card(
          reply,
          'You are unsubscribed',
          html`<p>You will get no more messages, and your address is erased.</p>`,
        );
      },
    });
    done();
  });
}

function card(reply: FastifyReply, title: string, body: Html): FastifyReply {
  return sendPage(reply, {
    title,
    body: html`<div class="card">
      <h1>${title}</h1>
      ${body}
    </div>`,
  });
}
