// Days are counted on the calendar alone, and only then given a time in the zone. So no change of the clocks can add
// or drop a window.
import { DateTime } from 'luxon';
import { minutesLater } from '../../platform/time.ts';

export const frequencies = ['WEEKLY', 'MONTHLY'] as const;
export const weekdays = [
  'MONDAY',
  'TUESDAY',
  'WEDNESDAY',
  'THURSDAY',
  'FRIDAY',
  'SATURDAY',
  'SUNDAY',
] as const;
export const weeksOfMonth = ['FIRST', 'SECOND', 'THIRD', 'FOURTH', 'LAST'] as const;

/** When a series' windows are. Days are local dates, as `2027-03-09`. */
export type Recurrence = {
  frequency: (typeof frequencies)[number];
  /** Every so many weeks or months, counted from the one that holds `firstDay`. */
  interval: number;
  weekdays: (typeof weekdays)[number][];
  weekOfMonth: (typeof weeksOfMonth)[number] | null;
  dayOfMonth: number | null;
  time: string;
  durationMinutes: number;
  timeZone: string;
  firstDay: string;
  lastDay: string | null;
};

export interface Times {
  startsAt: Date;
  endsAt: Date;
}

export interface Occurrence extends Times {
  day: string;
}

/** Every window that starts after `after`, in order. Without a `lastDay`, it never ends. */
export function* occurrences(recurrence: Recurrence, after: Date): Generator<Occurrence> {
  const { interval, firstDay, lastDay, timeZone } = recurrence;
  const unit = unitOf(recurrence);
  // A change of the clocks can push a window past midnight.
  const from = DateTime.max(dateOf(firstDay), dateOf(dayAt(after, timeZone)).minus({ days: 1 }));
  for (let period = from.startOf(unit); !lastDay || period <= dateOf(lastDay);) {
    for (const day of daysAround(recurrence, period.toISODate()!)) {
      const occurrence = occurrenceOn(recurrence, day);
      if (occurrence.startsAt > after) yield occurrence;
    }
    period = period.plus({ [unit]: interval - (periodsSinceFirst(recurrence, period) % interval) });
  }
}

/** The days with a window in the week, or for a monthly series the month, that holds `day`. */
export function daysAround(recurrence: Recurrence, day: string): string[] {
  const { interval, firstDay, lastDay } = recurrence;
  const unit = unitOf(recurrence);
  const period = dateOf(day).startOf(unit);
  if (periodsSinceFirst(recurrence, period) % interval !== 0) return [];
  return Array.from({ length: unit === 'week' ? 7 : period.daysInMonth! }, (_, days) => period.plus({ days }))
    .filter((date) => fits(recurrence, date))
    .map((date) => date.toISODate()!)
    .filter((each) => each >= firstDay && (!lastDay || each <= lastDay));
}

export function fallsOn(recurrence: Recurrence, day: string): boolean {
  return daysAround(recurrence, day).includes(day);
}

/** A time that the clocks skip comes later by as much as they jump. One that they show twice is the first. */
export function occurrenceOn({ time, timeZone, durationMinutes }: Recurrence, day: string): Occurrence {
  const readings = DateTime.fromISO(`${day}T${time}`, { zone: timeZone }).getPossibleOffsets();
  const startsAt = new Date(Math.min(...readings.map((reading) => reading.toMillis())));
  return { day, startsAt, endsAt: minutesLater(startsAt, durationMinutes) };
}

/** So many days before the start, at the same local time. */
export function announcementTime(startsAt: Date, daysAhead: number, zone: string): Date {
  return DateTime.fromJSDate(startsAt, { zone }).minus({ days: daysAhead }).toJSDate();
}

export function dayAt(time: Date, zone: string): string {
  return DateTime.fromJSDate(time, { zone }).toISODate()!;
}

function fits({ weekdays: chosen, weekOfMonth, dayOfMonth }: Recurrence, date: DateTime): boolean {
  const daysInMonth = date.daysInMonth!;
  if (dayOfMonth) return date.day === Math.min(dayOfMonth, daysInMonth);
  if (!chosen.includes(weekdays[date.weekday - 1]!)) return false;
  if (weekOfMonth === 'LAST') return date.day + 7 > daysInMonth;
  return !weekOfMonth || weeksOfMonth[Math.floor((date.day - 1) / 7)] === weekOfMonth;
}

function periodsSinceFirst(recurrence: Recurrence, period: DateTime): number {
  const unit = unitOf(recurrence);
  return period.diff(dateOf(recurrence.firstDay).startOf(unit), unit).as(unit);
}

function unitOf({ frequency }: Recurrence): 'week' | 'month' {
  return frequency === 'WEEKLY' ? 'week' : 'month';
}

function dateOf(day: string): DateTime {
  return DateTime.fromISO(day, { zone: 'UTC' });
}
