import { mayRespond } from '../../access/actor.ts';
import { activeMembers } from '../../access/team.ts';
import { inputError } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { type IncidentResult, readIncident, tellTeam } from './publishing.ts';
import { addWatcher } from './watchers.ts';

/** Gives the incident to a member, who watches it from then on. Null takes it back, and tells nobody. */
export async function assignIncident(
  change: Change,
  id: string,
  assigneeId: string | null,
): Promise<IncidentResult> {
  const before = await readIncident(change, id);
  if (before.assigneeId === assigneeId) return { incident: before, events: [] };
  if (assigneeId !== null) await requireResponder(change, assigneeId);

  const incident = await change.tx.incident.update({ where: { id }, data: { assigneeId } });
  await addWatcher(change, id, assigneeId);
  return { incident, events: assigneeId ? [await tellTeam(change, id, 'incident.assigned')] : [] };
}

async function requireResponder({ tx, project }: Change, memberId: string): Promise<void> {
  const member = (await activeMembers(tx, project.id)).find(({ id }) => id === memberId);
  if (!member) throw inputError('NOT_FOUND', ['assignee'], 'This project has no such member.');
  if (!mayRespond(member))
    throw inputError('NOT_ALLOWED', ['assignee'], 'A viewer cannot work on incidents. Choose a responder.');
}
