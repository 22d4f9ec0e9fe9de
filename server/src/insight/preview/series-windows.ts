import type { Actor } from '../../access/actor.ts';
import type { MaintenanceSeries } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { updateSeries } from '../../status/series/manage.ts';
import { comingWindows, type Window } from '../../status/series/windows.ts';
import { dryRun } from './dry-run.ts';

/** The next windows that a series would have after a change, with its skips and moves. The change is made and undone. */
export async function windowsAfterChange(
  services: Services,
  actor: Actor | null,
  { id, projectId }: MaintenanceSeries,
  changes: unknown,
  count: number,
): Promise<Window[]> {
  let windows: Window[] = [];
  await dryRun(services, projectId, actor, async (change) => {
    const { series, events } = await updateSeries(change, id, changes);
    const unsaved = events
      .filter(({ type }) => type === 'maintenance.scheduled')
      .map(({ threadId }) => threadId);
    windows = (await comingWindows(change.tx, series, change.now, count)).map((window) =>
      window.maintenance && unsaved.includes(window.maintenance.id)
        ? { ...window, state: 'PLANNED', maintenance: null }
        : window,
    );
    // Who would be told is not asked here.
    return { series, events: [] };
  });
  return windows.slice(0, count);
}
