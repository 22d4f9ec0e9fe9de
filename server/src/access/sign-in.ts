import { z } from 'zod';
import type { Member } from '../generated/prisma/client.ts';
import { emailAddress } from '../platform/email-address.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { checkCode } from './one-time-codes.ts';
import { passwordMatches } from './passwords.ts';
import { requirePasswordsOn } from './policy.ts';
import { isShutOut } from './team.ts';
import { networkOf, returnTry, takeTry, type ThrottleRule } from './throttle.ts';

const QUARTER_HOUR_MS = 15 * MINUTE_MS;

function failures(name: string, limit: number): ThrottleRule {
  return { name: `sign-in:${name}`, limit, windowMs: QUARTER_HOUR_MS, lockoutMs: QUARTER_HOUR_MS };
}

const credentials = z.object({
  email: emailAddress,
  password: z.string().max(1000, 'Use at most 1,000 characters.'),
});

/** The password, and the one-time code of a member who has them on. */
export async function checkCredentials(
  services: Services,
  input: { email: string; password: string; code?: string | null },
  ip: string,
): Promise<Member> {
  const member = await checkPassword(services, input, ip);
  await checkCode(services, member, input.code);
  return member;
}

/** Enough only for someone who is already signed in. */
export async function checkPassword(services: Services, input: unknown, ip: string): Promise<Member> {
  await requirePasswordsOn(services);
  const { email, password } = parseInput(credentials, input);
  const network = networkOf(ip);
  // Narrowest first: one stranger is stopped long before the account's own limit could lock its owner out.
  const throttles: [ThrottleRule, string][] = [
    [failures('account-from-network', 5), `${email} ${network}`],
    [failures('network', 50), network],
    [failures('account', 100), email],
  ];
  for (const [rule, subject] of throttles) {
    if (!(await takeTry(services, rule, subject))) {
      throw inputError('THROTTLED', null, 'Too many failed tries. Try again in 15 minutes.');
    }
  }

  const member = await services.db.member.findUnique({ where: { email } });
  const matches = await passwordMatches(member?.passwordHash, password);
  if (!member || !matches) throw inputError('INVALID', ['password'], 'The address or the password is wrong.');

  await Promise.all(throttles.map(([rule, subject]) => returnTry(services, rule, subject)));
  if (await isShutOut(services.db, member, services.clock.now()))
    throw inputError('NOT_ALLOWED', null, 'This account is deactivated. Ask an admin.');
  return member;
}
