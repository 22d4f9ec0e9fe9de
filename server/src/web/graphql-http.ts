import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { type Context, createContext } from '../graphql/context.ts';
import { presentError } from '../graphql/errors.ts';
import { checkCost, parseWithinLimits } from '../graphql/limits.ts';
import type { Services } from '../platform/services.ts';
import { authenticate, browserOf } from './credentials.ts';

const withQuery = z.object({ query: z.string() });

const costLimit: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request }) {
        if (operation) checkCost(schema, document, request);
        return Promise.resolve();
      },
    }),
};

/** Answers GraphQL over HTTP with Apollo Server, which stops with the app. */
export async function httpHandler(
  app: FastifyInstance,
  services: Services,
  schema: GraphQLSchema,
): Promise<RouteHandlerMethod> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger: services.log,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: (formatted, error) => presentError(services.log, formatted, error),
    plugins: [
      costLimit,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());

  async function context(request: FastifyRequest, reply: FastifyReply): Promise<Context> {
    reply.header('cache-control', 'no-store');
    // The last of Apollo's hooks that can refuse a query before it is validated.
    const { data } = withQuery.safeParse(request.method === 'POST' ? request.body : request.query);
    if (data) parseWithinLimits(data.query);

    const actor = await authenticate(services, request);
    return createContext(services, actor, browserOf(services.settings, request, reply));
  }
  return fastifyApolloHandler(apollo, { context });
}
