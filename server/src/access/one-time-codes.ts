import { Secret, TOTP } from 'otpauth';
import { z } from 'zod';
import type { Authenticator, Member } from '../generated/prisma/client.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { changeAccess } from './changes.ts';
import { returnTry, takeTry } from './throttle.ts';

const RECOVERY_CODES = 10;
const STEP_MS = 30_000;
/** For the account, from wherever: only someone who has its password or a reset link gets this far. */
const wrongCodes = { name: 'one-time-code', limit: 5, windowMs: 15 * MINUTE_MS, lockoutMs: 15 * MINUTE_MS };

const typedCode = z
  .string()
  .max(100)
  .nullish()
  .transform((typed) => typed?.replace(/[\s-]/g, '').toUpperCase() ?? '');

const newAuthenticator = z.object({
  secret: z.string().regex(/^[A-Z2-7]{32}$/, 'This is not a secret that Belfry proposed.'),
  code: typedCode,
});

/** Nothing is stored until a code shows that the app has it. */
export function proposeSecret({ settings }: Services, { email }: Member): { secret: string; uri: string } {
  const secret = new Secret({ size: 20 });
  const label = `${email} on ${new URL(settings.publicUrl).hostname}`;
  return { secret: secret.base32, uri: new TOTP({ issuer: 'Belfry', label, secret }).toString() };
}

/** Returns the recovery codes. */
export async function enableCodes(services: Services, member: Member, input: unknown): Promise<string[]> {
  const { secret, code } = parseInput(newAuthenticator, input);
  const lastStep = stepOf(services, secret, code);
  if (lastStep === null)
    throw inputError('INVALID', ['code'], "This code is wrong. Check that your phone's clock is right.");
  const { codes, recoveryCodes } = newRecoveryCodes(services);
  const { count } = await services.db.authenticator.createMany({
    data: { memberId: member.id, secret: services.vault.seal(secret), lastStep, recoveryCodes },
    skipDuplicates: true,
  });
  if (count === 0) throw inputError('NOT_ALLOWED', null, 'One-time codes are already on.');
  return codes;
}

export async function disableCodes(services: Services, { id }: Member): Promise<void> {
  await changeAccess(services, (tx) => tx.authenticator.deleteMany({ where: { memberId: id } }));
}

export async function replaceRecoveryCodes(services: Services, { id }: Member): Promise<string[]> {
  const { codes, recoveryCodes } = newRecoveryCodes(services);
  const { count } = await services.db.authenticator.updateMany({
    where: { memberId: id },
    data: { recoveryCodes },
  });
  if (count === 0) throw inputError('NOT_ALLOWED', null, 'One-time codes are off.');
  return codes;
}

/** Uses up a code from the app or a recovery code. A member without an authenticator needs neither. */
export async function checkCode(services: Services, { id }: Member, typed: unknown): Promise<void> {
  const authenticator = await services.db.authenticator.findUnique({ where: { memberId: id } });
  if (!authenticator) return;
  const code = parseInput(typedCode, typed, ['code']);
  if (!code) throw inputError('REQUIRED', ['code'], 'Enter the code from your authenticator app.');
  if (!(await takeTry(services, wrongCodes, id)))
    throw inputError('THROTTLED', null, 'Too many wrong codes. Try again in 15 minutes.');
  if (!(await useUp(services, authenticator, code)))
    throw inputError('INVALID', ['code'], 'This code is wrong or has been used. Try the next one.');
  await returnTry(services, wrongCodes, id);
}

/** One statement checks and spends, so that of two requests with the same code only one passes. */
async function useUp(
  services: Services,
  { memberId, secret }: Authenticator,
  code: string,
): Promise<boolean> {
  const { db, vault } = services;
  const step = stepOf(services, vault.unseal(secret) as string, code);
  if (step !== null) {
    const where = { memberId, lastStep: { lt: step } };
    return (await db.authenticator.updateMany({ where, data: { lastStep: step } })).count === 1;
  }
  const hash = recoveryHash(services, code);
  const count = await db.$executeRaw`
    UPDATE "Authenticator" SET "recoveryCodes" = array_remove("recoveryCodes", ${hash})
    WHERE "memberId" = ${memberId}::uuid AND ${hash} = ANY ("recoveryCodes")`;
  return count === 1;
}

/** The step that a code belongs to, if that is the present one or a neighbour. */
function stepOf({ clock }: Services, secret: string, code: string): number | null {
  if (!/^\d{6}$/.test(code)) return null;
  const timestamp = clock.now().getTime();
  const offset = new TOTP({ secret }).validate({ token: code, timestamp, window: 1 });
  return offset === null ? null : Math.floor(timestamp / STEP_MS) + offset;
}

function newRecoveryCodes(services: Services): { codes: string[]; recoveryCodes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => new Secret({ size: 10 }).base32);
  return {
    codes: codes.map((code) => code.match(/.{4}/g)!.join('-')),
    recoveryCodes: codes.map((code) => recoveryHash(services, code)),
  };
}

function recoveryHash({ vault }: Services, code: string): string {
  return vault.hash('recovery-code', code).toString('hex');
}
