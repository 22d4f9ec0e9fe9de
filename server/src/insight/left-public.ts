import { type OtherFolder, otherFolders } from '../audience/opt-outs/roll-call.ts';
import type { Project } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';

/**
 * The other data folders that have not confirmed the removal of a private page's public edition. A process that is cut
 * off cannot tell that from an outage of the database, and so goes on serving it.
 */
export async function foldersLeftPublic(
  services: Services,
  { id, access }: Pick<Project, 'id' | 'access'>,
): Promise<OtherFolder[]> {
  if (access === 'PUBLIC') return [];
  return (await otherFolders(services)).filter(({ publicPages }) => publicPages.includes(id));
}
