import type { Maintenance, MaintenanceSeries, SeriesWindow } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import { DAY_MS, minutesLater } from '../../platform/time.ts';
import {
  announcementTime,
  dayAt,
  fallsOn,
  type Occurrence,
  occurrenceOn,
  occurrences,
  type Recurrence,
  type Times,
} from './recurrence.ts';

export type WindowState = 'PLANNED' | 'ANNOUNCED' | 'SKIPPED' | 'RETRACTED';

/** One window of a series, as it now stands. */
export interface Window extends Occurrence {
  state: WindowState;
  /** Its times are not those that the recurrence gives. */
  moved: boolean;
  announceAt: Date;
  maintenance: Maintenance | null;
}

type Timing = Pick<MaintenanceSeries, 'recurrence' | 'announceDaysAhead'>;
type Stored = SeriesWindow & { maintenance: Maintenance | null };

export function recurrenceOf(series: Timing): Recurrence {
  return series.recurrence as Recurrence;
}

/**
 * The windows that are not over, soonest first: all that are announced, skipped, moved or due to be announced, and
 * `further` of those after them.
 */
export async function comingWindows(
  db: Transaction,
  series: MaintenanceSeries,
  now: Date,
  further = 1,
): Promise<Window[]> {
  const recurrence = recurrenceOf(series);
  const unfinishedAfter = minutesLater(now, -recurrence.durationMinutes);
  const stored = await db.seriesWindow.findMany({
    where: {
      seriesId: series.id,
      OR: [
        { day: { gte: dayAt(new Date(unfinishedAfter.getTime() - DAY_MS), recurrence.timeZone) } },
        { endsAt: { gt: now } },
        { maintenance: { endsAt: { gt: now } } },
      ],
    },
    include: { maintenance: true },
  });
  const windows = stored
    .filter(({ day, maintenance }) => maintenance ?? (!series.endedAt && fallsOn(recurrence, day)))
    .map((row) => storedWindow(series, row))
    .filter(({ endsAt, maintenance }) => endsAt > now && maintenance?.status !== 'COMPLETED')
    .filter(({ startsAt, maintenance }) => maintenance ?? startsAt > series.settledUntil);

  const taken = new Set(stored.map(({ day }) => day));
  const after = unfinishedAfter > series.settledUntil ? unfinishedAfter : series.settledUntil;
  let wanted = further;
  for (const occurrence of series.endedAt ? [] : occurrences(recurrence, after)) {
    if (taken.has(occurrence.day)) continue;
    const window = plannedWindow(series, occurrence);
    windows.push(window);
    if (window.announceAt > now && --wanted <= 0) break;
  }
  return windows.sort((one, other) => one.startsAt.getTime() - other.startsAt.getTime());
}

/** The window of a day that a caller names. One that is over can no longer be skipped or moved. */
export async function windowOn(
  db: Transaction,
  series: MaintenanceSeries,
  day: string,
  now: Date,
): Promise<Window> {
  const recurrence = recurrenceOf(series);
  const row = await db.seriesWindow.findUnique({
    where: { seriesId_day: { seriesId: series.id, day } },
    include: { maintenance: true },
  });
  if (!row?.maintenance && !fallsOn(recurrence, day))
    throw inputError('NOT_FOUND', ['day'], 'The series has no window on this day.');
  const window = row ? storedWindow(series, row) : plannedWindow(series, occurrenceOn(recurrence, day));
  if (window.state === 'RETRACTED')
    throw inputError('NOT_ALLOWED', ['day'], 'This window is retracted. An admin can put it back.');
  if (window.endsAt <= now) throw inputError('NOT_ALLOWED', ['day'], 'This window is over.');
  return window;
}

export async function storeWindow(
  tx: Transaction,
  seriesId: string,
  day: string,
  data: Partial<Omit<SeriesWindow, 'seriesId' | 'day'>>,
): Promise<void> {
  const key = { seriesId, day };
  await tx.seriesWindow.upsert({ where: { seriesId_day: key }, create: { ...key, ...data }, update: data });
}

export function plannedWindow(series: Timing, { day, startsAt, endsAt }: Occurrence): Window {
  const announceAt = announcementTime(startsAt, series.announceDaysAhead, recurrenceOf(series).timeZone);
  return { day, startsAt, endsAt, announceAt, state: 'PLANNED', moved: false, maintenance: null };
}

/** The times as `scheduleMaintenance` and `updateMaintenance` take them. */
export function asInput({ startsAt, endsAt }: Times): Record<keyof Times, string> {
  return { startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
}

function storedWindow(series: Timing, row: Stored): Window {
  const { day, maintenance } = row;
  const regular = occurrenceOn(recurrenceOf(series), day);
  const startsAt = maintenance?.startsAt ?? row.startsAt ?? regular.startsAt;
  const endsAt = maintenance?.endsAt ?? row.endsAt ?? regular.endsAt;
  const moved = +startsAt !== +regular.startsAt || +endsAt !== +regular.endsAt;
  return { ...plannedWindow(series, { day, startsAt, endsAt }), state: stateOf(row), moved, maintenance };
}

function stateOf({ skipped, maintenance }: Stored): WindowState {
  if (!maintenance) return skipped ? 'SKIPPED' : 'PLANNED';
  if (maintenance.retractedAt) return 'RETRACTED';
  return maintenance.status === 'CANCELLED' ? 'SKIPPED' : 'ANNOUNCED';
}
