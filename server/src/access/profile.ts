import { z } from 'zod';
import type { Member } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { inputError, line, parseInput, required } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { changeAccess } from './changes.ts';
import { hashPassword, newPassword } from './passwords.ts';
import { checkCredentials } from './sign-in.ts';
import { signOutEverywhere } from './standing.ts';

export const memberName = required(line(200));

export function updateProfile({ db }: Services, { id }: Member, input: unknown): Promise<Member> {
  return db.member.update({ where: { id }, data: parseInput(z.object({ name: memberName }), input) });
}

/** It asks for what signing in does, and throttles guesses alike. */
export async function changePassword(
  services: Services,
  { email }: Member,
  input: { password: string; newPassword: string; code?: string | null },
  ip: string,
): Promise<Member> {
  parseInput(newPassword, input.newPassword, ['newPassword']);
  const member = await checkCredentials(services, { ...input, email }, ip);
  const passwordHash = await hashPassword(input.newPassword);
  return changeAccess(services, (tx) => replacePassword(tx, member, passwordHash));
}

/** Also ends all of the member's sessions and personal keys, which whoever knew the old one could have made. */
export async function replacePassword(
  tx: Transaction,
  member: Member,
  passwordHash: string,
): Promise<Member> {
  const [changed] = await tx.member.updateManyAndReturn({
    where: { id: member.id, passwordHash: member.passwordHash },
    data: { passwordHash },
  });
  if (!changed) throw inputError('NOT_ALLOWED', null, 'The password has just been changed.');
  await tx.member.update({ where: { id: member.id }, data: signOutEverywhere });
  return changed;
}
