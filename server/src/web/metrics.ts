import type { FastifyInstance } from 'fastify';
import { actorOfKey } from '../access/api-keys.ts';
import { addWaitingMetrics } from '../insight/metrics.ts';
import { metricsOf } from '../ledger/metrics.ts';
import { addCheckMetrics } from '../monitoring/checks/metrics.ts';
import type { Services } from '../platform/services.ts';
import { projectsOf } from '../status/projects.ts';
import { bearerKey } from './credentials.ts';

/** Prometheus metrics of the projects that the key may see. */
export function metricsRoutes(app: FastifyInstance, services: Services): void {
  app.get('/metrics', async (request, reply) => {
    const key = bearerKey(request.headers.authorization);
    const actor = key && (await actorOfKey(services, key));
    if (!actor) {
      return reply
        .code(401)
        .header('www-authenticate', 'Bearer')
        .send('Send an API key as "Authorization: Bearer KEY".\n');
    }
    const projects = await projectsOf(services, actor);
    const registry = await metricsOf(services, projects);
    await addCheckMetrics(services, projects, registry);
    await addWaitingMetrics(services, projects, registry);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
