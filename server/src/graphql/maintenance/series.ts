import { Field, ID, Int, ObjectType } from 'type-graphql';
import { MaintenanceNotice } from '../../generated/prisma/enums.ts';
import { frequencies, weekdays, weeksOfMonth } from '../../status/series/recurrence.ts';
import { Author } from '../author.ts';
import { describeEnum, doc, enumOf, optional } from '../describe.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Maintenance } from './maintenance.ts';

export const RecurrenceFrequency = enumOf(frequencies);
describeEnum(RecurrenceFrequency, 'RecurrenceFrequency', 'How maintenance repeats.', {
  WEEKLY: 'On some days of the week.',
  MONTHLY: 'On one day of the month.',
});

export const Weekday = enumOf(weekdays);
describeEnum(Weekday, 'Weekday', 'A day of the week.', {
  MONDAY: 'Monday, on which a week begins.',
  TUESDAY: 'Tuesday.',
  WEDNESDAY: 'Wednesday.',
  THURSDAY: 'Thursday.',
  FRIDAY: 'Friday.',
  SATURDAY: 'Saturday.',
  SUNDAY: 'Sunday.',
});

export const WeekOfMonth = enumOf(weeksOfMonth);
describeEnum(WeekOfMonth, 'WeekOfMonth', "Which of a month's Tuesdays, for example.", {
  FIRST: 'The one from the 1st to the 7th.',
  SECOND: 'The one from the 8th to the 14th.',
  THIRD: 'The one from the 15th to the 21st.',
  FOURTH: 'The one from the 22nd to the 28th.',
  LAST: 'The one in its last seven days.',
});

const SeriesWindowState = enumOf(['PLANNED', 'ANNOUNCED', 'SKIPPED', 'RETRACTED']);
describeEnum(SeriesWindowState, 'SeriesWindowState', 'Where a window of a series stands.', {
  PLANNED: 'Only the team knows of it so far.',
  ANNOUNCED: 'It is scheduled or running maintenance.',
  SKIPPED: 'It was skipped, or its maintenance was cancelled.',
  RETRACTED: 'Its maintenance was retracted.',
});

@ObjectType(doc("When a series' windows are."))
class Recurrence {
  @Field(() => RecurrenceFrequency, doc('Whether it counts in weeks or months.'))
  frequency!: string;

  @Field(() => Int, doc('Every so many weeks or months, counted from the one that holds `firstDay`.'))
  interval!: number;

  @Field(() => [Weekday], doc('Its days of the week. Empty with `dayOfMonth`.'))
  weekdays!: string[];

  @Field(() => WeekOfMonth, optional('Which such weekday of the month.'))
  weekOfMonth!: string | null;

  @Field(() => Int, optional('Its day of the month. A shorter month takes its last day.'))
  dayOfMonth!: number | null;

  @Field(() => String, doc('The local time at which each window starts, as `22:00`.'))
  time!: string;

  @Field(() => Int, doc('How long each window lasts.'))
  durationMinutes!: number;

  @Field(() => String, doc('The zone of its days and time.'))
  timeZone!: string;

  @Field(() => String, doc('No window is before this day.'))
  firstDay!: string;

  @Field(() => String, optional('No window is after this day.'))
  lastDay!: string | null;
}

@ObjectType(doc('One window of a series.'))
export class SeriesWindow {
  @Field(
    () => String,
    doc('The local date on which the series puts it. It keeps this name when it is moved.'),
  )
  day!: string;

  @Field(() => Date, doc('When it starts.'))
  startsAt!: Date;

  @Field(() => Date, doc('When it ends.'))
  endsAt!: Date;

  @Field(() => SeriesWindowState, doc('Where it stands.'))
  state!: string;

  @Field(() => Boolean, doc('Whether it has other times than the series gives.'))
  moved!: boolean;

  @Field(() => Date, doc('When its announcement is due.'))
  announceAt!: Date;

  @Field(() => Maintenance, optional('What it became when it was announced.'))
  maintenance!: Maintenance | null;
}

@ObjectType(doc('Maintenance that repeats. Only the team sees a window before it is announced.'))
export class MaintenanceSeries {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc("Each window's title."))
  title!: string;

  @Field(() => String, doc("Each window's announcement, in Markdown."))
  body!: string;

  @Field(() => String, optional('What readers should expect, in Markdown.'))
  impact!: string | null;

  @Field(() => Recurrence, doc('When its windows are.'))
  recurrence!: unknown;

  @Field(() => Int, doc('How many days before its start each window is announced.'))
  announceDaysAhead!: number;

  @Field(() => Boolean, doc('Whether each window completes by itself at its end.'))
  autoComplete!: boolean;

  @Field(() => [MaintenanceNotice], doc('The notices that each window sends.'))
  notices!: MaintenanceNotice[];

  @Field(() => Date, optional('When it was ended.'))
  endedAt!: Date | null;

  @Field(() => Author, doc('Who created it.'))
  madeBy!: unknown;

  @Field(() => Author, optional('Who last changed or ended it.'))
  changedBy!: unknown;
}

export const seriesGuard = guard('series', uuidId, (db, id) =>
  db.maintenanceSeries.findUnique({ where: { id } }),
);
