import type {
  RecurrenceInput,
  SeriesDetailsFragment,
  Weekday,
  WeekOfMonth,
} from '../../../generated/graphql.ts';
import { allNotices } from '../terms.ts';
import type { WorkValues } from '../WorkFields.tsx';

/** An empty number field holds ''. */
type Typed = number | string;

/** The form keeps the fields of every pattern, so that trying another one loses nothing. */
export interface RecurrenceValues {
  pattern: 'WEEKLY' | 'WEEKDAY_OF_MONTH' | 'DAY_OF_MONTH';
  interval: Typed;
  weekdays: Weekday[];
  weekOfMonth: WeekOfMonth;
  weekday: Weekday;
  dayOfMonth: Typed;
  time: string;
  durationMinutes: Typed;
  timeZone: string;
  firstDay: string;
  lastDay: string;
}

export interface SeriesValues extends WorkValues {
  recurrence: RecurrenceValues;
  announceDaysAhead: Typed;
}

export function blankValues(timeZone: string): SeriesValues {
  return {
    title: '',
    body: '',
    impact: '',
    components: [],
    onlyFor: [],
    autoComplete: true,
    notices: allNotices,
    announceDaysAhead: 7,
    recurrence: {
      pattern: 'WEEKLY',
      interval: 1,
      weekdays: [],
      weekOfMonth: 'FIRST',
      weekday: 'MONDAY',
      dayOfMonth: 1,
      time: '',
      durationMinutes: 60,
      timeZone,
      firstDay: '',
      lastDay: '',
    },
  };
}

export function valuesOf(series: SeriesDetailsFragment): SeriesValues {
  const { title, body, impact, components, autoComplete, notices, announceDaysAhead } = series;
  const { frequency, interval, weekdays, weekOfMonth, dayOfMonth } = series.recurrence;
  const { time, durationMinutes, timeZone, firstDay, lastDay } = series.recurrence;
  const monthly = dayOfMonth ? 'DAY_OF_MONTH' : 'WEEKDAY_OF_MONTH';
  return {
    title,
    body,
    impact: impact ?? '',
    components: components.map(({ key }) => key),
    onlyFor: series.onlyFor,
    autoComplete,
    notices,
    announceDaysAhead,
    recurrence: {
      pattern: frequency === 'WEEKLY' ? frequency : monthly,
      interval,
      weekdays,
      weekOfMonth: weekOfMonth ?? 'FIRST',
      weekday: weekdays[0] ?? 'MONDAY',
      dayOfMonth: dayOfMonth ?? 1,
      time,
      durationMinutes,
      timeZone,
      firstDay,
      lastDay: lastDay ?? '',
    },
  };
}

export interface Timing {
  recurrence: RecurrenceInput;
  announceDaysAhead: number;
}

export function timingOf({ recurrence, announceDaysAhead }: SeriesValues): Timing {
  const { pattern, weekdays, weekOfMonth, weekday, dayOfMonth, time, timeZone } = recurrence;
  const days = {
    WEEKLY: { weekdays },
    WEEKDAY_OF_MONTH: { weekOfMonth, weekdays: [weekday] },
    DAY_OF_MONTH: { dayOfMonth: Number(dayOfMonth) },
  };
  return {
    announceDaysAhead: Number(announceDaysAhead),
    recurrence: {
      frequency: pattern === 'WEEKLY' ? 'WEEKLY' : 'MONTHLY',
      ...days[pattern],
      interval: Number(recurrence.interval),
      time,
      durationMinutes: Number(recurrence.durationMinutes),
      timeZone,
      firstDay: recurrence.firstDay || null,
      lastDay: recurrence.lastDay || null,
    },
  };
}
