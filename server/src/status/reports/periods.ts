import { DateTime } from 'luxon';
import type { ReportCadence } from '../../generated/prisma/client.ts';

/** A report waits for the morning after its period, so that it wakes nobody. */
const SENDING_HOUR = 8;

const units = { WEEKLY: 'week', MONTHLY: 'month', QUARTERLY: 'quarter' } as const;

/** Whole days of a time zone. `to` is not part of it. */
export interface Period {
  from: DateTime;
  to: DateTime;
}

export function dayOf(time: DateTime): string {
  return time.toFormat('yyyy-MM-dd');
}

/** The week from Monday, the month or the quarter that holds the day. */
export function periodOf(cadence: ReportCadence, day: string, zone: string): Period {
  const unit = units[cadence];
  const from = DateTime.fromISO(day, { zone }).startOf(unit);
  return { from, to: from.plus({ [unit]: 1 }).startOf('day') };
}

export function sendingTime({ to }: Period): Date {
  return to.set({ hour: SENDING_HOUR }).toJSDate();
}

/** The first period whose report is still to come. */
export function comingPeriod(cadence: ReportCadence, now: Date, zone: string): Period {
  const local = DateTime.fromJSDate(now, { zone });
  return periodOf(cadence, dayOf(local.hour < SENDING_HOUR ? local.minus({ days: 1 }) : local), zone);
}
