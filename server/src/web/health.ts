import type { FastifyInstance } from 'fastify';
import type { Services } from '../platform/services.ts';

export function healthRoutes(app: FastifyInstance, { db }: Services): void {
  app.get('/healthz', () => 'alive\n');

  app.get('/readyz', async (_request, reply) => {
    try {
      await db.installation.count();
      return 'ready\n';
    } catch {
      return reply.code(503).send('The database does not answer.\n');
    }
  });
}
