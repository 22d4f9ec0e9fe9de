import type { EventType } from '../../events/catalogue.ts';
import { type Incident, Prisma } from '../../generated/prisma/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { newGroupIdsOf } from '../customers/only-for.ts';
import { partFromLostReaders } from '../customers/parting.ts';
import { recordRevisions } from '../revisions/record.ts';
import { affect, statusesGiven } from './affected.ts';
import { moveEdges } from './edges.ts';
import { effectsSince } from './effects.ts';
import { takeOffNamed } from './impact-corrections.ts';
import { refuseSilentNotice, update } from './inputs.ts';
import { summaryMark } from './model-summary.ts';
import { type IncidentResult, readIncident, tell } from './publishing.ts';
import { addToTimeline, editMark, entryTime, firstResult, latestEntry } from './timeline.ts';

/** Updates, resolves or reopens an incident, or adds a note to it. `input` is an `update` of inputs.ts. */
export async function updateIncident(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx } = change;
  const parsed = parseInput(update, input);
  refuseSilentNotice(parsed);
  const {
    body,
    components = [],
    internal = false,
    idempotencyKey,
    silent,
    notify = silent ? false : undefined,
    at,
    resolvedAt,
    notAffected = [],
    nextUpdateBy,
    ...given
  } = parsed;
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
  const statusesBefore = await statusesGiven(change, id);
  const { newStatuses } = await affect(change, before, components, statusesBefore);
  const hasNewStatuses = newStatuses.size > 0;
  if ((await takeOffNamed(change, before, notAffected, components)) || hasNewStatuses)
    differing.push('components');
  const onlyFor = await newGroupIdsOf(change, before, given.onlyFor);
  if (onlyFor) differing.push('onlyFor');
  const [field] = differing;
  if (internal && !before.internal && field)
    throw inputError(
      'NOT_ALLOWED',
      [field],
      `An internal update cannot change a public incident's ${field}.`,
    );

  const latest = await latestEntry(change, id);
  const createdAt = entryTime(change, 'at', at, latest?.createdAt);
  const resolved = (given.status ?? before.status) === 'RESOLVED';
  const end = endOf(change, before, { resolved, resolvedAt, createdAt, at });
  const isNote = internal && !field;
  const incident = await tx.incident.update({
    where: { id },
    data: {
      ...given,
      ...summaryMark(change, given, before),
      onlyFor,
      resolvedAt: end,
      // Nobody has taken on an incident that has just come back.
      ...(before.resolvedAt &&
        !resolved && { acknowledgedAt: null, acknowledgedById: null, acknowledger: Prisma.DbNull }),
      ...(!isNote && editMark(change, before)),
    },
  });

  // Subscribers may get no newer message to take the place of one with the old title.
  if (notify === false)
    await recordRevisions(change, id, [{ field: 'TITLE', before: before.title, after: given.title }]);

  const step = {
    type: eventType(before, incident),
    internal: internal || incident.internal,
    changed: silent ? resolved && !before.resolvedAt : differing.some((name) => name !== 'title'),
    notify,
    silent,
  };
  const statuses = differing.includes('components') ? await statusesGiven(change, id) : statusesBefore;
  const effects = await effectsSince(change, incident, before, { before: statusesBefore, after: statuses });
  const entry = {
    follows: latest,
    body,
    internal: step.internal,
    idempotencyKey,
    nextUpdateBy,
    createdAt,
    effects,
  };
  const result = await addToTimeline(change, incident, entry, () => tell(change, incident, step));
  // A backdated update may lie outside times that were corrected, and an earlier end cuts impacts short.
  if (at ?? resolvedAt)
    await moveEdges(change, resolvedAt ? { ...incident, resolvedAt: createdAt } : incident, incident);
  // An incident without components is everyone's, so its first one can narrow it too.
  const mayNarrow = (onlyFor !== undefined || hasNewStatuses) && !before.resolvedAt;
  return mayNarrow ? { ...result, parting: await partFromLostReaders(change, id) } : result;
}

/** When the incident ended, if it has after this update. */
function endOf(
  change: Change,
  before: Incident,
  {
    resolved,
    resolvedAt,
    createdAt,
    at,
  }: { resolved: boolean; resolvedAt?: Date; createdAt: Date; at?: Date },
): Date | null {
  if (!resolved || before.resolvedAt) {
    if (resolvedAt)
      throw inputError(
        'NOT_ALLOWED',
        ['resolvedAt'],
        'Only the update that resolves an incident can give its end.',
      );
    if (!resolved && at && before.resolvedAt && at < before.resolvedAt)
      throw inputError('INVALID', ['at'], 'It cannot reopen before it was resolved.');
    return resolved ? before.resolvedAt : null;
  }
  const end = resolvedAt ? entryTime(change, 'resolvedAt', resolvedAt) : createdAt;
  if ((resolvedAt ?? at) && end < before.startedAt)
    throw inputError('INVALID', [resolvedAt ? 'resolvedAt' : 'at'], 'This cannot be before the start.');
  if (end > createdAt) throw inputError('INVALID', ['resolvedAt'], 'This cannot be after the update itself.');
  return end;
}

/** A reopening is an opening, so that it reaches whoever wants only openings and resolutions. */
export function eventType(before: Incident, after: Incident): EventType {
  if (before.status === after.status) return 'incident.updated';
  if (before.resolvedAt) return 'incident.opened';
  return after.resolvedAt ? 'incident.resolved' : 'incident.status_changed';
}
