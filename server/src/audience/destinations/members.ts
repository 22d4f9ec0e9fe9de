import { allMembers } from '../../access/team.ts';
import { type MembersSettings, pagedMembers } from '../../channels/members/members.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { settingsOf } from './settings.ts';

/** Empty for any other kind of destination. */
export function emailsOf(services: Services, destination: Destination): string[] {
  return (settingsOf(services, destination) as Partial<MembersSettings>).emails ?? [];
}

export function pagingDestinations(db: Transaction, projectId: string): Promise<Destination[]> {
  return db.destination.findMany({
    where: { projectId, channel: pagedMembers.kind, deleted: false },
    orderBy: { name: 'asc' },
  });
}

/** Someone who is `named` already may stay, even if they have left the project since. */
export async function refuseStrangers(
  db: Transaction,
  projectId: string,
  emails: string[],
  named: string[] = [],
): Promise<void> {
  if (emails.length === 0) return;
  const known = [...named, ...(await allMembers(db, projectId)).map(({ email }) => email)];
  const stranger = emails.find((email) => !known.includes(email));
  if (stranger)
    throw inputError('NOT_FOUND', [pagedMembers.kind, 'emails'], `${stranger} is no member of this project.`);
}
