import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { keysInUse } from './components.ts';
import { newMaintenance } from './inputs.ts';
import type { MaintenanceResult } from './publishing.ts';
import { scheduleMaintenance } from './schedule.ts';
import { readWindow } from './window.ts';

const duplication = newMaintenance
  .pick({ startsAt: true, timeZone: true, components: true, notices: true, idempotencyKey: true })
  .extend({ endsAt: ifGiven(newMaintenance.shape.endsAt) });

/** Schedules the same work for another time, with its first announcement and none of its later updates. */
export async function duplicateMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const given = parseInput(duplication, input);
  const original = await change.tx.maintenance.findUniqueOrThrow({
    where: { id },
    include: { updates: { where: { body: { not: '' } }, orderBy: { revision: 'asc' }, take: 1 } },
  });
  const { title, impact, autoComplete, onlyFor, updates } = original;
  const components = given.components ?? (await keysInUse(change, original.scope));
  if (!components)
    throw inputError('REQUIRED', ['components'], 'All its components are archived. Say which to use.');

  const timeZone = given.timeZone ?? original.timeZone;
  const { startsAt, endsAt } = readWindow(given, timeZone, original);
  return scheduleMaintenance(change, {
    title,
    body: updates[0]?.body ?? title,
    impact,
    autoComplete,
    components,
    onlyFor,
    timeZone,
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
    // What was recorded silently has no notices, but its copy is news.
    notices: given.notices ?? (original.notices.length > 0 ? original.notices : undefined),
    idempotencyKey: given.idempotencyKey,
  });
}
