import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { groupIdsOf } from '../customers/only-for.ts';
import { affect } from './affected.ts';
import { opening } from './inputs.ts';
import { summaryMark } from './model-summary.ts';
import { type IncidentResult, tell } from './publishing.ts';
import { addToTimeline, entryTime, firstResult } from './timeline.ts';
import { updateIncident } from './update.ts';
import { addWatcher } from './watchers.ts';

/** Opens an incident, or records one that is over. `input` is an `opening` of inputs.ts. */
export async function openIncident(change: Change, input: unknown): Promise<IncidentResult> {
  const { tx, project } = change;
  const parsed = parseInput(opening, input);
  const { body, components = [], idempotencyKey, resolvedAt, nextUpdateBy, ...given } = parsed;
  const first = await firstResult(change, parsed, ({ number }) => number === 1);
  if (first) return first;

  if (resolvedAt) checkPast(given, resolvedAt);
  else if (given.status === 'RESOLVED')
    throw inputError(
      'INVALID',
      ['status'],
      'An incident cannot open as resolved. To record a past one, give its start and end.',
    );

  const startedAt = entryTime(change, 'startedAt', given.startedAt);
  const { lastIncident: number } = await tx.project.update({
    where: { id: project.id },
    data: { lastIncident: { increment: 1 } },
  });
  const incident = await tx.incident.create({
    data: {
      ...given,
      ...summaryMark(change, given),
      status: given.status && given.status !== 'RESOLVED' ? given.status : 'INVESTIGATING',
      silent: given.silent ?? resolvedAt !== undefined,
      onlyFor: await groupIdsOf(change, given.onlyFor),
      projectId: project.id,
      number,
      startedAt,
    },
  });
  const { scope, newStatuses: statuses } = await affect(change, incident, components);
  await addWatcher(change, incident.id, change.actor?.member?.id);

  const { id, internal } = incident;
  const entry = { follows: null, body, internal, idempotencyKey, nextUpdateBy, createdAt: startedAt };
  const step = { type: 'incident.opened', internal, changed: true } as const;
  const opened = await addToTimeline(change, incident, entry, (update, settled) =>
    tell(change, { ...incident, scope }, step, { update, components: settled, statuses }),
  );
  if (!resolvedAt) return opened;

  const at = entryTime(change, 'resolvedAt', resolvedAt);
  return updateIncident(change, id, { status: 'RESOLVED', body: 'This incident is resolved.', at });
}

function checkPast({ startedAt, silent }: { startedAt?: Date; silent?: boolean }, resolvedAt: Date): void {
  if (!startedAt) throw inputError('REQUIRED', ['startedAt'], 'An incident that is over needs its start.');
  if (resolvedAt < startedAt) throw inputError('INVALID', ['resolvedAt'], 'This cannot be before the start.');
  if (silent === false)
    throw inputError('NOT_ALLOWED', ['silent'], 'An incident that is over can only be recorded silently.');
}
