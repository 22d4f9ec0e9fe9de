import { z } from 'zod';
import { randomToken } from '../../access/tokens.ts';
import type { Viewer, ViewerToken, ViewerTokenKind } from '../../generated/prisma/client.ts';
import { inputError, name, parseInput } from '../../platform/input.ts';
import { isUuid } from '../../platform/names.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';

/** Tells a feed token from an API key, and from whatever else a URL's `token` may be. */
export const FEED_TOKEN_PREFIX = 'belfry_feed_';
export const MAX_FEED_TOKENS = 20;
/** A poller must not cause a write each time. */
const USE_NOTED_MS = 10 * MINUTE_MS;

export interface ViewerSession {
  token: string;
  expiresAt: Date;
}

export async function startViewerSession(
  services: Services,
  { id: viewerId }: Viewer,
  lifetimeMs: number,
): Promise<ViewerSession> {
  const [token, createdAt] = [randomToken(), services.clock.now()];
  const expiresAt = new Date(createdAt.getTime() + lifetimeMs);
  const hash = hashOf(services, token);
  await services.db.viewerToken.create({ data: { viewerId, kind: 'SESSION', hash, createdAt, expiresAt } });
  return { token, expiresAt };
}

export async function endViewerSession(services: Services, token: string): Promise<void> {
  await services.db.viewerToken.deleteMany({ where: { hash: hashOf(services, token), kind: 'SESSION' } });
}

/** Returns the token, of which only a hash is stored. */
export async function createFeedToken(services: Services, viewer: Viewer, input: unknown): Promise<string> {
  const given = parseInput(z.object({ name }), input);
  if ((await feedTokensOf(services, viewer.id)).length >= MAX_FEED_TOKENS)
    throw inputError('TOO_MANY', null, `A viewer has at most ${MAX_FEED_TOKENS} tokens.`);
  const token = FEED_TOKEN_PREFIX + randomToken();
  const [hash, createdAt] = [hashOf(services, token), services.clock.now()];
  await services.db.viewerToken.create({
    data: { ...given, viewerId: viewer.id, kind: 'FEED', hash, createdAt },
  });
  return token;
}

export function feedTokensOf({ db }: Services, viewerId: string): Promise<ViewerToken[]> {
  return db.viewerToken.findMany({ where: { viewerId, kind: 'FEED' }, orderBy: { id: 'asc' } });
}

export async function revokeFeedToken({ db }: Services, viewerId: string, id: string): Promise<void> {
  if (isUuid(id)) await db.viewerToken.deleteMany({ where: { id, viewerId, kind: 'FEED' } });
}

/** Null unless it is a token of this kind and project that still holds. */
export async function viewerOfToken(
  services: Services,
  projectId: string,
  kind: ViewerTokenKind,
  token: string,
): Promise<Viewer | null> {
  const { db, clock } = services;
  const now = clock.now();
  const found = await db.viewerToken.findUnique({
    where: { hash: hashOf(services, token), kind, viewer: { projectId, lapsed: false } },
    include: { viewer: true },
  });
  if (!found || (found.expiresAt && found.expiresAt <= now)) return null;
  if (kind === 'FEED' && Number(now) - Number(found.lastUsedAt) > USE_NOTED_MS)
    await db.viewerToken.updateMany({ where: { id: found.id }, data: { lastUsedAt: now } });
  return found.viewer;
}

function hashOf({ vault }: Services, token: string): string {
  return vault.hash('viewer token', token).toString('hex');
}
