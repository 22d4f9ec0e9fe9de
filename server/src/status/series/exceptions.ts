// Changes to one window of a series. Nobody hears of one that was not announced yet.
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { cancelMaintenance } from '../maintenance/by-hand.ts';
import { updateMaintenance } from '../maintenance/update.ts';
import { checkWindow, readWindow } from '../maintenance/window.ts';
import { announceWindows, type SeriesResult } from './announce.ts';
import { oneWindow, windowMove } from './inputs.ts';
import { readSeries } from './manage.ts';
import { asInput, recurrenceOf, storeWindow, windowOn } from './windows.ts';

/** Leaves a window out. Doing so again changes nothing. */
export async function skipWindow(change: Change, id: string, input: unknown): Promise<SeriesResult> {
  const { day, body } = parseInput(oneWindow, input);
  const series = await readSeries(change, id);
  const { state, maintenance } = await windowOn(change.tx, series, day, change.now);
  if (state === 'SKIPPED') return { series, events: [] };
  if (maintenance)
    return announceWindows(change, series, [
      (await cancelMaintenance(change, maintenance.id, { body })).event,
    ]);

  await storeWindow(change.tx, id, day, { skipped: true });
  return announceWindows(change, series);
}

/** Plans a skipped window again. If people were told that it was off, it is announced to them anew. */
export async function unskipWindow(change: Change, id: string, input: unknown): Promise<SeriesResult> {
  const { day } = parseInput(oneWindow, input);
  const series = await readSeries(change, id);
  const { state, moved, startsAt, endsAt } = await windowOn(change.tx, series, day, change.now);
  if (state !== 'SKIPPED') return { series, events: [] };
  if (startsAt <= change.now)
    throw inputError('NOT_ALLOWED', ['day'], 'The start of this window has passed.');

  const times = moved ? { startsAt, endsAt } : { startsAt: null, endsAt: null };
  await storeWindow(change.tx, id, day, { skipped: false, maintenanceId: null, ...times });
  return announceWindows(change, series);
}

/** Gives a window other times. Without an end, it lasts as long as before. */
export async function moveWindow(change: Change, id: string, input: unknown): Promise<SeriesResult> {
  const { day, body, ...given } = parseInput(windowMove, input);
  const series = await readSeries(change, id);
  const window = await windowOn(change.tx, series, day, change.now);
  if (window.state === 'SKIPPED')
    throw inputError('NOT_ALLOWED', ['day'], 'This window is skipped. Put it back first.');
  const times = readWindow(given, recurrenceOf(series).timeZone, window);
  if (window.maintenance) {
    const changes = { ...asInput(times), body: body || undefined };
    const { event } = await updateMaintenance(change, window.maintenance.id, changes);
    return announceWindows(change, series, [event]);
  }

  if (times.startsAt <= change.now) throw inputError('INVALID', ['startsAt'], 'This time has passed.');
  checkWindow(times);
  await storeWindow(change.tx, id, day, times);
  return announceWindows(change, series);
}
