import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { editionsOf } from '../../page/editions/editions.ts';
import { isDatabaseAway } from '../../platform/database-away.ts';
import { slug as slugFormat } from '../../platform/names.ts';
import type { Services } from '../../platform/services.ts';
import { admit } from '../admission.ts';
import { visitOf } from '../subscribers/frame.ts';
import { feedTokenIn, mayBeViewer, passOfRequest } from './credentials.ts';
import { refuse } from './sign-in.ts';

/**
 * Stands in front of every public route that has a project's `:slug` in its path. A route is closed to those without a
 * pass unless its `door` says otherwise, so a new one is private without anyone's care.
 */
export function guardPages(app: FastifyInstance, services: Services): void {
  const editions = editionsOf(services);

  // Not async, which every visitor of a public page would pay for.
  app.addHook('onRequest', (request, reply, done) => {
    const { slug } = request.params as { slug?: string };
    if (slug === undefined) return done();
    const { door } = request.routeOptions.config;
    if (door === 'edition' && !mayBeViewer(request) && editions.isSurelyPublic(slug)) return done();
    check(slug, request, reply).then(() => reply.sent || done(), done);
  });

  async function check(slug: string, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const { door } = request.routeOptions.config;
    const edition = door === 'edition' ? await editions.find(slug) : undefined;
    if (edition === null) return;
    const hasPublicEdition = edition && !edition.label.isPrivate;
    if (hasPublicEdition && !mayBeViewer(request)) return;
    try {
      return await examine(slug, request, reply);
    } catch (error) {
      // A public page stays up for a viewer too. A poller would take it for the viewer's own, and is told to try again.
      if (!hasPublicEdition || !isDatabaseAway(error) || feedTokenIn(request)) throw error;
      return undefined;
    }
  }

  async function examine(slug: string, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const { door } = request.routeOptions.config;
    const project =
      slugFormat.safeParse(slug).success && (await services.db.project.findUnique({ where: { slug } }));
    if (!project) {
      reply.callNotFound();
      return reply;
    }
    const pass = await passOfRequest(services, project, request, door === 'edition' ? 'read' : 'act');
    admit(request, { project, pass });
    return pass || door === 'open' ? undefined : refuse(visitOf({ services, request, reply }, project));
  }
}
