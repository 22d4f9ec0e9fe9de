import cookie from '@fastify/cookie';
import type { FastifyError, FastifyInstance } from 'fastify';
import { MAX_REQUEST_BYTES } from '../graphql/limits.ts';
import { schema } from '../graphql/schema.ts';
import type { Services } from '../platform/services.ts';
import { httpHandler } from './graphql-http.ts';
import { socketHandler } from './graphql-socket.ts';

export async function graphqlRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(cookie);
  const handler = await httpHandler(app, services, schema);
  app.route({ method: 'GET', url: '/graphql', handler, wsHandler: socketHandler(services, schema) });
  app.post('/graphql', { bodyLimit: MAX_REQUEST_BYTES }, handler);

  // A request that never reaches Apollo still gets an answer in GraphQL's shape.
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const { statusCode = 500 } = error;
    if (statusCode >= 500) throw error;
    const message =
      statusCode === 413 ? `A request has at most ${MAX_REQUEST_BYTES / 2 ** 20} MB.` : error.message;
    return reply.code(statusCode).send({ errors: [{ message, extensions: { code: 'BAD_REQUEST' } }] });
  });
}
