import { z } from 'zod';
import type { Member, Membership, PersonalKey, SignInMethod } from '../generated/prisma/client.ts';
import { inputError, name, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import type { Actor } from './actor.ts';
import { changeAccess } from './changes.ts';
import { hasExpired, isUseWorthNoting, newKey } from './keys.ts';
import { standingOf, withMemberships } from './standing.ts';

const MAX_KEYS = 50;

/** Belfry hears from the provider only at a sign-on, so this is how long the key of someone it has dropped goes on. */
const SIGN_ON_COUNTS_DAYS = 7;

const wanted = z.object({
  name,
  readOnly: z.boolean(),
  proposesOnly: z.boolean(),
  expiresAt: z.date().nullish(),
});

type HeldKey = PersonalKey & { member: Member & { memberships: Membership[] } };

/** `method` is how the member signed in. */
export async function createPersonalKey(
  services: Services,
  { id: memberId, passwordHash, resetRound }: Member,
  method: SignInMethod,
  input: unknown,
): Promise<{ personalKey: PersonalKey; token: string }> {
  const { expiresAt, ...choices } = parseInput(wanted, input);
  if (method === 'COMMAND') {
    const message = "The operator's link is for a day. Sign in as usual to make a key.";
    throw inputError('NOT_ALLOWED', null, message);
  }
  if (choices.readOnly && choices.proposesOnly)
    throw inputError('INVALID', ['proposesOnly'], 'A read-only key cannot propose. Choose one of the two.');
  const { token, stored } = newKey(services, expiresAt);

  return changeAccess(services, async (tx) => {
    // A request that was under way during a deactivation or a new password must leave no key behind.
    if ((await tx.member.count({ where: { id: memberId, passwordHash, resetRound } })) === 0)
      throw inputError('NOT_ALLOWED', null, 'You have just been signed out.');
    if ((await tx.personalKey.count({ where: { memberId } })) >= MAX_KEYS)
      throw inputError('TOO_MANY', null, `A member has at most ${MAX_KEYS} keys. Revoke one first.`);
    const data = { ...choices, ...stored, memberId, method };
    return { personalKey: await tx.personalKey.create({ data }), token };
  });
}

/** Null if the member has no such key. */
export function revokePersonalKey(
  services: Services,
  member: Member,
  id: string,
): Promise<PersonalKey | null> {
  return changeAccess(services, async (tx) => {
    const key = await tx.personalKey.findUnique({ where: { id, memberId: member.id } });
    return key && tx.personalKey.delete({ where: { id } });
  });
}

/** Newest first, each with the reason why it is paused, if it is. */
export async function personalKeysOf(
  services: Services,
  member: Member,
): Promise<(PersonalKey & { paused: string | null })[]> {
  const keys = await services.db.personalKey.findMany({
    where: { memberId: member.id },
    include: { member: withMemberships },
    orderBy: { id: 'desc' },
  });
  return Promise.all(
    keys.map(async (key) => ({ ...key, paused: (await admit(services, key)).paused ?? null })),
  );
}

export async function actorOfPersonalKey(
  services: Services,
  tokenHash: PersonalKey['tokenHash'],
): Promise<Actor | null> {
  const { db, clock } = services;
  const key = await db.personalKey.findUnique({
    where: { tokenHash, member: { deactivatedAt: null } },
    include: { member: withMemberships },
  });
  const now = clock.now();
  // The member is null if they were deleted between the two reads that Prisma makes.
  if (!key?.member || hasExpired(key, now)) return null;
  const { actor } = await admit(services, key);
  if (!actor) return null;
  if (isUseWorthNoting(key, now))
    await db.personalKey.updateMany({ where: { id: key.id }, data: { lastUsedAt: now } });
  return { ...actor, personalKey: key, keyHash: tokenHash, proposesOnly: key.proposesOnly };
}

/** A key is no way round the rules for the sign-in with which it was made. */
async function admit(services: Services, key: HeldKey): Promise<{ actor?: Actor; paused?: string }> {
  const standing = await standingOf(services, key.member, key.method);
  if (!standing) return { paused: 'It was made with a password, and passwords are switched off.' };
  if (standing.owesCodes) return { paused: 'It works again once you have set up one-time codes.' };
  if (key.method === 'SIGN_ON' && !(await signedOnLately(services, key.member)))
    return { paused: `It works for ${SIGN_ON_COUNTS_DAYS} days after each single sign-on. Sign on again.` };
  return standing;
}

async function signedOnLately({ db, clock, settings }: Services, { id }: Member): Promise<boolean> {
  if (!settings.signOn) return false;
  const signedOnAt = { gt: new Date(clock.now().getTime() - SIGN_ON_COUNTS_DAYS * DAY_MS) };
  const where = { memberId: id, issuer: settings.signOn.issuer, signedOnAt };
  return (await db.signOnIdentity.count({ where })) > 0;
}
