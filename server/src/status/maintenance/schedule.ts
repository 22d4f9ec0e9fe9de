import { MaintenanceNotice } from '../../generated/prisma/client.ts';
import { refuseOtherInput } from '../../platform/idempotency.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { groupIdsOf } from '../customers/only-for.ts';
import { findComponents, idsOf, settleMaintained } from './components.ts';
import { newMaintenance } from './inputs.ts';
import { giveNotice, type MaintenanceResult } from './publishing.ts';
import { reminderTime, revise, store } from './steps.ts';
import { checkWindow, readTime } from './window.ts';

/** Announces maintenance, or records some that has begun or is over. `input` is a `newMaintenance` of inputs.ts. */
export async function scheduleMaintenance(change: Change, input: unknown): Promise<MaintenanceResult> {
  const { tx, project, now } = change;
  const parsed = parseInput(newMaintenance, input);
  const { body, silent, components = [], notices, timeZone = project.timeZone, ...given } = parsed;
  const first = await firstResult(change, parsed);
  if (first) return first;

  const startsAt = readTime(given.startsAt, timeZone, 'startsAt');
  const endsAt = readTime(given.endsAt, timeZone, 'endsAt');
  checkWindow({ startsAt, endsAt });
  const [hasBegun, isOver] = [startsAt <= now, endsAt <= now];
  if (isOver && !silent)
    throw inputError(
      'INVALID',
      ['endsAt'],
      'This time has passed. Maintenance that is over can only be recorded silently.',
    );

  const status = hasBegun ? 'IN_PROGRESS' : 'SCHEDULED';
  const scope = idsOf(await findComponents(change, components));
  const maintenance = await tx.maintenance.create({
    data: {
      ...given,
      projectId: project.id,
      status,
      startsAt,
      endsAt,
      timeZone,
      scope,
      onlyFor: await groupIdsOf(change, given.onlyFor),
      notices: silent ? [] : (notices ?? Object.values(MaintenanceNotice)),
      remindAt: reminderTime(startsAt, now),
      components: { createMany: { data: scope.map((componentId) => ({ componentId })) } },
      updates: {
        create: { revision: 0, status, body, madeBy: change.author, createdAt: hasBegun ? startsAt : now },
      },
    },
  });
  if (!hasBegun) return giveNotice(change, await store(change, maintenance), 'ANNOUNCEMENT');

  await settleMaintained(change, maintenance.id, startsAt);
  if (!isOver) return giveNotice(change, await store(change, maintenance), 'START', 'ANNOUNCEMENT');
  return {
    maintenance: await revise(change, maintenance, { status: 'COMPLETED' }, { at: endsAt }),
    event: null,
  };
}

async function firstResult(
  { tx, project }: Change,
  input: { idempotencyKey?: string },
): Promise<MaintenanceResult | null> {
  const { idempotencyKey } = input;
  if (idempotencyKey === undefined) return null;
  await refuseOtherInput(tx, {
    projectId: project.id,
    action: 'maintenanceSchedule',
    key: idempotencyKey,
    input,
  });
  const maintenance = await tx.maintenance.findFirst({ where: { projectId: project.id, idempotencyKey } });
  return (
    maintenance && {
      maintenance,
      event: await tx.event.findFirst({ where: { threadId: maintenance.id, sequence: 1 } }),
    }
  );
}
