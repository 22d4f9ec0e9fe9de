import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  occurrences,
  type Recurrence,
  weekdays,
  weeksOfMonth,
} from '../../../src/status/series/recurrence.ts';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

const plain: Recurrence = {
  frequency: 'WEEKLY',
  interval: 1,
  weekdays: [],
  weekOfMonth: null,
  dayOfMonth: null,
  time: '12:00',
  durationMinutes: 60,
  timeZone: 'UTC',
  firstDay: '2027-01-01',
  lastDay: null,
};

function starts(given: Partial<Recurrence>, count: number) {
  const all = occurrences({ ...plain, ...given }, new Date('2020-01-01'));
  return Array.from({ length: count }, () => all.next().value.startsAt.toISOString().slice(0, 16)).join(' ');
}

test.each<[string, Partial<Recurrence>, string]>([
  [
    'a time that the clocks skip comes an hour later',
    { weekdays: ['SUNDAY'], time: '02:30', timeZone: 'Europe/Berlin', firstDay: '2027-03-20' },
    '2027-03-21T01:30 2027-03-28T01:30 2027-04-04T00:30',
  ],
  [
    'a time that they show twice is the first',
    { weekdays: ['SUNDAY'], time: '02:30', timeZone: 'Europe/Berlin', firstDay: '2027-10-24' },
    '2027-10-24T00:30 2027-10-31T00:30 2027-11-07T01:30',
  ],
  [
    'the 31st is the last day of a shorter month',
    { frequency: 'MONTHLY', dayOfMonth: 31, firstDay: '2028-01-01' },
    '2028-01-31T12:00 2028-02-29T12:00 2028-03-31T12:00',
  ],
  [
    'the second Tuesday',
    { frequency: 'MONTHLY', weekOfMonth: 'SECOND', weekdays: ['TUESDAY'] },
    '2027-01-12T12:00 2027-02-09T12:00 2027-03-09T12:00',
  ],
  [
    'the last Friday of every third month',
    { frequency: 'MONTHLY', interval: 3, weekOfMonth: 'LAST', weekdays: ['FRIDAY'] },
    '2027-01-29T12:00 2027-04-30T12:00 2027-07-30T12:00',
  ],
])('%s', (_name, given, expected) => {
  expect(starts(given, 3)).toBe(expected);
});

// What follows works the answer out a second way, from Date and Intl alone.

function expectedDays(rule: Recurrence) {
  const first = new Date(rule.firstDay);
  const weekOf = (date: Date) => Math.floor((+date / DAY + 3) / 7);
  const monthOf = (date: Date) => date.getUTCFullYear() * 12 + date.getUTCMonth();
  const periodOf = rule.frequency === 'WEEKLY' ? weekOf : monthOf;
  const days: string[] = [];
  for (let time = +first; time <= Date.parse(rule.lastDay!); time += DAY) {
    const date = new Date(time);
    const inMonth = (offset: number) => monthOf(new Date(time + offset * DAY)) === monthOf(date);
    const earlier = [-7, -14, -21, -28].filter(inMonth).length;
    const isRightWeek =
      !rule.weekOfMonth ||
      (rule.weekOfMonth === 'LAST' ? !inMonth(7) : weeksOfMonth.indexOf(rule.weekOfMonth) === earlier);
    const fits = rule.dayOfMonth
      ? date.getUTCDate() === rule.dayOfMonth || (date.getUTCDate() < rule.dayOfMonth && !inMonth(1))
      : rule.weekdays.includes(weekdays[(date.getUTCDay() + 6) % 7]) && isRightWeek;
    if (fits && (periodOf(date) - periodOf(first)) % rule.interval === 0)
      days.push(date.toISOString().slice(0, 10));
  }
  return days;
}

test('in any zone, each day of a series has exactly one window, at its local time', () => {
  // Their clocks change at midnight, before it, by half an hour or by two, and on several days of the week.
  const zones =
    'Europe/Berlin America/New_York America/Santiago America/Havana America/Nuuk Australia/Lord_Howe Pacific/Chatham Africa/Cairo Antarctica/Troll Asia/Kathmandu';
  const day = (number: number) => new Date(Date.UTC(2027, 0, 1) + number * DAY).toISOString().slice(0, 10);
  const pattern = fc.oneof(
    { weight: 3, arbitrary: fc.record({ weekdays: fc.subarray(weekdays.slice(3), { minLength: 1 }) }) },
    fc.record({ frequency: fc.constant('MONTHLY'), dayOfMonth: fc.integer({ min: 24, max: 31 }) }),
    fc.record({
      frequency: fc.constant('MONTHLY'),
      weekOfMonth: fc.constantFrom(...weeksOfMonth),
      weekdays: fc.subarray([...weekdays], { minLength: 1, maxLength: 1 }),
    }),
  );
  const rest = fc.record({
    interval: fc.constantFrom(1, 1, 1, 2, 3),
    time: fc.constantFrom('00:00', '00:30', '01:30', '02:00', '02:15', '02:50', '03:00', '23:30'),
    timeZone: fc.constantFrom(...zones.split(' ')),
  });
  const met = { skipped: 0, doubled: 0 };

  const property = fc.property(pattern, rest, fc.nat(1500), fc.nat(), (days, others, first, pick) => {
    const rule = {
      ...plain,
      ...days,
      ...others,
      firstDay: day(first),
      lastDay: day(first + 300),
    } as Recurrence;
    const clocks = new Intl.DateTimeFormat('sv', {
      timeZone: rule.timeZone,
      dateStyle: 'short',
      timeStyle: 'short',
    });
    const shown = (time: number) => Date.parse(`${clocks.format(time).replace(' ', 'T')}Z`);
    const expected = expectedDays(rule).map((day) => {
      const wanted = Date.parse(`${day}T${rule.time}Z`);
      const [early, late] = [wanted - DAY, wanted + DAY].map((near) => wanted - (shown(near) - near));
      const right = [...new Set([early, late])].filter((time) => shown(time) === wanted);
      if (right.length !== 1) met[right.length === 0 ? 'skipped' : 'doubled']++;
      const start = right[0] ?? early;
      return { day, startsAt: new Date(start), endsAt: new Date(start + 60 * MINUTE) };
    });
    expect([...occurrences(rule, new Date('2020-01-01'))]).toEqual(expected);

    // Going on from any window neither repeats nor loses one.
    const index = pick % expected.length;
    expect(occurrences(rule, new Date(+expected[index].startsAt - 1)).next().value).toEqual(expected[index]);
    expect(occurrences(rule, expected[index].startsAt).next().value).toEqual(expected[index + 1]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(Math.min(met.skipped, met.doubled)).toBeGreaterThan(2);
});
