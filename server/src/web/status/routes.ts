import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { viewsOf } from '../../page/access/views.ts';
import { editionsOf } from '../../page/editions/editions.ts';
import { locate } from '../../page/parts.ts';
import type { Services } from '../../platform/services.ts';
import { admissionOf } from '../admission.ts';
import { sendNotice, sendPage } from '../page.ts';
import { feedTokenIn } from '../viewers/credentials.ts';
import { pushWindow } from './push-window.ts';
import { sendPersonalPrint, sendPrint } from './send-print.ts';
import { shortcutOf } from './shortcut.ts';

type Request = FastifyRequest<{ Params: { slug: string; '*'?: string } }>;

export function statusPageRoutes(app: FastifyInstance, services: Services): void {
  const [editions, views] = [editionsOf(services), viewsOf(services)];
  const config = { door: 'edition' } as const;
  // The debug log names every request, so none may pass it by.
  const shortcut = services.log.isLevelEnabled('debug') ? null : shortcutOf(app.server);

  async function serve(request: Request, reply: FastifyReply): Promise<FastifyReply | Buffer> {
    const { params, headers } = request;
    const location = locate(params['*'] === undefined ? '' : `/${params['*']}`, headers['accept-language']);
    const { project, pass } = admissionOf(request) ?? {};
    if (location && project && pass && (pass.address || project.access === 'PRIVATE')) {
      const view = await views.print(project, pass.groupIds, location);
      return view ? sendPersonalPrint(request, reply, view, feedTokenIn(request) !== null) : notFound(reply);
    }
    const print = location && (await editions.print(params.slug, location));
    if (!print) return notFound(reply);
    const sent = await sendPrint(request, reply, print, location.varies);
    if (Buffer.isBuffer(sent))
      shortcut?.keep(reply, sent, () => editions.ready(params.slug, location) === print);
    return sent;
  }
  app.get('/status/:slug', { config }, serve);
  app.get('/status/:slug/*', { config }, serve);

  app.get('/status/:slug/push', { config }, async (request: Request, reply) => {
    const { params, query } = request;
    const { project, pass } = admissionOf(request) ?? {};
    const front = await (project && pass ? views.front(project, pass.groupIds) : editions.front(params.slug));
    return front ? sendPage(reply, pushWindow(front.content.site, app.prefix, query)) : notFound(reply);
  });
}

function notFound(reply: FastifyReply): FastifyReply {
  return sendNotice(reply.code(404), 'Not found', 'There is no status page at this address.');
}
