import cookie from '@fastify/cookie';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Actor } from '../access/actor.ts';
import { imageUses, MAX_IMAGE_BYTES, prepareImage, tooLarge } from '../brand/images.ts';
import { storeImage } from '../brand/store.ts';
import { uploadAt, uploadPath } from '../brand/upload-paths.ts';
import { uploadedFiles } from '../brand/uploads.ts';
import type { Role } from '../generated/prisma/client.ts';
import { projectOfImageToken } from '../messages/images.ts';
import { InputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { authenticate, identify } from './credentials.ts';
import { callerWithRole } from './project-files.ts';
import { Refusal } from './refusal.ts';

const uploadQuery = z.object({ for: z.enum(imageUses).default('text') });

/** The team's way to add images, and to see those that are not public. */
export async function uploadRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(cookie);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: MAX_IMAGE_BYTES }, (_request, body, done) =>
    done(null, body),
  );
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const statusCode = error instanceof InputError ? 400 : (error.statusCode ?? 500);
    if (statusCode >= 500) throw error;
    return reply.code(statusCode).send({ error: (statusCode === 413 ? tooLarge() : error).message });
  });

  async function projectIdOf(actor: Actor | null, request: FastifyRequest, role: Role): Promise<string> {
    const found = await callerWithRole(services, actor, request, role);
    if (found instanceof Refusal) throw found;
    return found.project.id;
  }

  const admitted = new WeakMap<FastifyRequest, string>();
  app.post<{ Body?: Buffer }>('/uploads/:project', {
    // Before the body is read, so that a stranger cannot have one kept in memory.
    async onRequest(request) {
      admitted.set(request, await projectIdOf(await authenticate(services, request), request, 'RESPONDER'));
    },
    async handler(request, reply) {
      const use = parseInput(uploadQuery, request.query).for;
      const image = await prepareImage(request.body ?? Buffer.alloc(0), use);
      await storeImage(services, admitted.get(request)!, image);
      const { name, width, height } = image;
      return reply.code(201).send({ name, path: uploadPath(name), width, height });
    },
  });

  app.get<{ Params: { name: string } }>('/uploads/:project/:name', async (request, reply) => {
    const projectId = await projectIdOf(await identify(services, request), request, 'VIEWER');
    return sendUpload(services, reply, projectId, request.params.name);
  });
}

/** The images in the team's messages. */
export function teamImageRoutes(app: FastifyInstance, services: Services): void {
  app.get<{ Params: { token: string; name: string } }>(
    '/hooks/team/:token/uploads/:name',
    (request, reply) => {
      const { token, name } = request.params;
      const projectId = projectOfImageToken(services, name, token);
      if (!projectId) return reply.callNotFound();
      return sendUpload(
        services,
        reply.header('cross-origin-resource-policy', 'cross-origin'),
        projectId,
        name,
      );
    },
  );
}

async function sendUpload(
  { db }: Services,
  reply: FastifyReply,
  projectId: string,
  name: string,
): Promise<FastifyReply> {
  const [file] = uploadAt(uploadPath(name)) ? await uploadedFiles(db, projectId, [name]) : [];
  if (!file) throw new Refusal(404, 'There is no such image.');
  return reply.type(file.contentType).header('cache-control', 'private, max-age=86400').send(file.bytes);
}
