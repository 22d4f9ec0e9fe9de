// What the routes that take or hand out a project's files share.
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Actor, hasRole } from '../access/actor.ts';
import type { Project, Role } from '../generated/prisma/client.ts';
import { slug } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { authenticate } from './credentials.ts';
import { Refusal } from './refusal.ts';

interface Admitted {
  actor: Actor;
  project: Project;
}

/** The caller and the path's project, if they have the role in it. */
export async function callerWithRole(
  { db }: Services,
  actor: Actor | null,
  { params }: FastifyRequest,
  role: Role,
): Promise<Admitted | Refusal> {
  if (!actor) return new Refusal(401, 'Sign in, or send a valid API key.');
  const given = slug.safeParse((params as { project: string }).project).data;
  const project = given && (await db.project.findUnique({ where: { slug: given } }));
  if (project && hasRole(actor, project.id, role)) return { actor, project };
  return new Refusal(404, `There is no such project, or you lack the ${role.toLowerCase()} role.`);
}

/** The same, but it sends the refusal. */
export async function admit(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
  role: Role,
): Promise<Admitted | null> {
  void reply.header('cache-control', 'no-store');
  const found = await callerWithRole(services, await authenticate(services, request), request, role);
  if (!(found instanceof Refusal)) return found;
  await reply.code(found.statusCode).send({ error: found.message });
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
