import type { Maintenance } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../change.ts';
import { holdIfDueBeforeRestore } from '../overdue.ts';
import { giveNotice } from './publishing.ts';
import { revise, store } from './steps.ts';

/**
 * Reminds of, starts and completes whatever is due. A project's windows move in one change,
 * so that no alert slips between one that ends and one that starts at the same time.
 */
export async function advanceMaintenance(services: Services): Promise<void> {
  const due = { dueAt: { lte: services.clock.now() } };
  for (const { projectId } of await services.db.maintenance.groupBy({ by: 'projectId', where: due })) {
    await changeProject(services, projectId, async (change) => {
      const windows = await change.tx.maintenance.findMany({
        where: { projectId, ...due },
        orderBy: { dueAt: 'asc' },
        include: { inSeries: true },
      });
      for (const { inSeries, ...maintenance } of windows) {
        if (inSeries && wasMissed(maintenance, change.now)) await recordMissed(change, maintenance);
        else await advance(change, maintenance);
        await holdIfDueBeforeRestore(change, maintenance.id, maintenance.dueAt!);
      }
    });
  }
}

function wasMissed({ status, endsAt }: Maintenance, now: Date): boolean {
  return status === 'SCHEDULED' && endsAt <= now;
}

/** Nobody hears of a series' window that came and went while Belfry was down. Its next window is the news. */
async function recordMissed(change: Change, missed: Maintenance): Promise<void> {
  const running = await revise(change, missed, { status: 'IN_PROGRESS' }, { at: missed.startsAt });
  await revise(change, running, { status: 'COMPLETED' }, { at: missed.endsAt });
}

/** After downtime, the history keeps the planned times and only the latest step is told. */
async function advance(change: Change, due: Maintenance): Promise<void> {
  const { status, startsAt, endsAt, autoComplete } = due;
  if (status === 'SCHEDULED' && change.now < startsAt) {
    await giveNotice(change, await store(change, due, { remindAt: null }), 'REMINDER');
    return;
  }

  const running =
    status === 'SCHEDULED' ? await revise(change, due, { status: 'IN_PROGRESS' }, { at: startsAt }) : due;
  if (autoComplete && endsAt <= change.now)
    await giveNotice(
      change,
      await revise(change, running, { status: 'COMPLETED' }, { at: endsAt }),
      'COMPLETION',
    );
  else await giveNotice(change, running, 'START');
}
