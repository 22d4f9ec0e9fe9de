import type { FastifyInstance } from 'fastify';
import { type ASTNode, type DocumentNode, GraphQLError, Kind, visit } from 'graphql';
import { fragmentsIn } from '../../graphql/limits.ts';
import type { PublicContext } from '../../graphql/public/context.ts';
import { publicSchema } from '../../graphql/public/schema.ts';
import type { Services } from '../../platform/services.ts';
import { mayBeViewer, passOfRequest } from '../viewers/credentials.ts';
import { answerInGraphqlShape, httpHandler } from './http.ts';
import { PageAnswers } from './page-answers.ts';

/** Room for the key of every component that a project can have. */
const MAX_REQUEST_BYTES = 256 * 1024;
const MAX_ALIASES = 30;

/** Open to every origin, which is safe because a request from another site counts for no cookie and no network. */
export async function publicGraphqlRoutes(app: FastifyInstance, services: Services): Promise<void> {
  // Not @fastify/cors, which would answer the preflights of every path, the admin API's too.
  app.addHook('onRequest', async (_request, reply) => void reply.header('access-control-allow-origin', '*'));
  app.options('/public/graphql', (_request, reply) =>
    reply
      .code(204)
      .headers({ 'access-control-allow-headers': '*, authorization', 'access-control-max-age': 86_400 })
      .send(),
  );

  const pageAnswers = new PageAnswers(services);
  const handler = await httpHandler(app, services, publicSchema, (request, _reply, query): PublicContext => {
    if (query) limitAliases(query);
    return {
      services,
      ip: request.ip,
      mayBeViewer: mayBeViewer(request),
      passFor: (project, purpose) => passOfRequest(services, project, request, purpose),
      onPage: pageAnswers.noting(request, query),
    };
  });
  app.post('/public/graphql', { bodyLimit: MAX_REQUEST_BYTES }, (request, reply) =>
    mayBeViewer(request)
      ? handler.call(app, request, reply)
      : pageAnswers.answer(request, reply, () => handler.call(app, request, reply)),
  );
  // Some clients send queries by GET. Apollo would take that for a forgery, but a query changes nothing, and another site reads no viewer's answer.
  app.get('/public/graphql', (request, reply) => {
    request.headers['apollo-require-preflight'] = 'true';
    return handler.call(app, request, reply);
  });
  answerInGraphqlShape(app, MAX_REQUEST_BYTES);
}

/** An alias runs a field once more, so each counts as often as its fragment is used. The query's shape is checked already. */
function limitAliases(document: DocumentNode): void {
  const fragments = fragmentsIn(document);
  let aliases = 0;
  function count(node: ASTNode | undefined): void {
    if (!node) return;
    visit(node, {
      Field: ({ alias }) => void (alias && aliases++),
      FragmentSpread: ({ name }) => count(fragments.get(name.value)),
    });
  }
  document.definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION).forEach(count);
  if (aliases <= MAX_ALIASES) return;
  throw new GraphQLError(`A request has at most ${MAX_ALIASES} aliases.`, {
    extensions: { code: 'QUERY_TOO_COMPLEX', http: { status: 400 } },
  });
}
