import type { FastifyInstance } from 'fastify';
import type { Services } from '../../platform/services.ts';
import { pageFormerlyAt } from '../../status/hostnames.ts';

/** What messages link to at the top of a project's host. Their other links have the same path on every host. */
const linkedPaths = /^\/((incidents|reports|uploads)\/[\w.-]+)?(\?|$)/;

/** Leads the links in messages that were sent from a host name which the project has given up to where it is now. */
export function redirectFormerHostnames(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request, reply) => {
    const { url } = request;
    const page = linkedPaths.test(url) && (await pageFormerlyAt(services, request.hostname));
    if (page) return reply.header('cross-origin-resource-policy', 'cross-origin').redirect(page + url);
  });
}
