import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { editionsOf } from '../../page/editions/editions.ts';
import { locate } from '../../page/parts.ts';
import type { Services } from '../../platform/services.ts';
import { sendNotice, sendPage } from '../page.ts';
import { pushWindow } from './push-window.ts';
import { sendPrint } from './send-print.ts';
import { shortcutOf } from './shortcut.ts';

type Request = FastifyRequest<{ Params: { slug: string; '*'?: string } }>;

export function statusPageRoutes(app: FastifyInstance, services: Services): void {
  const editions = editionsOf(services);
  // The debug log names every request, so none may pass it by.
  const shortcut = services.log.isLevelEnabled('debug') ? null : shortcutOf(app.server);

  async function serve(request: Request, reply: FastifyReply): Promise<FastifyReply | Buffer> {
    const { params, headers } = request;
    const { slug, '*': path } = params;
    const location = locate(path === undefined ? '' : `/${path}`, headers['accept-language']);
    const print = location && (await editions.print(slug, location));
    if (!print) return notFound(reply);
    const sent = await sendPrint(request, reply, print, location.varies);
    if (Buffer.isBuffer(sent)) shortcut?.keep(reply, sent, () => editions.ready(slug, location) === print);
    return sent;
  }
  app.get('/status/:slug', serve);
  app.get('/status/:slug/*', serve);

  app.get('/status/:slug/push', async ({ params, query }: Request, reply) => {
    const front = await editions.front(params.slug);
    return front ? sendPage(reply, pushWindow(front.content.site, app.prefix, query)) : notFound(reply);
  });
}

function notFound(reply: FastifyReply): FastifyReply {
  return sendNotice(reply.code(404), 'Not found', 'There is no status page at this address.');
}
