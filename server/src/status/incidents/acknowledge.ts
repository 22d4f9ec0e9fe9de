import { inputError } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { type IncidentResult, readIncident, tell } from './publishing.ts';

/** Tells the team that someone has taken the incident on. The first to do so stands. */
export async function acknowledgeIncident(change: Change, id: string): Promise<IncidentResult> {
  const incident = await readIncident(change, id);
  if (incident.acknowledgedAt) return { incident, events: [] };
  if (incident.resolvedAt)
    throw inputError('NOT_ALLOWED', ['incident'], 'This incident is resolved already.');

  const data = {
    acknowledgedAt: change.now,
    acknowledgedById: change.actor?.member?.id,
    acknowledger: change.author,
  };
  const acknowledged = await change.tx.incident.update({ where: { id }, data });
  return tell(change, acknowledged, { type: 'incident.acknowledged', internal: true });
}
