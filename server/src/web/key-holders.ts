import type { FastifyInstance, FastifyRequest } from 'fastify';
import { actorOfKey } from '../access/api-keys.ts';
import { type Context, createContext } from '../graphql/context.ts';
import type { Services } from '../platform/services.ts';
import { Refusal } from './refusal.ts';

const WRONG_KEY =
  'This key is wrong, revoked or expired. A personal key can also be paused: "Your account" in the console says why.';

/**
 * Closes a scope's routes to whoever sends no working key, before their body is read, and gives the way to a request's
 * context. A cookie counts for nothing here, since any site can make a browser post a form.
 */
export function requireKeys(
  app: FastifyInstance,
  services: Services,
  usualScheme: 'Bearer' | 'OAuth' = 'Bearer',
): (request: FastifyRequest) => Context {
  const contexts = new WeakMap<FastifyRequest, Context>();
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const [, key] = /^(?:oauth|bearer) +(\S+)/i.exec(request.headers.authorization ?? '') ?? [];
    const actor = key ? await actorOfKey(services, key) : null;
    if (!actor) {
      reply.header('www-authenticate', 'Bearer');
      const advice = `Send a valid API key as "Authorization: ${usualScheme} KEY".`;
      throw new Refusal(401, key ? `${advice} ${WRONG_KEY}` : advice);
    }
    contexts.set(request, createContext(services, actor, null));
  });
  return (request) => contexts.get(request)!;
}
