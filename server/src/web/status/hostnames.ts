import type { FastifyInstance, FastifyRequest } from 'fastify';
import { editionsOf } from '../../page/editions/editions.ts';
import { locate } from '../../page/parts.ts';
import type { Services } from '../../platform/services.ts';
import { asProjectHostname } from '../../status/hostnames.ts';

const sharedPaths = /^\/(widget\.js|belfry-sw\.js|public\/graphql|public\/widget-words\/[a-z]+|hooks\/.+)$/;

/** On a project's host name, serves its page at the top. Whatever is not named here does not exist there. */
export function serveHostnames(app: FastifyInstance, services: Services): void {
  const base = new URL(services.settings.hooksUrl).pathname.replace(/\/$/, '');

  app.addHook('onRequest', async (request, reply) => {
    // These must answer while the database does not.
    if (/\/(healthz|readyz)$/.test(request.routeOptions.url ?? '')) return;
    const slug = await ownerOf(services, request);
    if (!slug) return;

    const [path = ''] = request.url.split('?');
    const target = targetOf(slug, path.startsWith(`${base}/`) ? path.slice(base.length) : path);
    if (target === null) {
      reply.callNotFound();
      return reply;
    }
    if (base + target === path) return;
    request.raw.url = base + target + request.url.slice(path.length);
    reply.hijack();
    app.routing(request.raw, reply.raw);
  });
}

/** A proxy may pass on a visitor's own X-Forwarded-Host, so that cannot hide the Host. */
async function ownerOf(
  services: Services,
  { headers, hostname }: FastifyRequest,
): Promise<string | undefined> {
  const host = headers.host?.replace(/:\d*$/, '') ?? '';
  for (const given of host === hostname ? [host] : [host, hostname]) {
    const name = asProjectHostname(services, given);
    const edition = name && (await editionsOf(services).ownerOf(name));
    if (edition) return edition.label.slug;
  }
  return undefined;
}

function targetOf(slug: string, path: string): string | null {
  const page = `/status/${slug}`;
  if (locate(path)) return page + path;
  return sharedPaths.test(path) || `${path}/`.startsWith(`${page}/`) ? path : null;
}
