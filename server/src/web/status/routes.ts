import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { editionsOf } from '../../page/editions/editions.ts';
import type { Print } from '../../page/editions/press.ts';
import { locate } from '../../page/parts.ts';
import type { Services } from '../../platform/services.ts';
import { sendNotice, sendPage } from '../page.ts';
import { pushWindow } from './push-window.ts';
import { sendPrint } from './send-print.ts';

type Request = FastifyRequest<{ Params: { slug: string; '*'?: string } }>;

export function statusPageRoutes(app: FastifyInstance, services: Services): void {
  const editions = editionsOf(services);

  function serve(request: Request, reply: FastifyReply): unknown {
    const { params, headers } = request;
    const location = locate(params['*'] === undefined ? '' : `/${params['*']}`, headers['accept-language']);
    if (!location) return notFound(reply);
    const send = (print: Print | null): unknown =>
      print ? sendPrint(request, reply, print, location.varies) : notFound(reply);
    const ready = editions.ready(params.slug, location);
    return ready ? send(ready) : editions.print(params.slug, location).then(send);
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
