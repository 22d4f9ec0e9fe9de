import cookie from '@fastify/cookie';
import type { FastifyInstance } from 'fastify';
import { createContext } from '../../graphql/context.ts';
import { MAX_REQUEST_BYTES } from '../../graphql/limits.ts';
import { schema } from '../../graphql/schema.ts';
import type { Services } from '../../platform/services.ts';
import { browserOf, identify } from '../credentials.ts';
import { answerInGraphqlShape, httpHandler } from './http.ts';
import { socketHandler } from './socket.ts';

export async function graphqlRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(cookie);
  const handler = await httpHandler(app, services, schema, async (request, reply) =>
    createContext(services, await identify(services, request), browserOf(services.settings, request, reply)),
  );
  app.route({ method: 'GET', url: '/graphql', handler, wsHandler: socketHandler(services, schema) });
  app.post('/graphql', { bodyLimit: MAX_REQUEST_BYTES }, handler);
  answerInGraphqlShape(app, MAX_REQUEST_BYTES);
}
