import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import { isSignUp } from '../../audience/subscribers/sign-up-settings.ts';
import type { Services } from '../../platform/services.ts';
import { optOutOfRequestedLink, optOutWhileAway } from './leave-while-away.ts';
import { confirmPage } from './confirm.ts';
import { inProject, visitOf } from './frame.ts';
import { requestedLeavePage } from './leave.ts';
import { myDataPage } from './my-data.ts';
import { preferencesPage } from './preferences.ts';
import { requestPage } from './request-forms.ts';
import { smsPage } from './sms.ts';

/** Room for a box ticked beside each of a project's components. */
const BODY_LIMIT = 256 * 1024;

/** The plain pages on which subscribers run their own subscription. */
export function subscriptionRoutes(app: FastifyInstance, services: Services): void {
  function page(url: string, handler: RouteHandlerMethod, door?: 'open'): void {
    app.route({ method: ['GET', 'POST'], url, config: { door }, bodyLimit: BODY_LIMIT, handler });
  }

  const forms = {
    subscribe: 'subscribe',
    chat: 'chat',
    webhook: 'webhook',
    unsubscribe: 'unsubscribe',
    'my-data': 'myData',
  } as const;
  for (const [path, form] of Object.entries(forms))
    page(
      `/status/:slug/${path}`,
      inProject(services, (visit) => requestPage(visit, form)),
      // Someone who has lost access can still leave, and see their data.
      isSignUp(form) ? undefined : 'open',
    );

  page('/status/:slug/sms', inProject(services, smsPage));
  page('/hooks/confirm/:slug/:token', inProject(services, confirmPage), 'open');
  app.route<{ Params: { slug: string; token: string }; Body?: { subscription?: string } | null }>({
    method: ['GET', 'POST'],
    url: '/hooks/unsubscribe/:slug/:token',
    config: { door: 'open' },
    bodyLimit: BODY_LIMIT,
    handler: inProject(services, requestedLeavePage),
    // To end only one of several subscriptions takes the database.
    errorHandler: optOutWhileAway(services, ({ params, body }) =>
      body?.subscription ? null : optOutOfRequestedLink(services, params),
    ),
  });
  page('/hooks/my-data/:slug/:token', inProject(services, myDataPage), 'open');
  page('/hooks/preferences/:token', (request, reply) =>
    preferencesPage(visitOf({ services, request, reply }, null), (request.params as { token: string }).token),
  );
}
