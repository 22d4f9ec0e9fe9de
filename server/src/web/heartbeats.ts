import type { FastifyInstance } from 'fastify';
import { listenerOf } from '../monitoring/monitors/listening.ts';
import { takePing } from '../monitoring/checks/heartbeats/pings.ts';
import type { Services } from '../platform/services.ts';

interface Ping {
  /** `status` is `fail`, or the job's exit status. */
  Params: { secret: string; status?: string };
}

/** Where jobs say that they have run. Any simple request will do, and its body is not read. */
export function heartbeatRoutes(app: FastifyInstance, services: Services): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  app.route<Ping>({
    method: ['GET', 'POST', 'PUT'],
    url: '/hooks/heartbeats/:secret/:status?',
    async handler({ params: { secret, status } }, reply) {
      void reply.header('cache-control', 'no-store');
      if (status && !/^(fail|\d{1,3})$/.test(status))
        return reply.code(404).send('After the URL, put /fail, an exit status such as /1, or nothing.\n');
      const isKnown = await takePing(services, secret, failureOf(status)).catch((error: unknown) => {
        listenerOf(services).noteLostPing();
        throw error;
      });
      return isKnown
        ? 'OK\n'
        : reply.code(404).send('This heartbeat does not exist, or its URL has been replaced.\n');
    },
  });
}

function failureOf(status: string | undefined): string | null {
  if (status === 'fail') return 'The job reported a failure.';
  return Number(status) > 0 ? `The job ended with status ${status}.` : null;
}
