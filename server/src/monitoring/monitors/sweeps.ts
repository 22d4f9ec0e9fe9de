import type { Monitor } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { minutesLater } from '../../platform/time.ts';
import { changeProject } from '../../status/change.ts';
import { countCheck, type PassOrFail, verdictOn } from './judge.ts';
import { measureWindow } from './window.ts';

/** A little under the sweep's minute, so that no sweep is missed and one that runs twice counts once. */
const RECOUNT_MINUTES = 0.75;

/** A count falls, down to 0, without any result to say so. This checks those that time alone has moved. */
export async function recountWindows(services: Services): Promise<void> {
  const { db, clock } = services;
  for (const candidate of await db.monitor.findMany({ where: { measure: 'COUNT' } })) {
    if (!(await recount(db, candidate, clock.now()))) continue;
    await changeProject(services, candidate.projectId, async (change) => {
      const { tx, now } = change;
      const monitor = await tx.monitor.findUnique({ where: { id: candidate.id, measure: 'COUNT' } });
      const moved = monitor && (await recount(tx, monitor, now));
      if (!moved) return;
      const check = await tx.monitorCheck.create({ data: { ...moved, monitorId: monitor.id, at: now } });
      await countCheck(change, monitor, check);
    });
  }
}

async function recount(
  db: Transaction,
  monitor: Monitor,
  now: Date,
): Promise<{ outcome: PassOrFail; measured: number } | null> {
  const measured = (await measureWindow(db, monitor, 'COUNT', now)).size;
  const outcome = await verdictOn(db, monitor, measured, now);
  // Only falling is time's doing. And a window that empties because its reporter is broken shows no recovery.
  const isFall = outcome === (monitor.failsWhen === 'ABOVE' ? 'PASSING' : 'FAILING');
  if (!isFall || (outcome === 'PASSING' && monitor.blind)) return null;

  const contrary = outcome === 'PASSING' ? monitor.failuresInARow : monitor.passesInARow;
  if (outcome === monitor.health && contrary === 0) return null;
  const justChecked = await db.monitorCheck.count({
    where: {
      monitorId: monitor.id,
      measured: { not: null },
      at: { gt: minutesLater(now, -RECOUNT_MINUTES) },
    },
  });
  return justChecked > 0 ? null : { outcome, measured };
}
