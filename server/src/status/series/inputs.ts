import { z } from 'zod';
import { idempotencyKey } from '../../platform/idempotency.ts';
import { ifGiven, inputError, list, wholeNumber } from '../../platform/input.ts';
import { newMaintenance, remark } from '../maintenance/inputs.ts';
import { frequencies, type Recurrence, weekdays, weeksOfMonth } from './recurrence.ts';

export const DEFAULT_DAYS_AHEAD = 7;
const MOST_ANNOUNCED = 31;

const { title, body, impact, components, onlyFor, autoComplete, notices, timeZone, startsAt } =
  newMaintenance.shape;
const day = z.iso
  .date({ error: 'Use a date such as 2027-03-09.', abort: true })
  .regex(/^2[01]/, 'Use a year from 2000 to 2199.');

export const recurrenceFields = z.object({
  frequency: z.enum(frequencies),
  interval: ifGiven(wholeNumber(1, 52)),
  weekdays: ifGiven(list(z.enum(weekdays), weekdays.length)),
  weekOfMonth: ifGiven(z.enum(weeksOfMonth)),
  dayOfMonth: ifGiven(wholeNumber(1, 31)),
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Use a time such as 22:00.'),
  durationMinutes: wholeNumber(1, 7 * 24 * 60),
  timeZone,
  firstDay: ifGiven(day),
  lastDay: ifGiven(day),
});

export type GivenRecurrence = z.infer<typeof recurrenceFields>;

const recurrence = recurrenceFields.superRefine((given, context) => {
  const mistake = mistakeInDays(given);
  if (mistake) context.addIssue({ code: 'custom', path: [mistake[0]], message: mistake[1] });
});

function mistakeInDays(given: GivenRecurrence): [field: keyof GivenRecurrence, message: string] | null {
  const { frequency, weekOfMonth, dayOfMonth, firstDay, lastDay } = given;
  const count = given.weekdays?.length ?? 0;
  if (firstDay && lastDay && lastDay < firstDay) return ['lastDay', 'This is before the first day.'];
  if (frequency === 'WEEKLY') {
    if (weekOfMonth || dayOfMonth)
      return [weekOfMonth ? 'weekOfMonth' : 'dayOfMonth', 'This is only for a monthly series.'];
    return count > 0 ? null : ['weekdays', 'Choose at least one day.'];
  }
  if (dayOfMonth ? weekOfMonth || count > 0 : !weekOfMonth)
    return ['dayOfMonth', 'Give either a day of the month, or a week of the month and a weekday.'];
  return dayOfMonth || count === 1 ? null : ['weekdays', 'Choose one day.'];
}

export const seriesTiming = z.object({ recurrence, announceDaysAhead: ifGiven(wholeNumber(1, 90)) });
export const seriesDetails = seriesTiming.extend({
  title,
  body,
  impact,
  components,
  onlyFor,
  autoComplete,
  notices,
});
export type SeriesDetails = z.infer<typeof seriesDetails>;

export const newSeries = seriesDetails.extend({ idempotencyKey });
export const seriesChanges = seriesDetails.extend({
  title: ifGiven(title),
  body: ifGiven(body),
  recurrence: ifGiven(recurrence),
});
export const seriesEnding = remark.extend({ keepAnnounced: ifGiven(z.boolean()) });
export const oneWindow = remark.extend({ day });
export const windowMove = oneWindow.extend({ startsAt, endsAt: ifGiven(startsAt) });

export function withDefaults(
  given: GivenRecurrence,
  defaults: Pick<Recurrence, 'timeZone' | 'firstDay'>,
): Recurrence {
  return {
    frequency: given.frequency,
    interval: given.interval ?? 1,
    weekdays: weekdays.filter((each) => given.weekdays?.includes(each)),
    weekOfMonth: given.weekOfMonth ?? null,
    dayOfMonth: given.dayOfMonth ?? null,
    time: given.time,
    durationMinutes: given.durationMinutes,
    timeZone: given.timeZone ?? defaults.timeZone,
    firstDay: given.firstDay ?? defaults.firstDay,
    lastDay: given.lastDay ?? null,
  };
}

/** Each announced window is a message to every subscriber, and a new series sends them all at once. */
export function refuseFlood(
  { frequency, weekdays, interval = 1 }: Partial<Pick<Recurrence, 'frequency' | 'weekdays' | 'interval'>>,
  daysAhead = DEFAULT_DAYS_AHEAD,
): void {
  if (frequency !== 'WEEKLY') return;
  const mostDays = Math.floor((MOST_ANNOUNCED * 7 * interval) / weekdays!.length);
  if (daysAhead <= mostDays) return;
  const message = `This would announce over ${MOST_ANNOUNCED} windows at once. Use at most ${mostDays} days.`;
  throw inputError('TOO_MANY', ['announceDaysAhead'], message);
}
