import { Command } from 'commander';
import { type Author, recordAudit } from '../access/audit.ts';
import { setActive } from '../access/members.ts';
import { resetLink } from '../access/password-reset.ts';
import type { Member } from '../generated/prisma/client.ts';
import { systemClock } from '../platform/clock.ts';
import { Cluster } from '../platform/cluster/cluster.ts';
import { canonicalEmail } from '../platform/email-address.ts';
import { createLog } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';
import { readSettings } from '../platform/settings.ts';
import { StartError } from '../platform/start-error.ts';
import { prepareDatabase } from './prepare-database.ts';
import { closeServices, createServices } from './services.ts';

const author: Author = { actorKind: 'COMMAND', actorId: null, actorName: 'belfry members' };

export const membersCommand = new Command('members').description(
  'Let a member back in. Run it with the settings of `belfry start`, whether or not that is running.',
);

membersCommand
  .command('reset-password')
  .description('Print a link at which a member chooses a new password. It works once, for an hour.')
  .argument('<email>', "the member's address")
  .action((email: string) =>
    withMember(email, (services, member) => {
      if (member.deactivatedAt) throw new StartError('This member is deactivated. Reactivate them first.');
      console.log(resetLink(services, member));
    }),
  );

membersCommand
  .command('reactivate')
  .description('Let a deactivated member sign in again.')
  .argument('<email>', "the member's address")
  .action((email: string) =>
    withMember(email, async (services, member) => {
      if (!member.deactivatedAt) throw new StartError('This member is not deactivated.');
      const operator = { member: null, everywhere: true, roles: new Map() };
      const projectIds = await setActive(services, operator, member, true);
      const changed = projectIds.map((projectId) => ({ projectId, subject: member.name }));
      await recordAudit(services, author, 'memberReactivate', changed);
      console.log(`${member.name} can sign in again.`);
    }),
  );

async function withMember(
  typed: string,
  work: (services: Services, member: Member) => Promise<void> | void,
): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog('error');
  let cluster: Cluster | undefined;
  let services: Services | undefined;
  try {
    const databaseUrl = settings.databaseUrl ?? (cluster = await Cluster.join(settings.dataDir, log)).url;
    const secretKey = await prepareDatabase(settings, databaseUrl, log);
    services = createServices(settings, { databaseUrl, secretKey, clock: systemClock, log });
    const member = await services.db.member.findUnique({ where: { email: canonicalEmail(typed) ?? '' } });
    if (!member) throw new StartError('No member has this address.');
    await work(services, member);
  } finally {
    if (services) await closeServices(services);
    await cluster?.leave();
  }
}
