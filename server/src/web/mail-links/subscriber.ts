import type { FastifyInstance } from 'fastify';
import { optOutOfSubscriberLink, subscriberOfToken } from '../../audience/subscribers/links.ts';
import type { Services } from '../../platform/services.ts';
import { sayInvalidLink, visitOf } from '../subscribers/frame.ts';
import { leavePage } from '../subscribers/leave.ts';
import { acceptOneClick } from './one-click.ts';
import { optOutWhileAway } from '../subscribers/leave-while-away.ts';

/** The link in every message to a subscriber, and in its `List-Unsubscribe` header. */
export function unsubscribeRoutes(app: FastifyInstance, services: Services): void {
  // The token says everything, so no body is read.
  app.removeAllContentTypeParsers();
  acceptOneClick(app);

  app.route<{ Params: { token: string } }>({
    method: ['GET', 'POST'],
    url: '/hooks/unsubscribe/:token',
    errorHandler: optOutWhileAway(services, ({ params }) => optOutOfSubscriberLink(services, params.token)),
    async handler(request, reply) {
      const visit = visitOf({ services, request, reply }, null);
      const subscriber = await subscriberOfToken(services, request.params.token);
      if (subscriber === 'invalid') return sayInvalidLink(visit);
      return leavePage(visit, subscriber === 'removed' ? undefined : subscriber);
    },
  });
}
