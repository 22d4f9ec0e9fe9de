import cookie from '@fastify/cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { recordAudit } from '../../access/audit.ts';
import { authorOf } from '../../access/author.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { exportRefusals } from '../../lists/export/refusals.ts';
import { exportSubscribers } from '../../lists/export/subscribers.ts';
import { receiveUpload } from '../../lists/import/uploads.ts';
import { InputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { admit, download } from '../project-files.ts';

interface Route {
  Params: { project: string; import?: string };
  Querystring: { name?: unknown };
}

type Handler = (
  project: Project,
  request: FastifyRequest<Route>,
  reply: FastifyReply,
) => Promise<unknown> | FastifyReply;

/** The files of a subscriber list, which are too large for GraphQL. All of them stream. */
export async function listFileRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { db } = services;
  await app.register(cookie);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  /** `action` names the request in the audit log. */
  function forAdmins(method: 'GET' | 'POST', path: string, action: string, handle: Handler): void {
    app.route<Route>({
      method,
      url: `/lists/:project/${path}`,
      exposeHeadRoute: false,
      async handler(request, reply) {
        const admitted = await admit(services, request, reply, 'ADMIN');
        if (!admitted) return reply;
        const { actor, project } = admitted;
        await recordAudit(services, {
          author: authorOf(actor),
          action,
          changed: [{ projectId: project.id }],
        });
        return handle(project, request, reply);
      },
    });
  }

  forAdmins('POST', 'imports', 'subscriberImportUpload', async (project, { query, raw }, reply) => {
    try {
      const { id } = await receiveUpload(services, project.id, query.name ?? '', raw);
      return await reply.code(201).send({ id });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return reply.code(400).send({ error: error.message });
    }
  });

  forAdmins(
    'GET',
    'imports/:import/refused.csv',
    'subscriberRefusalsExport',
    async (project, { params }, reply) => {
      const id = z.guid().safeParse(params.import).data;
      const upload = id && (await db.subscriberImport.findUnique({ where: { id, projectId: project.id } }));
      if (!upload)
        return reply.code(404).send({ error: 'There is no such import, or its report has expired.' });
      return download(services, reply, `${project.slug}-refused.csv`, exportRefusals(services, upload));
    },
  );

  forAdmins('GET', 'subscribers.csv', 'subscribersExport', (project, _request, reply) => {
    return download(
      services,
      reply,
      `${project.slug}-subscribers.csv`,
      exportSubscribers(services, project.id),
    );
  });
}
