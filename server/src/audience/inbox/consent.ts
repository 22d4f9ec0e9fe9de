import { mayRespond } from '../../access/actor.ts';
import { activeMembers } from '../../access/team.ts';
import type { NotificationKind, Project } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { SkipReason } from '../audience.ts';
import { whyMailClosed } from '../obstacles.ts';
import { chosenMailing, isMailed, type Teammate } from './decide.ts';
import { withPreferences } from './preferences.ts';

/** The project's active members as they are now, by id. */
export async function teamOf(db: Transaction, projectId: string): Promise<Map<string, Teammate>> {
  const team = await withPreferences(db, projectId, await activeMembers(db, projectId));
  return new Map(team.map((member) => [member.id, member]));
}

/** Why mail that was planned for a member must no longer go. A change of pace alone stops nothing. */
export function whyNoLonger(
  member: Teammate | undefined,
  project: Project,
  kind: NotificationKind,
): SkipReason | null {
  if (!member || (kind === 'TROUBLE' && member.role !== 'ADMIN')) return 'NO_ACCESS';
  if (kind === 'PROPOSAL' && !mayRespond(member)) return 'NO_ACCESS';
  if (!isMailed(chosenMailing(member.preferences, kind))) return 'NOT_WANTED';
  return whyMailClosed(project, 'MEMBER', kind) ? 'CHANNEL_OFF' : null;
}
