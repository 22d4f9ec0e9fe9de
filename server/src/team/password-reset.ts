import { z } from 'zod';
import { changeAccess } from '../access/changes.ts';
import { checkCode } from '../access/one-time-codes.ts';
import { hashPassword, newPassword } from '../access/passwords.ts';
import { requirePasswordsOn } from '../access/policy.ts';
import { replacePassword } from '../access/profile.ts';
import { isShutOut } from '../access/team.ts';
import { networkOf, takeTry } from '../access/throttle.ts';
import { mailPerson } from '../audience/personal.ts';
import type { Member, Project } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { emailAddress } from '../platform/email-address.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { HOUR_MS } from '../platform/time.ts';

const PURPOSE = 'password-reset';
const perNetwork = { name: 'reset:network', limit: 20, windowMs: HOUR_MS };
const perAddress = { name: 'reset:address', limit: 3, windowMs: HOUR_MS };

/** Only the installation's provider will do: what goes through a project's own can be read by whoever set that up. */
export function canMailResets({ settings }: Services): boolean {
  return settings.smtp !== null;
}

/** Mails a link. The caller learns nothing of whether the address has an account. */
export async function requestReset(services: Services, input: unknown, ip: string): Promise<void> {
  const { email } = parseInput(z.object({ email: emailAddress }), input);
  await requirePasswordsOn(services);
  if (!canMailResets(services)) {
    const message =
      'This installation cannot mail a link. Ask whoever runs it to make one with "belfry members reset-password".';
    throw inputError('NOT_ALLOWED', null, message);
  }
  if (!(await takeTry(services, perNetwork, networkOf(ip)))) {
    throw inputError('THROTTLED', null, 'Too many requests. Try again in an hour.');
  }
  if (!(await takeTry(services, perAddress, email))) return;
  const member = await services.db.member.findUnique({ where: { email } });
  // Someone who only uses single sign-on gets no password by mail, with which to go round the provider.
  if (!member || member.passwordHash === null) return;
  if (await isShutOut(services.db, member, services.clock.now())) return;
  const project = await carryingProject(services, member);
  if (!project) return;

  await services.db.$transaction((tx) =>
    mailPerson(services, tx, project, {
      type: 'member.password_reset',
      address: email,
      link: { url: pageUrl(services), purpose: PURPOSE, subject: subjectFor(services, member) },
      viaInstallation: true,
    }),
  );
}

/** The project whose ledger carries the mail: one of the member's, or else one that has invited them back. */
async function carryingProject({ db }: Services, { id, email, owner }: Member): Promise<Project | null> {
  const own = owner ? { deletedAt: null } : { memberships: { some: { memberId: id, deactivatedAt: null } } };
  return (
    (await db.project.findFirst({ where: own, orderBy: { id: 'asc' } })) ??
    db.project.findFirst({ where: { invitations: { some: { email } } } })
  );
}

/** For the operator to pass on by hand. */
export function resetLink(services: Services, member: Member): string {
  return pageUrl(services) + services.vault.sign(PURPOSE, subjectFor(services, member));
}

/** A link stands in for the password, and not for the one-time code. */
export async function resetPassword(services: Services, input: { code?: string | null }): Promise<Member> {
  const { token, password } = parseInput(z.object({ token: z.string(), password: newPassword }), input);
  await requirePasswordsOn(services);
  // Also checked before hashing, which a stranger should not be able to make us do.
  await checkCode(services, await holderOf(services, services.db, token), input.code);
  const passwordHash = await hashPassword(password);
  return changeAccess(services, async (tx) =>
    replacePassword(tx, await holderOf(services, tx, token), passwordHash),
  );
}

async function holderOf(services: Services, tx: Transaction, token: string): Promise<Member> {
  const [id, expiry, state] = services.vault.verify(PURPOSE, token)?.split('_') ?? [];
  const isFresh = Number(expiry) > services.clock.now().getTime();
  const member = isFresh && (await tx.member.findUnique({ where: { id, deactivatedAt: null } }));
  if (member && state === stateOf(services, member)) return member;
  throw inputError('INVALID', ['token'], 'This link has expired or has been used. Ask for a new one.');
}

function subjectFor(services: Services, member: Member): string {
  return [member.id, services.clock.now().getTime() + HOUR_MS, stateOf(services, member)].join('_');
}

/** A link dies with the password that it replaces, and with a deactivation. */
function stateOf({ vault }: Services, { passwordHash, resetRound }: Member): string {
  const state = resetRound === 0 ? `${passwordHash}` : `${passwordHash} ${resetRound}`;
  return vault.hash(`${PURPOSE}:state`, state).toString('hex');
}

function pageUrl({ settings }: Services): string {
  return `${settings.publicUrl}/admin/reset-password#token=`;
}
