import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const policy = [
  "default-src 'self'",
  // The component library writes style elements, and the Mailbox's frame inherits this policy.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // A brand's CSS may hold a font, and its preview inherits this policy too.
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the console that was built into `folder`. Every path below /admin is a page of it. */
export async function consoleRoutes(app: FastifyInstance, folder: string): Promise<void> {
  const base = `${app.prefix}/admin/`;

  async function sendConsole(_request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', policy)
      .header('cache-control', 'no-cache')
      .send(page.replace('<head>', `<head><base href="${base}" />`));
  }

  // An asset's name holds a hash of its content.
  await app.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: '/admin/assets/',
    immutable: true,
    maxAge: '1y',
  });
  app.get('/', (_request, reply) => reply.redirect(base));
  app.get('/admin', sendConsole);
  app.get('/admin/*', sendConsole);
}
