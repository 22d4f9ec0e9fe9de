import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packageRoot } from '../platform/paths.ts';

/** The widget's script, which any site may load, and the service worker. */
export async function widgetRoutes(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(packageRoot, 'status-widget/dist'),
    serve: false,
    preCompressed: true,
    maxAge: '10m',
  });
  app.get('/widget.js', (_request, reply) =>
    reply
      .headers({ 'access-control-allow-origin': '*', 'cross-origin-resource-policy': 'cross-origin' })
      .sendFile('widget.js'),
  );
  app.get('/belfry-sw.js', (_request, reply) =>
    reply
      .header('content-security-policy', "default-src 'none'; connect-src 'self'")
      .sendFile('belfry-sw.js'),
  );
}
