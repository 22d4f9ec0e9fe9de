import { join } from 'node:path';
import formbody from '@fastify/formbody';
import websocket from '@fastify/websocket';
import { fastify, type FastifyError, type FastifyInstance } from 'fastify';
import { MAX_REQUEST_BYTES } from '../graphql/limits.ts';
import { packageRoot } from '../platform/paths.ts';
import { isDatabaseAway } from '../platform/database-away.ts';
import type { Services } from '../platform/services.ts';
import { alertRoutes } from './alerts.ts';
import { sayAway } from './subscribers/away.ts';
import { consoleRoutes } from './console.ts';
import { exportRoutes } from './exports.ts';
import { dropForwardedPorts } from './forwarded.ts';
import { publicGraphqlRoutes } from './graphql/public.ts';
import { graphqlRoutes } from './graphql/team.ts';
import { healthRoutes } from './health.ts';
import { heartbeatRoutes } from './heartbeats.ts';
import { listFileRoutes } from './lists/files.ts';
import { feedbackRoutes } from './lists/hooks.ts';
import { acknowledgeRoutes } from './mail-links/acknowledge.ts';
import { approvalRoutes } from './mail-links/approval.ts';
import { followJournal } from './mail-links/journal.ts';
import { listUnsubscribeRoutes } from './mail-links/list.ts';
import { memberMailRoutes } from './mail-links/member.ts';
import { unsubscribeRoutes } from './mail-links/subscriber.ts';
import { trackingRoutes } from './mail-links/tracking.ts';
import { mcpRoutes } from './mcp/routes.ts';
import { meRoutes } from './me/routes.ts';
import { metricsRoutes } from './metrics.ts';
import { sendNotice } from './page.ts';
import { pagerDutyRoutes } from './pagerduty.ts';
import { restRoutes } from './rest/routes.ts';
import { sendSecurityHeaders } from './security-headers.ts';
import { signOnRoutes } from './sign-on.ts';
import { slackRoutes } from './slack.ts';
import { serveHostnames } from './status/hostnames.ts';
import { statusPageRoutes } from './status/routes.ts';
import { subscriptionRoutes } from './subscribers/routes.ts';
import { teamImageRoutes, uploadRoutes } from './uploads.ts';
import { guardPages } from './viewers/gate.ts';
import { viewerRoutes } from './viewers/routes.ts';
import { widgetRoutes } from './widget.ts';

type Routes = (app: FastifyInstance, services: Services) => void | Promise<void>;

/** What the internet must reach. */
const publicRoutes: Routes[] = [
  // The status page and the widget
  statusPageRoutes,
  widgetRoutes,
  publicGraphqlRoutes,
  subscriptionRoutes,
  viewerRoutes,
  // Links in mail
  unsubscribeRoutes,
  listUnsubscribeRoutes,
  memberMailRoutes,
  acknowledgeRoutes,
  approvalRoutes,
  trackingRoutes,
  teamImageRoutes,
  // What other systems post
  alertRoutes,
  heartbeatRoutes,
  feedbackRoutes,
  pagerDutyRoutes,
];

/** What the `public` role leaves out. */
const teamRoutes: Routes[] = [
  (app) => consoleRoutes(app, join(packageRoot, 'admin/dist')),
  graphqlRoutes,
  restRoutes,
  meRoutes,
  mcpRoutes,
  listFileRoutes,
  uploadRoutes,
  exportRoutes,
  signOnRoutes,
  slackRoutes,
  metricsRoutes,
];

export async function createApp(
  services: Services,
  role: 'all' | 'api' | 'public',
): Promise<FastifyInstance> {
  const { settings } = services;
  const app = fastify({
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    requestTimeout: 120_000,
    // Links carry signed tokens in their paths.
    routerOptions: { maxParamLength: 2000 },
  });
  dropForwardedPorts(app);
  sendSecurityHeaders(app);
  await app.register(formbody);
  await app.register(websocket, { options: { maxPayload: MAX_REQUEST_BYTES } });
  logRequests(app, services);
  answerFailures(app, services);
  serveHostnames(app, services);
  await followJournal(app, services);

  /** Each list of routes gets a scope of its own, so that its parsers and hooks touch no other. */
  async function mount(within: FastifyInstance, routeLists: Routes[], prefixes: string[]): Promise<void> {
    for (const prefix of new Set(prefixes)) {
      for (const routes of routeLists)
        await within.register(async (scope) => routes(scope, services), { prefix });
    }
  }
  const [publicPath, hooksPath] = [pathOf(settings.publicUrl), pathOf(settings.hooksUrl)];
  await mount(app, [healthRoutes], ['', publicPath, hooksPath]);
  await app.register(async (guarded) => {
    guardPages(guarded, services);
    await mount(guarded, publicRoutes, [publicPath, hooksPath]);
  });
  if (role !== 'public') await mount(app, teamRoutes, [publicPath]);
  return app;
}

function pathOf(url: string): string {
  return new URL(url).pathname.replace(/\/$/, '');
}

/** Names the route's pattern and never the URL, which may hold a token. */
function logRequests(app: FastifyInstance, { log }: Services): void {
  app.addHook('onResponse', (request, reply, done) => {
    const { statusCode: status } = reply;
    const level = status >= 500 ? 'warn' : 'debug';
    if (log.isLevelEnabled(level)) {
      const { method, routeOptions } = request;
      log[level](
        { method, route: routeOptions.url, status, ms: Math.round(reply.elapsedTime) },
        'http_request',
      );
    }
    done();
  });
}

function answerFailures(app: FastifyInstance, services: Services): void {
  const { log } = services;
  app.setNotFoundHandler((_request, reply) =>
    sendNotice(reply.code(404), 'Not found', 'There is nothing at this address.'),
  );
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const { statusCode = 500 } = error;
    if (statusCode < 500)
      return sendNotice(reply.code(statusCode), 'This request cannot be served', error.message);
    if (isDatabaseAway(error)) return sayAway({ services, request, reply }, error);
    log.error({ err: error, route: request.routeOptions.url }, 'http_failed');
    return sendNotice(reply.code(500), 'Something went wrong', 'Please try again in a moment.');
  });
}
