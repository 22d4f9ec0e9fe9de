import { timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { type ApiKey, type Project, Role } from '../generated/prisma/client.ts';
import { line, parseInput, required } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';
import { randomToken } from './tokens.ts';

/** A busy script should not cost a write per request. */
const LAST_USED_PRECISION_MS = 60_000;

const newKey = z.object({ name: required(line(200)), role: z.enum(Role) });

export async function createApiKey(
  { db, vault, clock }: Services,
  project: Project,
  input: unknown,
): Promise<{ apiKey: ApiKey; token: string }> {
  const token = `belfry_${randomToken()}`;
  const apiKey = await db.apiKey.create({
    data: {
      ...parseInput(newKey, input),
      projectId: project.id,
      tokenHash: vault.hash('api-key', token),
      hint: token.slice(-4),
      createdAt: clock.now(),
    },
  });
  return { apiKey, token };
}

export function revokeApiKey({ db, clock }: Services, apiKey: ApiKey): Promise<ApiKey> {
  return db.apiKey.update({ where: { id: apiKey.id }, data: { revokedAt: apiKey.revokedAt ?? clock.now() } });
}

export async function actorOfKey(
  { db, vault, clock, settings }: Services,
  token: string,
): Promise<Actor | null> {
  const tokenHash = vault.hash('api-key', token);
  if (settings.adminKey && timingSafeEqual(tokenHash, vault.hash('api-key', settings.adminKey))) {
    return { member: null, everywhere: true, roles: new Map() };
  }

  const apiKey = await db.apiKey.findUnique({ where: { tokenHash, revokedAt: null } });
  if (!apiKey) return null;
  const now = clock.now();
  if (now.getTime() - (apiKey.lastUsedAt?.getTime() ?? 0) >= LAST_USED_PRECISION_MS) {
    await db.apiKey.update({ where: { id: apiKey.id }, data: { lastUsedAt: now } });
  }
  return { member: null, everywhere: false, roles: new Map([[apiKey.projectId, apiKey.role]]) };
}
