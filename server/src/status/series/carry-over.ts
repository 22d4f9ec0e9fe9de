import { isDeepStrictEqual } from 'node:util';
import type { Event, MaintenanceSeries } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { cancelMaintenance } from '../maintenance/by-hand.ts';
import { keysInUse } from '../maintenance/components.ts';
import { updateMaintenance } from '../maintenance/update.ts';
import { daysAround, fallsOn, occurrenceOn } from './recurrence.ts';
import { asInput, comingWindows, recurrenceOf, type Window } from './windows.ts';

/**
 * Brings the announced and the moved windows that have not started in line with a changed series. People hear of new
 * times, other components or a cancellation, once for each window. A window that was moved by hand keeps its times.
 */
export async function carryOver(
  change: Change,
  before: MaintenanceSeries,
  after: MaintenanceSeries,
): Promise<(Event | null)[]> {
  const { tx, now } = change;
  const recurrence = recurrenceOf(after);
  const details = await changedDetails(change, before, after);
  const windows = (await comingWindows(tx, before, now)).filter(
    ({ state, moved, startsAt }) =>
      startsAt > now && (state === 'ANNOUNCED' || (state === 'PLANNED' && moved)),
  );

  const events: (Event | null)[] = [];
  for (const window of windows) {
    const { maintenance, moved } = window;
    const where = { seriesId_day: { seriesId: after.id, day: window.day } };
    const day = await newDayOf(change, before, after, window);
    if (!day) {
      // The day is free again, should the series ever return to it.
      await tx.seriesWindow.delete({ where });
      if (maintenance) events.push((await cancelMaintenance(change, maintenance.id, {})).event);
      continue;
    }
    await tx.seriesWindow.update({ where, data: { day } });
    if (!maintenance) continue;
    const times = !moved && { ...asInput(occurrenceOn(recurrence, day)), timeZone: recurrence.timeZone };
    const changes = { ...details, ...times, notify: false };
    const { event, parting } = await updateMaintenance(change, maintenance.id, changes);
    events.push(event, parting ?? null);
  }
  return events;
}

/** Its own day, or else the nearest new one in its week or month. Null if the series has no place for it any more. */
async function newDayOf(
  { tx, now }: Change,
  before: MaintenanceSeries,
  series: MaintenanceSeries,
  window: Window,
): Promise<string | null> {
  const recurrence = recurrenceOf(series);
  const days = daysAround(recurrence, window.day).filter(
    (day) => window.moved || occurrenceOn(recurrence, day).startsAt > now,
  );
  if (days.includes(window.day)) return window.day;

  const taken = await tx.seriesWindow.findMany({ where: { seriesId: series.id, day: { in: days } } });
  const distance = (day: string): number => Math.abs(Date.parse(day) - Date.parse(window.day));
  const free = days.filter(
    (day) => !fallsOn(recurrenceOf(before), day) && !taken.some((row) => row.day === day),
  );
  return free.sort((one, other) => distance(one) - distance(other))[0] ?? null;
}

/** Only what the change touched, so that it undoes no edit of a single window. */
async function changedDetails(
  change: Change,
  before: MaintenanceSeries,
  after: MaintenanceSeries,
): Promise<Record<string, unknown>> {
  const fields = ['title', 'body', 'impact', 'autoComplete', 'notices', 'onlyFor'] as const;
  const changed = fields.filter((field) => !isDeepStrictEqual(before[field], after[field]));
  const hasSameScope = isDeepStrictEqual(new Set(before.scope), new Set(after.scope));
  return {
    ...Object.fromEntries(changed.map((field) => [field, after[field]])),
    components: hasSameScope ? undefined : await keysInUse(change, after.scope),
  };
}
