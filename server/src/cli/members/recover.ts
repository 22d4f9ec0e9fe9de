import { audited, type Entry, recordAudit } from '../../access/audit.ts';
import { commandAuthor } from '../../access/author.ts';
import { reactivate as reactivateAs } from '../../access/members.ts';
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
    if (await isShutOut(services.db, member, services.clock.now()))
      throw new StartError('This member is deactivated. Reactivate them first.');
    await recordAudit(services, await entryAbout(services, member, 'passwordResetLinkCreate'));
    console.log(resetLink(services, member));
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
