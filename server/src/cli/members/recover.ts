import { type Author, recordAudit } from '../../access/audit.ts';
import { setActive } from '../../access/members.ts';
import { resetLink } from '../../access/password-reset.ts';
import type { Member } from '../../generated/prisma/client.ts';
import { systemClock } from '../../platform/clock.ts';
import { canonicalEmail } from '../../platform/email-address.ts';
import { createLog } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../../platform/settings.ts';
import { StartError } from '../../platform/start-error.ts';
import { prepareDatabase } from '../prepare-database.ts';
import { closeServices, createServices } from '../services.ts';
import { withDatabase } from '../with-database.ts';

const author: Author = { actorKind: 'COMMAND', actorId: null, actorName: 'belfry members' };

export function printResetLink(email: string): Promise<void> {
  return withMember(email, (services, member) => {
    if (member.deactivatedAt) throw new StartError('This member is deactivated. Reactivate them first.');
    console.log(resetLink(services, member));
  });
}

export function reactivate(email: string): Promise<void> {
  return withMember(email, async (services, member) => {
    if (!member.deactivatedAt) throw new StartError('This member is not deactivated.');
    const operator = { member: null, everywhere: true, roles: new Map() };
    const projectIds = await setActive(services, operator, member, true);
    const changed = projectIds.map((projectId) => ({ projectId, subject: member.name }));
    await recordAudit(services, author, 'memberReactivate', changed);
    console.log(`${member.name} can sign in again.`);
  });
}

function withMember(
  typed: string,
  work: (services: Services, member: Member) => Promise<void> | void,
): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog('error');
  return withDatabase(settings, log, async (databaseUrl) => {
    const secretKey = await prepareDatabase(settings, databaseUrl, log);
    const services = createServices(settings, { databaseUrl, secretKey, clock: systemClock, log });
    try {
      const member = await services.db.member.findUnique({ where: { email: canonicalEmail(typed) ?? '' } });
      if (!member) throw new StartError('No member has this address.');
      await work(services, member);
    } finally {
      await closeServices(services);
    }
  });
}
