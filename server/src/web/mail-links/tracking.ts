import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '../../platform/services.ts';
import { noteReading } from '../../statistics/engagement.ts';
import { readerOf, targetOf } from '../../statistics/tracked-mail.ts';
import { sendNotice } from '../page.ts';

/** A GIF of one transparent pixel. */
const pixel = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

interface Visit {
  Params: { event: string };
  Querystring: { to?: unknown; by?: unknown };
}

/** The pixel and the links of tracked mail: the only GETs that change anything. */
export function trackingRoutes(app: FastifyInstance, services: Services): void {
  /** Never fails: a reader must get to the link's target whatever becomes of the count. */
  async function note(request: FastifyRequest<Visit>, measure: 'OPENED' | 'CLICKED'): Promise<void> {
    const { method, params, query } = request;
    const reader = readerOf(services, params.event, String(query.by));
    if (method !== 'GET' || !reader) return;
    await noteReading(services, params.event, reader, measure).catch((err: unknown) =>
      services.log.warn({ err, eventId: params.event }, 'tracking_failed'),
    );
  }

  app.get<Visit>('/hooks/open/:event', async (request, reply) => {
    await note(request, 'OPENED');
    return reply
      .type('image/gif')
      .headers({ 'cache-control': 'no-store', 'cross-origin-resource-policy': 'cross-origin' })
      .send(pixel);
  });

  app.get<Visit>('/hooks/click/:event', async (request, reply) => {
    const target = targetOf(services, request.params.event, String(request.query.to));
    if (!target) return sendNotice(reply.code(404), 'This link is not valid', 'It may have been cut short.');
    await note(request, 'CLICKED');
    return reply.header('cache-control', 'no-store').redirect(target);
  });
}
