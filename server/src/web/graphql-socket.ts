import type { WebsocketHandler } from '@fastify/websocket';
import {
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  locatedError,
  validate,
} from 'graphql';
import { CloseCode } from 'graphql-ws';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import { type Context, createContext } from '../graphql/context.ts';
import { presentError } from '../graphql/errors.ts';
import { checkCost, parseWithinLimits } from '../graphql/limits.ts';
import type { Services } from '../platform/services.ts';
import { authenticate } from './credentials.ts';

const MAX_OPERATIONS = 200;

/** Answers graphql-ws, under the same limits as HTTP. A socket is closed once its credentials stop working. */
export function socketHandler(services: Services, schema: GraphQLSchema): WebsocketHandler {
  function present(error: GraphQLError): GraphQLFormattedError {
    return presentError(services.log, error.toJSON(), error);
  }

  return makeHandler({
    // Otherwise the message of an unexpected error becomes the reason for closing.
    isProd: true,

    async onSubscribe({ extra, connectionParams, subscriptions }, _id, request) {
      try {
        if (Object.keys(subscriptions).length > MAX_OPERATIONS) {
          const message = `A socket carries at most ${MAX_OPERATIONS} operations at once.`;
          throw new GraphQLError(message, { extensions: { code: 'TOO_MANY_OPERATIONS' } });
        }
        const document = parseWithinLimits(request.query);
        const errors = validate(schema, document);
        if (errors.length > 0) return errors;
        checkCost(schema, document, request);

        const actor = await authenticate(services, extra.request, connectionParams?.authorization);
        const contextValue = createContext(services, actor, null);
        const { operationName, variables: variableValues } = request;
        return { schema, document, operationName, variableValues, contextValue };
      } catch (error) {
        return [locatedError(error, undefined)];
      }
    },

    async onNext({ extra, connectionParams }, _id, _request, { contextValue }, { data, errors }) {
      if ((contextValue as Context).actor) {
        const actor = await authenticate(services, extra.request, connectionParams?.authorization).catch(
          () => null,
        );
        // Clients reconnect after this code, so it also suits a database that is away for a moment.
        if (!actor) extra.socket.close(CloseCode.Forbidden, 'Forbidden');
      }
      return { data, errors: errors?.map(present) };
    },

    onError: (_socket, _id, _request, errors) => errors.map(present),
  });
}
