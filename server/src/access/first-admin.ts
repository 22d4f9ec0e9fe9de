import { z } from 'zod';
import type { Member } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { emailAddress } from '../platform/email-address.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { changeAccess } from './changes.ts';
import { hashPassword, newPassword } from './passwords.ts';
import { memberName } from './profile.ts';

const PURPOSE = 'first-admin';

const firstAdmin = z.object({
  token: z.string(),
  name: memberName,
  email: emailAddress,
  password: newPassword,
});

export async function needsFirstAdmin({ db }: Services): Promise<boolean> {
  return (await db.member.count()) === 0;
}

/** Null once there is an owner. The token is in the fragment, which reaches no proxy's log. */
export async function firstAdminLink(services: Services): Promise<string | null> {
  if (await hasOwner(services.db)) return null;
  return `${services.settings.publicUrl}/admin/setup#token=${services.vault.sign(PURPOSE, 'setup')}`;
}

export async function createFirstAdmin(services: Services, input: unknown): Promise<Member> {
  const { token, password, ...profile } = parseInput(firstAdmin, input);
  if (services.vault.verify(PURPOSE, token) === null) {
    throw inputError(
      'INVALID',
      ['token'],
      'This link is not valid. Use the one that Belfry printed as it started.',
    );
  }
  const passwordHash = await hashPassword(password);

  return changeAccess(services, async (tx) => {
    if (await hasOwner(tx)) {
      throw inputError('NOT_ALLOWED', ['token'], 'This link has been used. Sign in instead.');
    }
    if (await tx.member.findUnique({ where: { email: profile.email } })) {
      throw inputError('TAKEN', ['email'], 'A member has this address.');
    }
    return tx.member.create({
      data: { ...profile, passwordHash, owner: true, createdAt: services.clock.now() },
    });
  });
}

/** The admin key can invite members before there is an owner. */
async function hasOwner(tx: Transaction): Promise<boolean> {
  return (await tx.member.count({ where: { owner: true } })) > 0;
}
