import type { Maintenance } from '../../generated/prisma/client.ts';
import { enqueue } from '../../platform/jobs.ts';
import { minutesLater } from '../../platform/time.ts';
import type { Change } from '../change.ts';
import { reviseApprovals } from './approvals.ts';
import { settleMaintained } from './components.ts';

const DAY_MINUTES = 24 * 60;

/**
 * A day before the start, for maintenance announced over two days ahead. A reminder that is still `pending`
 * follows a new start for as long as that leaves a day.
 */
export function reminderTime(startsAt: Date, now: Date, pending = false): Date | null {
  const leastDays = pending ? 1 : 2;
  return startsAt > minutesLater(now, leastDays * DAY_MINUTES) ? minutesLater(startsAt, -DAY_MINUTES) : null;
}

function dueTime({
  status,
  remindAt,
  startsAt,
  endsAt,
  autoComplete,
  retractedAt,
}: Maintenance): Date | null {
  if (retractedAt) return null;
  if (status === 'SCHEDULED') return remindAt ?? startsAt;
  return status === 'IN_PROGRESS' && autoComplete ? endsAt : null;
}

/** Stores changes, and moves the maintenance's one timer to match. */
export async function store(
  change: Change,
  maintenance: Maintenance,
  changes: Partial<Maintenance> = {},
): Promise<Maintenance> {
  const { tx } = change;
  const { id } = maintenance;
  const stored = await tx.maintenance.update({ where: { id }, data: changes });
  await reviseApprovals(change, maintenance, stored);
  const dueAt = dueTime(stored);
  if (dueAt) await enqueue(tx, 'advanceMaintenance', {}, { runAt: dueAt, key: `maintenance:${id}` });
  return tx.maintenance.update({ where: { id }, data: { dueAt } });
}

/** Stores changes as a new revision. Words or a new status go on the timeline, and a new status reaches the components. */
export async function revise(
  change: Change,
  before: Maintenance,
  changes: Partial<Maintenance>,
  { body = '', at = change.now }: { body?: string; at?: Date },
): Promise<Maintenance> {
  const maintenance = await store(change, before, { ...changes, revision: before.revision + 1 });
  const { id, revision, status } = maintenance;
  const moved = status !== before.status;
  if (moved || body)
    await change.tx.maintenanceUpdate.create({
      data: { maintenanceId: id, revision, status, body, madeBy: change.author, createdAt: at },
    });
  if (moved) await settleMaintained(change, id, at);
  if (moved && before.status === 'IN_PROGRESS') await releaseAlerts(change);
  return maintenance;
}

/** Lets the alerts that were held fire, where they still fail and no other window holds them. */
export function releaseAlerts({ tx, project }: Change): Promise<void> {
  return enqueue(tx, 'releaseHeldAlerts', { projectId: project.id });
}
