import type { Maintenance, MaintenanceStatus } from '../../generated/prisma/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { currentStatuses } from '../shown.ts';
import { remark } from './inputs.ts';
import { giveNotice, type MaintenanceResult, tell } from './publishing.ts';
import { revise } from './steps.ts';

const refusals: Record<MaintenanceStatus, string> = {
  SCHEDULED: 'This maintenance has not started. You can cancel it instead.',
  IN_PROGRESS: 'This maintenance has already started.',
  COMPLETED: 'This maintenance is already complete.',
  CANCELLED: 'This maintenance was cancelled.',
};

export function refuseIfRetracted({ retractedAt }: Maintenance): void {
  if (retractedAt)
    throw inputError(
      'NOT_ALLOWED',
      ['maintenance'],
      'This maintenance is retracted. An admin can put it back.',
    );
}

/** Reads a maintenance under the project's lock, and refuses one in any other status. */
export async function readMaintenance(
  { tx }: Change,
  id: string,
  allowed = currentStatuses,
): Promise<Maintenance> {
  const maintenance = await tx.maintenance.findUniqueOrThrow({ where: { id } });
  refuseIfRetracted(maintenance);
  if (allowed.includes(maintenance.status)) return maintenance;
  throw inputError('NOT_ALLOWED', ['maintenance'], refusals[maintenance.status]);
}

/** Starts it ahead of its time. Its end stays where it is. */
export async function startMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const scheduled = await readMaintenance(change, id, ['SCHEDULED']);
  const startsAt = scheduled.startsAt < change.now ? scheduled.startsAt : change.now;
  const step = { ...parseInput(remark, input), at: startsAt };
  return giveNotice(
    change,
    await revise(change, scheduled, { status: 'IN_PROGRESS', startsAt }, step),
    'START',
  );
}

export async function completeMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const running = await readMaintenance(change, id, ['IN_PROGRESS']);
  const completed = await revise(
    change,
    running,
    { status: 'COMPLETED', endsAt: change.now },
    parseInput(remark, input),
  );
  return giveNotice(change, completed, 'COMPLETION');
}

/** No switch keeps a cancellation from those who heard of the maintenance. */
export async function cancelMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const current = await readMaintenance(change, id);
  const maintenance = await revise(change, current, { status: 'CANCELLED' }, parseInput(remark, input));
  return maintenance.told ? tell(change, maintenance, 'maintenance.cancelled') : { maintenance, event: null };
}
