import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Actor, isReadOnly } from '../access/actor.ts';
import { actorOfKey } from '../access/api-keys.ts';
import { actorOfSession, LONGEST_SESSION_SECONDS } from '../access/sessions.ts';
import type { Browser } from '../graphql/context.ts';
import type { Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';
import { Refusal } from './refusal.ts';

export const SESSION_COOKIE = 'belfry_session';

/** For HTTP routes beside the API. They change things or hand out files, so none is open to a limited key. */
export async function authenticate(services: Services, request: FastifyRequest): Promise<Actor | null> {
  const actor = await identify(services, request);
  if (isReadOnly(actor)) throw new Refusal(403, 'This key is read-only.');
  if (actor?.proposesOnly) throw new Refusal(403, 'This key can only propose.');
  return actor;
}

/** A Bearer key decides alone, right or wrong. Other schemes are left to the proxy that asked for them. */
export async function identify(
  services: Services,
  request: FastifyRequest,
  authorization: unknown = request.headers.authorization,
): Promise<Actor | null> {
  const key = bearerKey(authorization);
  if (key !== null) return actorOfKey(services, key);
  const token = sessionToken(services.settings, request);
  return token ? actorOfSession(services, token) : null;
}

export function bearerKey(authorization: unknown): string | null {
  const isBearer = typeof authorization === 'string' && /^bearer /i.test(authorization);
  return isBearer ? authorization.slice('bearer '.length).trim() : null;
}

export function cookieOptions({ publicUrl }: Settings): CookieSerializeOptions {
  const { pathname, protocol } = new URL(publicUrl);
  return { path: pathname, httpOnly: true, sameSite: 'lax', secure: protocol === 'https:' };
}

export function browserOf(settings: Settings, request: FastifyRequest, reply: FastifyReply): Browser {
  const options = cookieOptions(settings);
  return {
    ip: request.ip,
    userAgent: request.headers['user-agent'],
    forwardedByStranger: 'x-forwarded-for' in request.headers && request.ip === request.socket.remoteAddress,
    sessionToken: sessionToken(settings, request),
    setSessionToken(token) {
      if (token) reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge: LONGEST_SESSION_SECONDS });
      else reply.clearCookie(SESSION_COOKIE, options);
    },
  };
}

/** SameSite still lets a sibling domain or another port use the cookie, so the page's origin must be ours too. */
function sessionToken({ publicUrl }: Settings, request: FastifyRequest): string | undefined {
  const { origin } = request.headers;
  const { origin: publicOrigin, protocol } = new URL(publicUrl);
  const ours = origin === undefined || origin === publicOrigin || origin === `${protocol}//${request.host}`;
  return ours ? request.cookies[SESSION_COOKIE] : undefined;
}
