import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { readPart } from '../../page/content/read.ts';
import type { Content } from '../../page/content/types.ts';
import { currentFront } from '../../page/current-front.ts';
import { locate, type PartKey } from '../../page/parts.ts';
import { renderPart } from '../../page/render/render.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Services } from '../../platform/services.ts';
import { sendNotice, sendPage } from '../page.ts';
import { pushWindow } from './push-window.ts';

type Request = FastifyRequest<{ Params: { slug: string; '*'?: string } }>;

const filesOf = oncePer((content: Content) => renderPart(content));

export function statusPageRoutes(app: FastifyInstance, services: Services): void {
  async function contentOf(slug: string, key: PartKey): Promise<Content | null> {
    const front = await currentFront(services, slug);
    if (!front || key === 'front') return front;
    return readPart(services, await services.db.project.findUniqueOrThrow({ where: { slug } }), key);
  }

  async function serve({ params, headers }: Request, reply: FastifyReply): Promise<FastifyReply> {
    const location = locate(params['*'] === undefined ? '' : `/${params['*']}`, headers['accept-language']);
    const content = location && (await contentOf(params.slug, location.key));
    const [file] = content
      ? location.paths.flatMap((path) => filesOf(content).filter((each) => each.path === path))
      : [];
    if (!file) return notFound(reply);
    if (location?.varies) reply.header('vary', 'accept-language');
    return reply
      .type(file.type)
      .headers({ ...file.headers, 'cache-control': 'no-cache' })
      .send(file.body);
  }
  app.get('/status/:slug', serve);
  app.get('/status/:slug/*', serve);

  app.get('/status/:slug/push', async ({ params, query }: Request, reply) => {
    const front = await currentFront(services, params.slug);
    return front ? sendPage(reply, pushWindow(front.site, app.prefix, query)) : notFound(reply);
  });
}

function notFound(reply: FastifyReply): FastifyReply {
  return sendNotice(reply.code(404), 'Not found', 'There is no status page at this address.');
}
