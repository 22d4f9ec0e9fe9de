import type { MaintenanceOutline } from '../../../events/views.ts';
import type { Maintenance, Thread } from '../../content/types.ts';

/** When something was last said or corrected. */
export function changedAt(thread: Thread): string {
  const times = thread.updates.map(({ createdAt, editedAt }) => editedAt ?? createdAt);
  if (thread.kind === 'incident') times.push(thread.startedAt, thread.postmortem?.at ?? '');
  return latest(times);
}

export function latest(times: (string | null)[]): string {
  return times.reduce<string>((one, other) => (other && other > one ? other : one), '');
}

/** As messages see it, whose calendar and Statuspage shape the site shares. */
export function maintenanceView(maintenance: Maintenance): MaintenanceOutline {
  const { startedAt, endedAt, updates } = maintenance;
  return {
    ...maintenance,
    startsAt: startedAt,
    endsAt: endedAt,
    update: updates[0]!,
    earlierUpdates: updates.slice(1).filter(({ body }) => body),
  };
}
