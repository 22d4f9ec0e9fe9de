import type { DateTime } from 'luxon';
import type { Transaction } from '../../platform/database.ts';
import type { Onlooker } from '../seen.ts';
import { type Uptime, uptimeIn } from './count.ts';
import { historiesOf } from './history.ts';
import type { Interval } from './intervals.ts';

/** A day or a month of a time zone. */
export interface CalendarPart extends Interval {
  /** Its first day, as 2027-03-06. */
  date: string;
}

export interface UptimeInParts extends Uptime {
  parts: (Uptime & Pick<CalendarPart, 'date'>)[];
}

/** So many days or months in the zone of `last`, oldest first. The last one holds `last`. */
export function calendarUpTo(last: DateTime, count: number, unit: 'day' | 'month'): CalendarPart[] {
  const startOf = (index: number): DateTime => last.minus({ [unit]: count - 1 - index }).startOf(unit);
  return Array.from({ length: count }, (_, index) => {
    const [start, end] = [startOf(index), startOf(index + 1)];
    return { date: start.toFormat('yyyy-MM-dd'), since: start.toMillis(), until: end.toMillis() };
  });
}

/** The uptime in all of the parts and in each, up to `now`, by the id of a component, of a group or of the project. */
export async function uptimeOver(
  db: Transaction,
  projectId: string,
  parts: CalendarPart[],
  now: Date,
  onlooker: Onlooker,
): Promise<Map<string, UptimeInParts>> {
  const whole = { since: parts[0]!.since, until: Math.min(parts.at(-1)!.until, now.getTime()) };
  const histories = await historiesOf(db, projectId, new Date(whole.since), new Date(whole.until), onlooker);
  return new Map(
    [...histories].map(([id, history]) => [
      id,
      {
        ...uptimeIn(history, whole),
        parts: parts.map((part) => ({ date: part.date, ...uptimeIn(history, part) })),
      },
    ]),
  );
}
