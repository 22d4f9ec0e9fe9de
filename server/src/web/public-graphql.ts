import type { FastifyInstance } from 'fastify';
import { type DocumentNode, GraphQLError, visit } from 'graphql';
import type { PublicContext } from '../graphql/public/context.ts';
import { publicSchema } from '../graphql/public/schema.ts';
import type { Services } from '../platform/services.ts';
import { answerInGraphqlShape, httpHandler } from './graphql-http.ts';

/** Room for the key of every component that a project can have. */
const MAX_REQUEST_BYTES = 256 * 1024;

/** Open to every origin, which is safe because it reads no cookie and no key. */
export async function publicGraphqlRoutes(app: FastifyInstance, services: Services): Promise<void> {
  // Not @fastify/cors, which would answer the preflights of every path, the admin API's too.
  app.addHook('onRequest', async (_request, reply) => void reply.header('access-control-allow-origin', '*'));
  app.options('/public/graphql', (_request, reply) =>
    reply.code(204).headers({ 'access-control-allow-headers': '*', 'access-control-max-age': 86_400 }).send(),
  );

  const handler = await httpHandler(app, services, publicSchema, (request, _reply, query): PublicContext => {
    if (query) refuseAliases(query);
    return { services, ip: request.ip };
  });
  app.post('/public/graphql', { bodyLimit: MAX_REQUEST_BYTES }, handler);
  answerInGraphqlShape(app, MAX_REQUEST_BYTES);
}

/** Without aliases, a request can run each field only once. */
function refuseAliases(query: DocumentNode): void {
  visit(query, {
    Field({ alias }) {
      if (!alias) return;
      throw new GraphQLError('The public API takes no aliases.', {
        extensions: { code: 'QUERY_TOO_COMPLEX', http: { status: 400 } },
      });
    },
  });
}
