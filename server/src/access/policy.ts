import { z } from 'zod';
import { ifGiven, inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';
import { changeAccess } from './changes.ts';

/** How members may sign in, in the whole installation. */
export interface Policy {
  passwords: boolean;
  /** Of those who sign in with a password. */
  codesRequired: boolean;
}

const change = z.object({ passwords: ifGiven(z.boolean()), codesRequired: ifGiven(z.boolean()) });

/** Without a provider, passwords are on whatever was chosen: there would be no other way in. */
export async function policyOf({ db, settings }: Services): Promise<Policy> {
  const chosen = await db.signInPolicy.findFirst();
  return {
    passwords: !settings.signOn || (chosen?.passwords ?? true),
    codesRequired: chosen?.codesRequired ?? false,
  };
}

export async function requirePasswordsOn(services: Services): Promise<void> {
  if (!(await policyOf(services)).passwords)
    throw inputError('NOT_ALLOWED', null, 'Passwords are switched off. Use single sign-on.');
}

/** Refuses what would shut the owner out. */
export async function setPolicy(services: Services, actor: Actor, input: unknown): Promise<void> {
  const data = parseInput(change, input);
  const before = await policyOf(services);
  if (before.passwords && data.passwords === false && !(await signOnWorksForOwner(services, actor))) {
    const message = 'The owner must first sign in with single sign-on, which shows that it works.';
    throw inputError('NOT_ALLOWED', ['passwords'], message);
  }
  if (data.codesRequired && actor.member && actor.signedInBy === 'PASSWORD') {
    if (!(await hasOneTimeCodes(services, actor.member.id)))
      throw inputError('NOT_ALLOWED', ['codesRequired'], 'Set up one-time codes for yourself first.');
  }
  await changeAccess(services, async (tx) => {
    await tx.signInPolicy.upsert({ where: { id: 1 }, create: data, update: data });
    if (data.passwords === false) await tx.session.deleteMany({ where: { method: 'PASSWORD' } });
  });
}

async function signOnWorksForOwner({ db, settings }: Services, actor: Actor): Promise<boolean> {
  if (!settings.signOn || (actor.member && actor.signedInBy !== 'SIGN_ON')) return false;
  const where = { issuer: settings.signOn.issuer, member: { owner: true } };
  return (await db.signOnIdentity.count({ where })) > 0;
}

export async function hasOneTimeCodes({ db }: Services, memberId: string): Promise<boolean> {
  return (await db.authenticator.count({ where: { memberId } })) > 0;
}
