import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { editionsOf } from '../../page/editions/editions.ts';
import { locate } from '../../page/parts.ts';
import { forAnySite } from '../../page/render/file.ts';
import type { Services } from '../../platform/services.ts';
import { hooksPath, hostedPageUrl } from '../../platform/urls.ts';
import { asProjectHostname } from '../../status/hostnames.ts';

const sharedPaths = /^\/(widget\.js|belfry-sw\.js|public\/graphql|public\/widget-words\/[a-z]+|hooks\/.+)$/;
const healthPaths = /\/(healthz|readyz)$/;

/**
 * On a project's host name, serves its page at the top. Whatever is not named here does not exist there.
 * A name that a project has given up leads to where its pages, feeds and images are now.
 */
export function serveHostnames(app: FastifyInstance, services: Services): void {
  const editions = editionsOf(services);
  const base = hooksPath(services.settings);
  const namesIn = new LRUCache<string, string[]>({
    max: 1000,
    memoMethod: (host) => [asProjectHostname(services, host.replace(/:\d*$/, '')) ?? []].flat(),
  });

  // Not async, which every request on Belfry's own name would pay for.
  app.addHook('onRequest', (request, reply, done) => {
    // A proxy may pass on a visitor's own X-Forwarded-Host, so that cannot hide the Host.
    const { headers, host } = request;
    const names = [...namesIn.memo(headers.host ?? ''), ...(host === headers.host ? [] : namesIn.memo(host))];
    // The health checks must not wait for a database that hangs.
    if (names.length === 0 || healthPaths.test(request.routeOptions.url ?? '')) return done();
    divert(names, request, reply).then(() => reply.sent || done(), done);
  });

  async function divert(names: string[], request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const [path = ''] = request.url.split('?');
    const { owner, formerOwner } = await editions.ownersOf(names);
    if (!owner) {
      // Forms have the same path on every host.
      if (!formerOwner || !locate(path)) return;
      // Images and JSON are read from other sites, and a browser checks that at every step of a redirect.
      return reply.headers(forAnySite).redirect(hostedPageUrl(services.settings, formerOwner) + request.url);
    }

    const target = targetOf(owner.slug, path.startsWith(`${base}/`) ? path.slice(base.length) : path);
    if (target === null) {
      reply.callNotFound();
      return reply;
    }
    if (base + target === path) return;
    request.raw.url = base + target + request.url.slice(path.length);
    reply.hijack();
    return app.routing(request.raw, reply.raw);
  }
}

function targetOf(slug: string, path: string): string | null {
  const page = `/status/${slug}`;
  if (locate(path)) return page + path;
  return sharedPaths.test(path) || `${path}/`.startsWith(`${page}/`) ? path : null;
}
