// What the routes that take or hand out a project's files share.
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Actor, hasRole } from '../access/actor.ts';
import type { Project, Role } from '../generated/prisma/client.ts';
import { slug } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { authenticate } from './credentials.ts';

/** The caller and the path's project, if they have the role in it. Otherwise it sends the refusal. */
export async function admit(
  services: Services,
  request: FastifyRequest<{ Params: { project: string } }>,
  reply: FastifyReply,
  role: Role,
): Promise<{ actor: Actor; project: Project } | null> {
  void reply.header('cache-control', 'no-store');
  const actor = await authenticate(services, request);
  const given = actor && slug.safeParse(request.params.project).data;
  const project = given ? await services.db.project.findUnique({ where: { slug: given } }) : null;
  if (actor && project && hasRole(actor, project.id, role)) return { actor, project };

  const missing = `There is no such project, or you lack the ${role.toLowerCase()} role.`;
  await reply.code(actor ? 404 : 401).send({ error: actor ? missing : 'Sign in, or send a valid API key.' });
  return null;
}

/** A failure midway cuts the connection, so that nobody takes half a file for the whole. */
export function download(
  { log }: Services,
  reply: FastifyReply,
  name: string,
  text: AsyncIterable<string>,
): FastifyReply {
  const file = Readable.from(text, { objectMode: false });
  file.on('error', (error) => log.error({ err: error, route: reply.routeOptions.url }, 'http_failed'));
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(file);
}
