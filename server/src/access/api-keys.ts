import { timingSafeEqual } from 'node:crypto';
import type { ApiKey, ServiceAccount } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';
import { changeAccess } from './changes.ts';
import { hasExpired, isUseWorthNoting, newKey } from './keys.ts';
import { actorOfPersonalKey } from './personal-keys.ts';

export async function addKey(
  services: Services,
  tx: Transaction,
  account: ServiceAccount,
  expiresAt?: Date | null,
): Promise<{ apiKey: ApiKey; token: string }> {
  const { token, stored } = newKey(services, expiresAt);
  return { apiKey: await tx.apiKey.create({ data: { ...stored, accountId: account.id } }), token };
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
  if (!apiKey) return actorOfPersonalKey(services, tokenHash);
  const now = clock.now();
  if (hasExpired(apiKey, now)) return null;
  if (isUseWorthNoting(apiKey, now)) {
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
