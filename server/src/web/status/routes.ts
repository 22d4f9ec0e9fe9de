import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { offersOf } from '../../audience/offers.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Services } from '../../platform/services.ts';
import { type PublicStatus, publicStatus } from '../../status/public-status.ts';
import { sendNotice, sendPage } from '../page.ts';
import { feeds } from './feeds/index.ts';
import { widgetLayout } from './layout.ts';
import { manifestOf } from './manifest.ts';
import { statusPage } from './page.ts';
import { pushWindow } from './push-window.ts';

type Serve = (
  status: PublicStatus,
  reply: FastifyReply,
  request: FastifyRequest,
) => FastifyReply | Promise<FastifyReply>;

const pushQuery = z.object({ lang: z.string().optional(), incident: z.guid().optional() }).catch({});

export function statusPageRoutes(app: FastifyInstance, services: Services): void {
  function serve(path: string, send: Serve): void {
    app.get<{ Params: { slug: string } }>(`/status/:slug${path}`, async (request, reply) => {
      const status = await publicStatus(services, request.params.slug);
      if (status) return send(status, reply, request);
      return sendNotice(reply.code(404), 'Not found', 'There is no status page at this address.');
    });
  }

  const pageOf = oncePer(async (status: PublicStatus) =>
    statusPage(status, await offersOf(status, services), app.prefix),
  );
  for (const path of ['', '/'])
    serve(path, async (status, reply) => sendPage(reply, await pageOf(status), widgetLayout));

  for (const [path, send] of Object.entries(feeds))
    serve(`/${path}`, (status, reply) => send(services, status, reply));

  serve('/manifest.json', ({ project }, reply) => reply.send(manifestOf(project, app.prefix)));

  serve('/push', ({ project }, reply, { query }) =>
    sendPage(reply, pushWindow(project, app.prefix, pushQuery.parse(query)), widgetLayout),
  );
}
