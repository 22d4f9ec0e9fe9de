import type { ApiKey } from '../generated/prisma/client.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { randomToken } from './tokens.ts';

// What a service account's key and a personal key have in common.

/** A busy script should not cost a write per request. */
const LAST_USED_PRECISION_MS = 60_000;

type StoredKey = Pick<ApiKey, 'tokenHash' | 'hint' | 'createdAt' | 'expiresAt'>;

export function newKey(
  { vault, clock }: Services,
  expiresAt: Date | null = null,
): { token: string; stored: StoredKey } {
  const createdAt = clock.now();
  if (hasExpired({ expiresAt }, createdAt))
    throw inputError('INVALID', ['expiresAt'], 'Choose a time in the future.');
  const token = `belfry_${randomToken()}`;
  return {
    token,
    stored: { tokenHash: vault.hash('api-key', token), hint: token.slice(-4), createdAt, expiresAt },
  };
}

export function hasExpired({ expiresAt }: Pick<ApiKey, 'expiresAt'>, now: Date): boolean {
  return !!expiresAt && expiresAt <= now;
}

export function isUseWorthNoting({ lastUsedAt }: Pick<ApiKey, 'lastUsedAt'>, now: Date): boolean {
  return now.getTime() - (lastUsedAt?.getTime() ?? 0) >= LAST_USED_PRECISION_MS;
}
