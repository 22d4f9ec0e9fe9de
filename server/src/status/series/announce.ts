import type { Event, MaintenanceSeries } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../change.ts';
import { keysInUse } from '../maintenance/components.ts';
import { scheduleMaintenance } from '../maintenance/schedule.ts';
import { holdIfDueBeforeRestore } from '../overdue.ts';
import { asInput, comingWindows, recurrenceOf, storeWindow } from './windows.ts';

export interface SeriesResult {
  series: MaintenanceSeries;
  /** What people are told: at most one event for each window, and a parting for those who lose sight of it. */
  events: Event[];
}

/** Each series is read under its project's lock, so that several workers announce a window once. */
export async function announceDueWindows(services: Services): Promise<void> {
  const due = { dueAt: { lte: services.clock.now() }, project: { deletedAt: null } };
  const found = await services.db.maintenanceSeries.findMany({
    where: due,
    select: { id: true, projectId: true },
  });
  for (const { id, projectId } of found) {
    await changeProject(services, projectId, async (change) => {
      const series = await change.tx.maintenanceSeries.findFirst({ where: { id, ...due } });
      if (!series) return;
      const { events } = await announceWindows(change, series);
      for (const { threadId } of events) await holdIfDueBeforeRestore(change, threadId, series.dueAt!);
    });
  }
}

/**
 * Makes maintenance of each window whose announcement is due, and sets the series' timer for the next.
 * After downtime, a window that is under way starts at once, and one that is over is left out.
 */
export async function announceWindows(
  change: Change,
  series: MaintenanceSeries,
  toldAlready: (Event | null)[] = [],
): Promise<SeriesResult> {
  const { tx, now } = change;
  const { id, title, body, impact, autoComplete, notices, scope, onlyFor } = series;
  const { timeZone } = recurrenceOf(series);
  const components = await keysInUse(change, scope);
  const details = { title, body, impact, autoComplete, notices, timeZone, components, onlyFor };

  const planned = (await comingWindows(tx, series, now)).filter(({ state }) => state === 'PLANNED');
  // While all its components are archived, its windows wait.
  const due = components ? planned.filter(({ announceAt }) => announceAt <= now) : [];
  const events = [...toldAlready];
  for (const window of due) {
    const { maintenance, event } = await scheduleMaintenance(change, { ...details, ...asInput(window) });
    await storeWindow(tx, id, window.day, { maintenanceId: maintenance.id });
    events.push(event);
  }

  const dueAt = planned.find((window) => !due.includes(window))?.announceAt ?? null;
  return {
    series: await tx.maintenanceSeries.update({ where: { id }, data: { dueAt, settledUntil: now } }),
    events: events.filter((event) => event !== null),
  };
}
