import { audited, type Entry, recordAudit } from '../../access/audit.ts';
import { commandAuthor } from '../../access/author.ts';
import { changeAccess } from '../../access/changes.ts';
import { reactivate as reactivateAs } from '../../access/members.ts';
import { disableCodes } from '../../access/one-time-codes.ts';
import { hasOneTimeCodes, policyOf } from '../../access/policy.ts';
import { signInLink } from '../../access/sign-in-link.ts';
import { isShutOut, projectsOf } from '../../access/team.ts';
import type { Member } from '../../generated/prisma/client.ts';
import { canonicalEmail } from '../../platform/email-address.ts';
import type { Services } from '../../platform/services.ts';
import { StartError } from '../../platform/start-error.ts';
import { resetLink } from '../../team/password-reset.ts';
import { readSettings } from '../settings.ts';
import { withServices } from '../with-services.ts';

const author = commandAuthor('belfry members');

export function printResetLink(email: string): Promise<void> {
  return withMember(email, async (services, member) => {
    await requireActive(services, member);
    if (!(await policyOf(services)).passwords)
      throw new StartError('Passwords are switched off. Use "belfry members sign-in-link" instead.');
    await recordAudit(services, await entryAbout(services, member, 'passwordResetLinkCreate'));
    console.log(resetLink(services, member));
  });
}

export function printSignInLink(email: string): Promise<void> {
  return withMember(email, async (services, member) => {
    await requireActive(services, member);
    await recordAudit(services, await entryAbout(services, member, 'signInLinkCreate'));
    console.log(signInLink(services, member));
  });
}

export function resetCodes(email: string): Promise<void> {
  return withMember(email, async (services, member) => {
    if (!(await hasOneTimeCodes(services, member.id)))
      throw new StartError('This member has no one-time codes.');
    const entry = await entryAbout(services, member, 'oneTimeCodesDisable');
    await audited(
      services,
      (own) => disableCodes(own, member),
      () => entry,
    );
    console.log(`${member.name} can sign in without a code, and set up a new app.`);
  });
}

export function unlink(email: string): Promise<void> {
  return withMember(email, async (services, member) => {
    const where = { memberId: member.id };
    if ((await services.db.signOnIdentity.count({ where })) === 0)
      throw new StartError('This member is not linked to a sign-on provider.');
    const entry = await entryAbout(services, member, 'signOnUnlink');
    await audited(
      services,
      (own) =>
        changeAccess(own, async (tx) => {
          await tx.signOnIdentity.deleteMany({ where });
          await tx.session.deleteMany({ where: { ...where, method: 'SIGN_ON' } });
          await tx.personalKey.deleteMany({ where: { ...where, method: 'SIGN_ON' } });
        }),
      () => entry,
    );
    console.log(`Whoever next signs on as ${member.email} gets this account.`);
  });
}

export function reactivate(email: string): Promise<void> {
  return withMember(email, async (services, member) => {
    const where = { memberId: member.id, deactivatedAt: { not: null } };
    if (!member.deactivatedAt && (await services.db.membership.count({ where })) === 0)
      throw new StartError('This member is not deactivated.');
    const operator = { member: null, everywhere: true, roles: new Map() };
    const entry = await entryAbout(services, member, 'memberReactivate');
    await audited(
      services,
      (own) => reactivateAs(own, operator, member),
      () => entry,
    );
    console.log(`${member.name} can sign in again.`);
  });
}

async function requireActive({ db, clock }: Services, member: Member): Promise<void> {
  if (await isShutOut(db, member, clock.now()))
    throw new StartError('This member is deactivated. Reactivate them first.');
}

async function entryAbout({ db }: Services, member: Member, action: string): Promise<Entry> {
  const projects = await projectsOf(db, member);
  return { author, action, changed: projects.map(({ id }) => ({ projectId: id, subject: member.name })) };
}

function withMember(
  typed: string,
  work: (services: Services, member: Member) => Promise<void>,
): Promise<void> {
  return withServices(readSettings(process.env), async (services) => {
    const member = await services.db.member.findUnique({ where: { email: canonicalEmail(typed) ?? '' } });
    if (!member) throw new StartError('No member has this address.');
    await work(services, member);
  });
}
