import { ApolloServer, type ApolloServerPlugin, type BaseContext } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type {
  FastifyError,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RouteHandlerMethod,
} from 'fastify';
import type { DocumentNode, FormattedExecutionResult, GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { presentError, UNAVAILABLE } from '../../graphql/errors.ts';
import { checkCost, parseWithinLimits } from '../../graphql/limits.ts';
import type { Services } from '../../platform/services.ts';
import { RETRY_AFTER } from '../subscribers/away.ts';

const withQuery = z.object({ query: z.string() });

const costLimit: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request }) {
        if (operation) checkCost(schema, document, request);
        return Promise.resolve();
      },
    }),
};

/** Answers GraphQL over HTTP with Apollo Server, which stops with the app. */
export async function httpHandler<Context extends BaseContext>(
  app: FastifyInstance,
  services: Services,
  schema: GraphQLSchema,
  contextOf: (
    request: FastifyRequest,
    reply: FastifyReply,
    query?: DocumentNode,
  ) => Context | Promise<Context>,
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
    return contextOf(request, reply, data && parseWithinLimits(data.query));
  }
  // Not a plugin of Apollo's, which would miss a failure to look the caller up.
  app.addHook('onSend', async ({ routeOptions }, reply, payload) => {
    if (routeOptions.url?.endsWith('/graphql') && isUnavailable(payload))
      reply.code(503).headers(RETRY_AFTER);
  });
  return fastifyApolloHandler(apollo, { context });
}

/** An answer that has data stays a 200, since some of its mutations may have been made. */
function isUnavailable(answer: unknown): boolean {
  if (typeof answer !== 'string' || !answer.startsWith('{"errors"')) return false;
  const { errors, data } = JSON.parse(answer) as FormattedExecutionResult;
  const hasData = Object.values(data ?? {}).some((value) => value !== null);
  return !hasData && errors!.some(({ extensions }) => extensions?.code === UNAVAILABLE);
}

/** A request that never reaches Apollo still gets an answer in GraphQL's shape. */
export function answerInGraphqlShape(app: FastifyInstance, maxBytes: number): void {
  const limit = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KB` : `${maxBytes / 2 ** 20} MB`;
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const { statusCode = 500 } = error;
    if (statusCode >= 500) throw error;
    const message = statusCode === 413 ? `A request has at most ${limit}.` : error.message;
    return reply.code(statusCode).send({ errors: [{ message, extensions: { code: 'BAD_REQUEST' } }] });
  });
}
