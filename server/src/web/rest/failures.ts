import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import { isDatabaseAway } from '../../platform/database-away.ts';
import { InputError, type Problem } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { RETRY_AFTER } from '../subscribers/away.ts';

/** The door has found these for the caller already, so a mutation's guard that misses one lacks only the role. */
const guarded = ['project', 'incident', 'update', 'maintenance', 'maintenanceUpdate', 'subscriber'];

/** The mutations' fields, where the caller knows them by another name. */
const theirNames: Record<string, string> = {
  title: 'name',
  startsAt: 'scheduled_for',
  endsAt: 'scheduled_until',
  startedAt: 'backfill_date',
  at: 'display_at',
  startDate: 'start_date',
  phone: 'phone_number',
};

/** Statuspage's description names the field `message`, and its clients read `error`. */
export function answerFailures(app: FastifyInstance, services: Services): void {
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const message = failureOf(services, error, request, reply);
    return reply.send({ error: message, message });
  });
}

/** Sets the reply's status, and gives what to tell the caller. */
export function failureOf(
  { log }: Services,
  error: Error,
  request: FastifyRequest,
  reply: FastifyReply,
): string {
  const [status, message] = judge(error);
  if (status === 500) log.error({ err: error, route: request.routeOptions.url }, 'http_failed');
  if (status === 503) reply.headers(RETRY_AFTER);
  reply.code(status);
  return message;
}

function judge(error: Error & { statusCode?: number }): [status: number, message: string] {
  if (error instanceof InputError) {
    const [{ code, field }] = error.problems as [Problem];
    if (code === 'NOT_FOUND' && guarded.includes(String(field)))
      return [403, "This key's role does not allow this."];
    return [code === 'THROTTLED' ? 429 : 422, error.problems.slice(0, 10).map(describe).join(' ')];
  }
  if (error instanceof GraphQLError && error.extensions.code === 'FORBIDDEN') return [403, error.message];
  if (error.statusCode && error.statusCode < 500) return [error.statusCode, error.message];
  if (isDatabaseAway(error))
    return [503, 'Belfry cannot use its database at the moment. Try again in a minute.'];
  return [500, "Something went wrong. The server's log has the cause."];
}

function describe({ field, message }: Problem): string {
  const name = field?.at(-1);
  return name && !guarded.includes(name) ? `${theirNames[name] ?? name}: ${message}` : message;
}
