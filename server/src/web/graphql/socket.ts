import type { WebsocketHandler } from '@fastify/websocket';
import {
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  locatedError,
  validate,
} from 'graphql';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import type { Actor } from '../../access/actor.ts';
import { createContext } from '../../graphql/context.ts';
import { presentError } from '../../graphql/errors.ts';
import { checkCost, parseWithinLimits } from '../../graphql/limits.ts';
import type { Services } from '../../platform/services.ts';
import { identify } from '../credentials.ts';
import { SocketAccess } from './socket-access.ts';

const MAX_OPERATIONS = 200;

/** Answers graphql-ws, under the same limits as HTTP. A socket is closed once its caller loses access. */
export function socketHandler(services: Services, schema: GraphQLSchema): WebsocketHandler {
  const accesses = new WeakMap<object, SocketAccess>();

  function present(error: GraphQLError): GraphQLFormattedError {
    return presentError(services.log, error.toJSON(), error);
  }

  return makeHandler({
    // Otherwise the message of an unexpected error becomes the reason for closing.
    isProd: true,

    onConnect({ extra: { socket, request }, connectionParams }) {
      const lookUp = (): Promise<Actor | null> =>
        identify(services, request, connectionParams?.authorization);
      accesses.set(socket, new SocketAccess(services, socket, lookUp));
    },

    async onSubscribe({ extra, subscriptions }, _id, request) {
      try {
        if (Object.keys(subscriptions).length > MAX_OPERATIONS) {
          const message = `A socket carries at most ${MAX_OPERATIONS} operations at once.`;
          throw new GraphQLError(message, { extensions: { code: 'TOO_MANY_OPERATIONS' } });
        }
        const document = parseWithinLimits(request.query);
        const errors = validate(schema, document);
        if (errors.length > 0) return errors;
        checkCost(schema, document, request);

        const actor = await accesses.get(extra.socket)!.admit();
        const contextValue = createContext(services, actor, null);
        const { operationName, variables: variableValues } = request;
        return { schema, document, operationName, variableValues, contextValue };
      } catch (error) {
        return [locatedError(error, undefined)];
      }
    },

    async onNext({ extra }, _id, _request, _args, { data, errors }) {
      // The announcement of a lost access may still be on its way.
      await accesses.get(extra.socket)!.check();
      return { data, errors: errors?.map(present) };
    },

    onError: (_socket, _id, _request, errors) => errors.map(present),
  });
}
