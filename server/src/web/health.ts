import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../platform/services.ts';

const READY_WITHIN_MS = 3000;

export function healthRoutes(app: FastifyInstance, { db, pool }: Services): void {
  app.get('/healthz', () => 'alive\n');

  // Through both pools, as work goes: a new connection would answer even while theirs are frozen.
  app.get('/readyz', async (_request, reply) => {
    const answered = Promise.all([db.installation.count(), pool.query('SELECT')]).catch(() => false);
    const isReady = await Promise.race([answered, sleep(READY_WITHIN_MS, false, { ref: false })]);
    return isReady ? 'ready\n' : reply.code(503).send('The database does not answer.\n');
  });
}
