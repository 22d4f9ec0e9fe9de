import { activeMembers } from '../../access/team.ts';
import type { NotificationKind, Project } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { SkipReason } from '../audience.ts';
import type { Teammate } from './decide.ts';
import { isStatusMail } from './grounds.ts';
import { paceOf, withPreferences } from './preferences.ts';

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
  if (member.preferences.paused || paceOf(member.preferences, kind) === 'OFF') return 'NOT_WANTED';
  return isStatusMail(kind) && project.mailAudience === 'NONE' ? 'CHANNEL_OFF' : null;
}
