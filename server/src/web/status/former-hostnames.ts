import type { FastifyInstance } from 'fastify';
import { locate } from '../../page/parts.ts';
import type { Services } from '../../platform/services.ts';
import { pageFormerlyAt } from '../../status/hostnames.ts';

/** Images and JSON are read from other sites, and a browser checks that at every step of a redirect. */
const openToAll = { 'cross-origin-resource-policy': 'cross-origin', 'access-control-allow-origin': '*' };

/**
 * Leads from a host name that a project has given up to where its pages, feeds and images are now.
 * Forms have the same path on every host.
 */
export function redirectFormerHostnames(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request, reply) => {
    const [path = ''] = request.url.split('?');
    const page = locate(path) && (await pageFormerlyAt(services, request.hostname));
    if (page) return reply.headers(openToAll).redirect(page + request.url);
  });
}
