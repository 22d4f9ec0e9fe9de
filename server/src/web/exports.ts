import cookie from '@fastify/cookie';
import type { FastifyInstance } from 'fastify';
import { recordAudit } from '../access/audit.ts';
import { authorOf } from '../access/author.ts';
import type { Project, Role } from '../generated/prisma/client.ts';
import { exportAuditLog } from '../insight/exports/audit-log.ts';
import { exportDeliveries } from '../insight/exports/deliveries.ts';
import { exportReports } from '../insight/exports/reports.ts';
import { InputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { admit, download } from './project-files.ts';

interface Export {
  role: Role;
  /** Its name in the audit log. */
  action: string;
  /** Checks the filter before the first line is read. */
  open: (
    services: Services,
    project: Project,
    filter: unknown,
  ) => AsyncIterable<string> | Promise<AsyncIterable<string>>;
}

const files: Record<string, Export> = {
  'deliveries.csv': { role: 'ADMIN', action: 'deliveriesExport', open: exportDeliveries },
  'audit-log.csv': { role: 'ADMIN', action: 'auditLogExport', open: exportAuditLog },
  'reports.csv': { role: 'VIEWER', action: 'reportsExport', open: exportReports },
};

interface Route {
  Params: { project: string };
  Querystring: Record<string, unknown>;
}

/** A project's record as CSV files, streamed. */
export async function exportRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(cookie);
  for (const [name, { role, action, open }] of Object.entries(files)) {
    app.get<Route>(`/exports/:project/${name}`, { exposeHeadRoute: false }, async (request, reply) => {
      const admitted = await admit(services, request, reply, role);
      if (!admitted) return reply;
      const { actor, project } = admitted;
      try {
        const text = await open(services, project, request.query);
        await recordAudit(services, {
          author: authorOf(actor),
          action,
          changed: [{ projectId: project.id }],
          // A domain may be one person's, and nothing that is typed about subscribers is kept.
          details: Object.entries(request.query).map(([field, value]) => ({
            field,
            value: field === 'domain' ? null : JSON.stringify(value),
          })),
        });
        return download(services, reply, `${project.slug}-${name}`, text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return reply.code(400).send({ error: error.message, userErrors: error.problems });
      }
    });
  }
}
