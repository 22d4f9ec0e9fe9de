import type {
  SeriesRowFragment,
  SeriesWindowState,
  Weekday,
  WeekOfMonth,
} from '../../../generated/graphql.ts';
import type { Vocabulary } from '../../../ui/vocabulary.ts';
import { fromValue } from '../local-time.ts';

export const weekdayLabels: Record<Weekday, string> = {
  MONDAY: 'Monday',
  TUESDAY: 'Tuesday',
  WEDNESDAY: 'Wednesday',
  THURSDAY: 'Thursday',
  FRIDAY: 'Friday',
  SATURDAY: 'Saturday',
  SUNDAY: 'Sunday',
};

export const weekLabels: Record<WeekOfMonth, string> = {
  FIRST: 'First',
  SECOND: 'Second',
  THIRD: 'Third',
  FOURTH: 'Fourth',
  LAST: 'Last',
};

export const windowStates: Vocabulary<SeriesWindowState> = {
  PLANNED: { label: 'Planned', tone: 'quiet' },
  ANNOUNCED: { label: 'Announced', tone: 'note' },
  SKIPPED: { label: 'Skipped', tone: 'caution' },
  RETRACTED: { label: 'Retracted', tone: 'caution' },
};

/** "Every month on the second Tuesday, at 22:00". */
export function describeRecurrence(recurrence: SeriesRowFragment['recurrence']): string {
  const { frequency, interval, weekdays, weekOfMonth, dayOfMonth, time } = recurrence;
  const unit = frequency === 'WEEKLY' ? 'week' : 'month';
  const names = new Intl.ListFormat('en-GB').format(weekdays.map((each) => weekdayLabels[each]));
  const days = weekOfMonth ? `the ${weekLabels[weekOfMonth].toLowerCase()} ${names}` : names;
  return `Every ${interval > 1 ? `${interval} ${unit}s` : unit} on ${dayOfMonth ? `day ${dayOfMonth}` : days}, at ${time}`;
}

/** "Tue 9 Mar 2027", in the series' zone. */
export function formatDay(time: string, zone: string, format = 'ccc d LLL yyyy'): string {
  return fromValue(time, zone).setLocale('en').toFormat(format);
}
