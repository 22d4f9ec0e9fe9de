import { z } from 'zod';
import { mailSetup } from '../audience/mail-setup.ts';
import { mailPerson } from '../audience/personal.ts';
import type { Member, Project } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { emailAddress } from '../platform/email-address.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { changeAccess } from './changes.ts';
import { hashPassword, newPassword } from './passwords.ts';
import { replacePassword } from './profile.ts';
import { projectIdsOf } from './team.ts';
import { networkOf, takeTry } from './throttle.ts';

const PURPOSE = 'password-reset';
const HOUR_MS = 60 * 60_000;
const perNetwork = { name: 'reset:network', limit: 20, windowMs: HOUR_MS };
const perAddress = { name: 'reset:address', limit: 3, windowMs: HOUR_MS };

/** Mails a link if it can. The caller learns nothing of whether the address has an account. */
export async function requestReset(services: Services, input: unknown, ip: string): Promise<void> {
  const { email } = parseInput(z.object({ email: emailAddress }), input);
  if (!(await takeTry(services, perNetwork, networkOf(ip)))) {
    throw inputError('THROTTLED', null, 'Too many requests. Try again in an hour.');
  }
  if (!(await takeTry(services, perAddress, email))) return;
  const member = await services.db.member.findUnique({ where: { email, deactivatedAt: null } });
  if (!member) return;

  const projectIds = await projectIdsOf(services.db, member.id);
  const project = await sendingProject(services, member, projectIds);
  if (!project) return;
  await services.db.$transaction((tx) =>
    mailPerson(services, tx, project, {
      type: 'member.password_reset',
      address: email,
      link: { url: pageUrl(services), purpose: PURPOSE, subject: subjectFor(services, member, projectIds) },
      viaInstallation: Boolean(services.settings.mail),
    }),
  );
}

/**
 * The project whose ledger carries the mail. Its admins can read what goes through its own provider, so
 * without the installation's, only an account that opens nothing but this project gets a link.
 */
async function sendingProject(
  services: Services,
  member: Member,
  projectIds: string[],
): Promise<Project | null> {
  const where = member.owner ? {} : { id: { in: projectIds } };
  const project = await services.db.project.findFirst({ where, orderBy: { id: 'asc' } });
  if (!project || services.settings.mail) return project;
  if (member.owner || projectIds.length > 1 || project.rehearsal) return null;
  return (await mailSetup(services, project.id)).choice === 'OWN' ? project : null;
}

/** For the operator to pass on by hand. */
export async function resetLink(services: Services, member: Member): Promise<string> {
  const subject = subjectFor(services, member, await projectIdsOf(services.db, member.id));
  return pageUrl(services) + services.vault.sign(PURPOSE, subject);
}

export async function resetPassword(services: Services, input: unknown): Promise<Member> {
  const { token, password } = parseInput(z.object({ token: z.string(), password: newPassword }), input);
  // Also checked before hashing, which a stranger should not be able to make us do.
  await holderOf(services, services.db, token);
  const passwordHash = await hashPassword(password);
  return changeAccess(services, async (tx) =>
    replacePassword(tx, await holderOf(services, tx, token), passwordHash),
  );
}

async function holderOf(services: Services, tx: Transaction, token: string): Promise<Member> {
  const [id, expiry, state] = services.vault.verify(PURPOSE, token)?.split('_') ?? [];
  const isFresh = Number(expiry) > services.clock.now().getTime();
  const member = isFresh && (await tx.member.findUnique({ where: { id, deactivatedAt: null } }));
  if (member && state === stateOf(services, member, await projectIdsOf(tx, member.id))) return member;
  throw inputError('INVALID', ['token'], 'This link has expired or has been used. Ask for a new one.');
}

function subjectFor(services: Services, member: Member, projectIds: string[]): string {
  return [member.id, services.clock.now().getTime() + HOUR_MS, stateOf(services, member, projectIds)].join(
    '_',
  );
}

/** A link dies with the password that it replaces, and never opens more projects than it was made for. */
function stateOf({ vault }: Services, { passwordHash }: Member, projectIds: string[]): string {
  return vault.hash(`${PURPOSE}:state`, [passwordHash, ...projectIds].join(' ')).toString('hex');
}

function pageUrl({ settings }: Services): string {
  return `${settings.publicUrl}/admin/reset-password#token=`;
}
