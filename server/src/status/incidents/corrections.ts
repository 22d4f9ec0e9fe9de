import { z } from 'zod';
import { ifGiven, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { correctImpact } from './impact-corrections.ts';
import { body, teamDetails, title } from './inputs.ts';
import { type IncidentResult, readIncident } from './publishing.ts';
import { editMark } from './timeline.ts';

const incidentChanges = teamDetails.extend({ title: ifGiven(title) });

/** Corrects the title or the team's details, and tells nobody. */
export async function editIncident(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  await correctImpact(change, id, input);
  const data = { ...parseInput(incidentChanges, input), ...editMark(change, await readIncident(change, id)) };
  return { incident: await change.tx.incident.update({ where: { id }, data }), events: [] };
}

/** Corrects an update's text, and tells nobody. */
export async function editUpdate(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const data = { ...parseInput(z.object({ body }), input), editedAt: change.now };
  const update = await change.tx.incidentUpdate.update({ where: { id }, data });
  return editIncident(change, update.incidentId, {});
}
