import { timingSafeEqual } from 'node:crypto';
import type { ApiKey, ServiceAccount } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';
import { changeAccess } from './changes.ts';
import { randomToken } from './tokens.ts';

/** A busy script should not cost a write per request. */
const LAST_USED_PRECISION_MS = 60_000;

export async function addKey(
  { vault, clock }: Services,
  tx: Transaction,
  account: ServiceAccount,
  expiresAt?: Date | null,
): Promise<{ apiKey: ApiKey; token: string }> {
  if (hasExpired({ expiresAt }, clock.now()))
    throw inputError('INVALID', ['expiresAt'], 'Choose a time in the future.');
  const token = `belfry_${randomToken()}`;
  const apiKey = await tx.apiKey.create({
    data: {
      accountId: account.id,
      tokenHash: vault.hash('api-key', token),
      hint: token.slice(-4),
      createdAt: clock.now(),
      expiresAt,
    },
  });
  return { apiKey, token };
}

export function hasExpired({ expiresAt }: { expiresAt?: Date | null }, now: Date): boolean {
  return !!expiresAt && expiresAt <= now;
}

/** The invitations made with it go too, or its holder could let themselves back in. */
export function revokeApiKey(services: Services, { id, accountId, tokenHash }: ApiKey): Promise<void> {
  return changeAccess(services, async (tx) => {
    // An invitation from an earlier version names no key, and may be this one's.
    await tx.invitation.deleteMany({
      where: { inviterId: accountId, OR: [{ keyHash: tokenHash }, { keyHash: null }] },
    });
    await tx.apiKey.deleteMany({ where: { id } });
  });
}

export function adminKeyHash({ vault, settings }: Services): Buffer<ArrayBuffer> | null {
  return settings.adminKey ? vault.hash('api-key', settings.adminKey) : null;
}

export async function actorOfKey(services: Services, token: string): Promise<Actor | null> {
  const { db, vault, clock } = services;
  const tokenHash = vault.hash('api-key', token);
  const adminHash = adminKeyHash(services);
  if (adminHash && timingSafeEqual(tokenHash, adminHash)) {
    return { member: null, keyHash: tokenHash, everywhere: true, roles: new Map() };
  }

  const apiKey = await db.apiKey.findUnique({ where: { tokenHash }, include: { account: true } });
  const now = clock.now();
  if (!apiKey || hasExpired(apiKey, now)) return null;
  if (now.getTime() - (apiKey.lastUsedAt?.getTime() ?? 0) >= LAST_USED_PRECISION_MS) {
    await db.apiKey.updateMany({ where: { id: apiKey.id }, data: { lastUsedAt: now } });
  }
  const { account } = apiKey;
  // Null if it was deleted between the two reads that Prisma makes.
  return (
    account && {
      member: null,
      account,
      keyHash: tokenHash,
      keyExpiresAt: apiKey.expiresAt,
      proposesOnly: account.proposesOnly,
      everywhere: false,
      roles: new Map([[account.projectId, account.role]]),
    }
  );
}
