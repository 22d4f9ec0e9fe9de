import type { EventType } from '../../events/catalogue.ts';
import type { Incident } from '../../generated/prisma/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { affect } from './affected.ts';
import { update } from './inputs.ts';
import { type IncidentResult, readIncident, tell } from './publishing.ts';
import { addToTimeline, editMark, entryTime, firstResult } from './timeline.ts';

/** Updates, resolves or reopens an incident, or adds a note to it. `input` is an `update` of inputs.ts. */
export async function updateIncident(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx } = change;
  const parsed = parseInput(update, input);
  const { body, components = [], internal = false, idempotencyKey, notify, at, ...given } = parsed;
  const first = await firstResult(
    change,
    parsed,
    ({ incidentId, number }) => incidentId === id && number > 1,
  );
  if (first) return first;

  const before = await readIncident(change, id);
  const differing: string[] = (['title', 'status', 'severity'] as const).filter(
    (field) => given[field] !== undefined && given[field] !== before[field],
  );
  if (await affect(change, before, components)) differing.push('components');
  const [field] = differing;
  if (internal && !before.internal && field)
    throw inputError(
      'NOT_ALLOWED',
      [field],
      `An internal update cannot change a public incident's ${field}.`,
    );

  const latest = await tx.incidentUpdate.findFirst({
    where: { incidentId: id },
    orderBy: { number: 'desc' },
  });
  const createdAt = entryTime(change, 'at', at, latest?.createdAt);
  const resolved = (given.status ?? before.status) === 'RESOLVED';
  const isNote = internal && !field;
  const incident = await tx.incident.update({
    where: { id },
    data: {
      ...given,
      resolvedAt: resolved ? (before.resolvedAt ?? createdAt) : null,
      // Nobody has taken on an incident that has just come back.
      ...(before.resolvedAt && !resolved && { acknowledgedAt: null, acknowledgedById: null }),
      ...(!isNote && editMark(change, before)),
    },
  });

  const step = {
    type: eventType(before, incident),
    internal: internal || incident.internal,
    changed: differing.some((name) => name !== 'title'),
    notify,
  };
  const entry = { body, internal: step.internal, idempotencyKey, createdAt };
  return addToTimeline(change, incident, entry, () => tell(change, id, step));
}

/** A reopening is an opening, so that it reaches whoever wants only openings and resolutions. */
function eventType(before: Incident, after: Incident): EventType {
  if (before.status === after.status) return 'incident.updated';
  if (before.resolvedAt) return 'incident.opened';
  return after.resolvedAt ? 'incident.resolved' : 'incident.status_changed';
}
