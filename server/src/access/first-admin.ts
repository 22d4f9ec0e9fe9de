import { z } from 'zod';
import type { Member } from '../generated/prisma/client.ts';
import { emailAddress } from '../platform/email-address.ts';
import { inputError, line, parseInput, required } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { hashPassword, newPassword } from './passwords.ts';

const PURPOSE = 'first-admin';

const firstAdmin = z.object({
  token: z.string(),
  name: required(line(200)),
  email: emailAddress,
  password: newPassword,
});

export async function needsFirstAdmin({ db }: Services): Promise<boolean> {
  return (await db.member.count()) === 0;
}

/** Null once there is a member. The token is in the fragment, which reaches no proxy's log. */
export async function firstAdminLink(services: Services): Promise<string | null> {
  if (!(await needsFirstAdmin(services))) return null;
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

  return services.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${PURPOSE}, 0))`;
    if ((await tx.member.count()) > 0) {
      throw inputError('NOT_ALLOWED', ['token'], 'This link has been used. Sign in instead.');
    }
    return tx.member.create({
      data: { ...profile, passwordHash, owner: true, createdAt: services.clock.now() },
    });
  });
}
