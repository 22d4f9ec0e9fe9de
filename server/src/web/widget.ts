import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { nearestLanguage } from '../messages/languages/index.ts';
import { forAnySite } from '../page/render/file.ts';
import { packageRoot } from '../platform/paths.ts';

/** The widget's script and words, which any site may load, and the service worker. */
export async function widgetRoutes(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(packageRoot, 'status-widget/dist'),
    serve: false,
    preCompressed: true,
    maxAge: '10m',
  });
  app.get('/widget.js', (_request, reply) => reply.headers(forAnySite).sendFile('widget.js'));
  app.get<{ Params: { tag: string } }>('/public/widget-words/:tag', (request, reply) => {
    const { language, widget } = nearestLanguage(request.params.tag);
    return reply
      .headers(forAnySite)
      .header('cache-control', 'public, max-age=600')
      .send({ language, words: widget });
  });
  app.get('/belfry-sw.js', (_request, reply) =>
    reply
      .header('content-security-policy', "default-src 'none'; connect-src 'self'")
      .sendFile('belfry-sw.js'),
  );
}
