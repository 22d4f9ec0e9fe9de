import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hasRole } from '../../access/actor.ts';
import { actorOfKey } from '../../access/api-keys.ts';
import { actorOfSession } from '../../access/sessions.ts';
import type { Project, Viewer } from '../../generated/prisma/client.ts';
import { isInNetworks } from '../../page/access/networks.ts';
import { anonymousPass, type Pass, passOf } from '../../page/access/pass.ts';
import { rulesOf } from '../../page/access/settings.ts';
import { FEED_TOKEN_PREFIX, viewerOfToken } from '../../page/access/tokens.ts';
import type { Services } from '../../platform/services.ts';
import { asProjectHostname } from '../../status/hostnames.ts';
import { bearerKey, SESSION_COOKIE } from '../credentials.ts';

const VIEWER_COOKIE = 'belfry_viewer_';
const PROXY_HEADERS = ['x-forwarded-for', 'x-real-ip', 'forwarded'];

export function viewerCookie(slug: string): string {
  return VIEWER_COOKIE + slug;
}

/** Asked at every request for a public page, so it parses nothing. */
export function mayBeViewer(request: FastifyRequest): boolean {
  return hasViewerCookie(request.headers) || feedTokenIn(request) !== null;
}

export function hasViewerCookie({ cookie }: FastifyRequest['headers']): boolean {
  return cookie?.includes(VIEWER_COOKIE) ?? false;
}

export function feedTokenIn({ query, headers }: FastifyRequest): string | null {
  const token = (query as { token?: unknown }).token ?? bearerKey(headers.authorization);
  return typeof token === 'string' && token.startsWith(FEED_TOKEN_PREFIX) ? token : null;
}

/**
 * What a request may see of a project's page. Null if it is closed to it.
 * A feed token only reads. Where it counts it decides alone, so that a revoked one is noticed on a public page too.
 */
export async function passOfRequest(
  services: Services,
  project: Project,
  request: FastifyRequest,
  purpose: 'read' | 'act',
): Promise<Pass | null> {
  const token = purpose === 'read' && feedTokenIn(request);
  const viewer = await (token
    ? viewerOfToken(services, project.id, 'FEED', token)
    : signedInViewer(services, project, request));
  const pass = viewer && (await passOf(services, project, viewer.address));
  if (pass || token) return pass;
  if (project.access === 'PUBLIC') return anonymousPass;
  return (await teamPass(services, project, request)) ?? networkPass(services, project, request);
}

export async function signedInViewer(
  services: Services,
  project: Project,
  request: FastifyRequest,
): Promise<Viewer | null> {
  const token = cookieIn(services, project, request, viewerCookie(project.slug));
  return token ? viewerOfToken(services, project.id, 'SESSION', token) : null;
}

/** The member whose console is signed in on this host, or an API key. */
async function teamPass(services: Services, project: Project, request: FastifyRequest): Promise<Pass | null> {
  const key = bearerKey(request.headers.authorization);
  const session = cookieIn(services, project, request, SESSION_COOKIE);
  const actor =
    key !== null ? await actorOfKey(services, key) : session && (await actorOfSession(services, session));
  if (!actor || !hasRole(actor, project.id, 'VIEWER')) return null;
  return actor.member ? passOf(services, project, actor.member.email) : anonymousPass;
}

async function networkPass(
  services: Services,
  project: Project,
  request: FastifyRequest,
): Promise<Pass | null> {
  const ip = certainIp(services, request);
  // Any site that someone in the network opens could point a name of its own at Belfry, and read through their browser.
  const isOwnHost = [request.headers.host ?? '', request.host].every((host) =>
    [null, project.linkHostname].includes(asProjectHostname(services, host.replace(/:\d*$/, ''))),
  );
  if (!ip || !isOwnHost || isFromAnotherSite(services, project, request)) return null;
  return isInNetworks(ip, (await rulesOf(services.db, project.id)).networks) ? anonymousPass : null;
}

/** Null where the address is a proxy's: one that is not trusted, or one that does not name its client. */
function certainIp({ settings }: Services, { ip, socket, headers }: FastifyRequest): string | null {
  if (ip !== socket.remoteAddress) return ip;
  const isProxy = PROXY_HEADERS.some((name) => name in headers) || isInNetworks(ip, settings.trustProxy);
  return isProxy ? null : ip;
}

/** A browser lends its cookies and its network to every site that it has open. */
export function isFromAnotherSite(
  { settings }: Services,
  { linkHostname }: Project,
  { headers, host }: FastifyRequest,
): boolean {
  if (headers.origin === undefined) return false;
  const own = [host, linkHostname, new URL(settings.hooksUrl).host, new URL(settings.publicUrl).host];
  return !own.includes(headers.origin.replace(/^https?:\/\//, ''));
}

export function cookieIn(
  services: Services,
  project: Project,
  request: FastifyRequest,
  name: string,
): string | undefined {
  if (isFromAnotherSite(services, project, request)) return undefined;
  return fastifyCookie.parse(request.headers.cookie ?? '')[name];
}

/** For the whole host, since a page is at the top of its own domain, and its widget asks `/public/graphql`. Null clears it. */
export function setCookie(
  { settings, clock }: Services,
  reply: FastifyReply,
  name: string,
  value: { token: string; expiresAt: Date } | null,
): void {
  const maxAge = value ? Math.round((Number(value.expiresAt) - Number(clock.now())) / 1000) : 0;
  const secure = settings.hooksUrl.startsWith('https:');
  const options = { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge } as const;
  reply.header('set-cookie', fastifyCookie.serialize(name, value?.token ?? '', options));
}
