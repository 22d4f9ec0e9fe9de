import type { Member } from '../generated/prisma/client.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { MINUTE_MS } from '../platform/time.ts';

const PURPOSE = 'sign-in-link';
const VALID_MS = 15 * MINUTE_MS;

/** The operator's way in, which needs no provider, password or code. */
export function signInLink({ vault, clock, settings }: Services, { id, resetRound }: Member): string {
  const subject = [id, clock.now().getTime() + VALID_MS, resetRound].join('_');
  return `${settings.publicUrl}/admin/sign-in#token=${vault.sign(PURPOSE, subject)}`;
}

export async function redeemSignInLink({ db, vault, clock }: Services, token: string): Promise<Member> {
  const [id, expiry, round] = vault.verify(PURPOSE, token)?.split('_') ?? [];
  if (Number(expiry) > clock.now().getTime()) {
    const [member] = await db.member.updateManyAndReturn({
      where: { id, resetRound: Number(round), deactivatedAt: null },
      data: { resetRound: { increment: 1 } },
    });
    if (member) return member;
  }
  throw inputError('INVALID', ['token'], 'This link has expired or has been used. Make a new one.');
}
