import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { isDatabaseAway } from '../platform/database-away.ts';
import { InputError } from '../platform/input.ts';

export const UNAVAILABLE = 'SERVICE_UNAVAILABLE';

/** Passes on errors that were meant for the caller. Any other is logged, and its details stay here. */
export function presentError(
  log: Logger,
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const cause = causeOf(error);
  if (cause instanceof GraphQLError) return formatted;
  if (cause instanceof InputError)
    return { ...formatted, extensions: { code: 'BAD_USER_INPUT', userErrors: cause.problems } };
  if (isDatabaseAway(cause)) {
    log.warn({ cause: (cause as Error).message, path: formatted.path }, 'graphql_unavailable');
    const message = 'Belfry cannot use its database at the moment. Try again in a minute.';
    return { ...formatted, message, extensions: { code: UNAVAILABLE } };
  }

  log.error({ err: cause, path: formatted.path }, 'graphql_failed');
  return {
    ...formatted,
    message: "Something went wrong. The server's log has the cause.",
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

export function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;
}
