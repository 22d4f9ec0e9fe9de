import { Field, ID, InputType, Int } from 'type-graphql';
import { MaintenanceNotice } from '../../generated/prisma/enums.ts';
import { doc, forGroups, idempotency, optional } from '../describe.ts';
import { InProject } from '../projects/project.ts';
import { RecurrenceFrequency, Weekday, WeekOfMonth } from './series.ts';

@InputType(
  doc("When a series' windows are. A monthly one has `dayOfMonth`, or `weekOfMonth` and one weekday."),
)
export class RecurrenceInput {
  @Field(() => RecurrenceFrequency, doc('Whether it counts in weeks or months.'))
  frequency!: string;

  @Field(
    () => Int,
    optional('Every so many weeks or months, from the one that holds `firstDay`. 1 unless given.'),
  )
  interval?: number | null;

  @Field(() => [Weekday], optional('Its days of the week.'))
  weekdays?: string[] | null;

  @Field(() => WeekOfMonth, optional('Which such weekday of the month.'))
  weekOfMonth?: string | null;

  @Field(() => Int, optional('From 1 to 31. A shorter month takes its last day.'))
  dayOfMonth?: number | null;

  @Field(
    () => String,
    doc(
      'The local start, as `22:00`. If the clocks skip it, the window starts later by as much as they jump. If they show it twice, it starts at the first.',
    ),
  )
  time!: string;

  @Field(() => Int, doc('How long each window lasts, up to a week.'))
  durationMinutes!: number;

  @Field(
    () => String,
    optional("Such as `Europe/Berlin`. Unless given, the series keeps its own, or takes the project's."),
  )
  timeZone?: string | null;

  @Field(() => String, optional('As `2027-03-01`. Unless given, the series keeps its own, or begins today.'))
  firstDay?: string | null;

  @Field(() => String, optional('The last day that may have a window. Without it, the series goes on.'))
  lastDay?: string | null;
}

@InputType(doc('A new series of maintenance.'))
export class MaintenanceSeriesCreateInput extends InProject {
  @Field(() => String, doc("Each window's title."))
  title!: string;

  @Field(() => String, doc("Each window's announcement, in Markdown."))
  body!: string;

  @Field(() => String, optional('What readers should expect, in Markdown.'))
  impact?: string | null;

  @Field(() => RecurrenceInput, doc('When its windows are.'))
  recurrence!: RecurrenceInput;

  @Field(() => Int, optional('How many days before its start each window is announced: 1 to 90, or else 7.'))
  announceDaysAhead?: number | null;

  @Field(() => [String], optional('The keys of its components. None means the whole project.'))
  components?: string[] | null;

  @Field(() => Boolean, optional('False leaves each window in progress until someone completes it.'))
  autoComplete?: boolean | null;

  @Field(() => [MaintenanceNotice], optional('The notices that each window sends. All four unless given.'))
  notices?: MaintenanceNotice[] | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('The series to act on.'))
class OnSeries {
  @Field(() => ID, doc("The series' id."))
  series!: string;
}

@InputType(doc('Changes to a series. What is left out stays as it is.'))
export class MaintenanceSeriesUpdateInput extends OnSeries {
  @Field(() => String, optional('A new title.'))
  title?: string | null;

  @Field(() => String, optional('A new announcement. Announced windows get it on their timeline.'))
  body?: string | null;

  @Field(() => String, optional('A new expected impact. Null or empty removes it.'))
  impact?: string | null;

  @Field(() => RecurrenceInput, optional('When its windows are from now on.'))
  recurrence?: RecurrenceInput | null;

  @Field(() => Int, optional('How many days ahead to announce from now on.'))
  announceDaysAhead?: number | null;

  @Field(() => [String], optional('The keys of all its components from now on.'))
  components?: string[] | null;

  @Field(() => Boolean, optional('Whether each window completes by itself at its end.'))
  autoComplete?: boolean | null;

  @Field(() => [MaintenanceNotice], optional('All the notices to send from now on.'))
  notices?: MaintenanceNotice[] | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('The series to end.'))
export class MaintenanceSeriesEndInput extends OnSeries {
  @Field(() => Boolean, optional('True lets the announced windows take place. Otherwise they are cancelled.'))
  keepAnnounced?: boolean | null;

  @Field(() => String, optional('What to say with each cancellation, in Markdown.'))
  body?: string | null;
}

@InputType(doc('One window of a series.'))
export class MaintenanceSeriesUnskipInput extends OnSeries {
  @Field(() => String, doc("The window's `day`, as `2027-03-09`."))
  day!: string;
}

@InputType(doc('One window of a series, and what to say of it.'))
export class MaintenanceSeriesSkipInput extends MaintenanceSeriesUnskipInput {
  @Field(() => String, optional('What to tell people if it has been announced, in Markdown.'))
  body?: string | null;
}

@InputType(doc('New times for one window of a series.'))
export class MaintenanceSeriesMoveInput extends MaintenanceSeriesSkipInput {
  @Field(() => String, doc("A local time in the series' zone, as `2027-03-10T22:00`, or one with an offset."))
  startsAt!: string;

  @Field(() => String, optional('Written as the start is. Unless given, the window lasts as long as before.'))
  endsAt?: string | null;
}
