import { standingAt, standingsOf } from '../../audience/customers/standing.ts';
import type { GroupIds } from '../../events/visibility.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';

/** Leave to see a project's page, as these customer groups do. */
export interface Pass {
  groupIds: GroupIds;
  /** The address that its holder has proved, if any. */
  address: string | null;
}

/** What anyone holds on a public page, and a listed network on a private one. */
export const anonymousPass: Pass = { groupIds: [], address: null };

/** Null if the page is closed to them. The rule is the one for messages, and is asked anew at each request. */
export async function passOf({ db }: Services, project: Project, address: string): Promise<Pass | null> {
  const { hasAccess, groupIds } = await standingAt(db, project, address);
  return hasAccess ? { groupIds, address } : null;
}

/** For whoever holds a subscriber's link. Mail gets forwarded, so that proves no address. */
export async function passOfSubscriber(
  { db }: Services,
  { id, project }: { id: number; project: Project },
): Promise<Pass | null> {
  const standing = (await standingsOf(db, project, [id])).get(id);
  return standing?.hasAccess ? { groupIds: standing.groupIds, address: null } : null;
}
