import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { ReportCadence } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Connection } from '../paging.ts';

describeEnum(ReportCadence, 'ReportCadence', "How often a report is published, by the project's time zone.", {
  WEEKLY: 'On Monday at 08:00, for the week before.',
  MONTHLY: 'On the first at 08:00, for the month before.',
  QUARTERLY: 'On the first of January, April, July and October at 08:00, for the quarter before.',
});

@ObjectType(doc('When a project publishes reports by itself.'))
export class ReportSchedule {
  @Field(() => ReportCadence, doc('How often.'))
  cadence!: ReportCadence;

  @Field(() => Boolean, doc('Whether they go to the team alone.'))
  internal!: boolean;

  @Field(() => Date, doc('When the next is published.'))
  nextAt!: Date;
}

@ObjectType(doc("A part of a report's period."))
export class CoveredTime {}

@ObjectType(doc('The uptime of something in a report.'))
class UptimeFigures {
  @Field(() => Float, doc('A percentage, rounded down to four decimals.'))
  uptime!: number;

  @Field(() => Int, doc('How long it was down.'))
  downSeconds!: number;

  @Field(() => CoveredTime, optional('The time that these speak of, if it began or ended within the period.'))
  covered?: unknown;
}

@ObjectType(doc("A group's line in a report. It is down while any of its components is."))
class GroupFigures extends UptimeFigures {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Its key.'))
  key!: string;

  @Field(() => String, doc('Its name at the time.'))
  name!: string;
}

@ObjectType(doc("One component's line in a report."))
class ComponentFigures extends GroupFigures {
  @Field(() => Float, optional('The uptime that it should have had.'))
  target!: number | null;

  @Field(() => Int, doc('The public incidents that began in the period and affected it.'))
  incidentCount!: number;
}

@ObjectType(doc('What a report says of its period.'))
export class ReportFigures {
  @Field(() => String, doc('The time zone whose days the period is made of.'))
  timeZone!: string;

  @Field(() => Int, doc('The public incidents that began in the period.'))
  incidentCount!: number;

  @Field(() => Int, optional('Of the public incidents that were resolved in the period.'))
  meanSecondsToResolve!: number | null;

  @Field(() => [ComponentFigures], doc('Each component that existed in the period.'))
  components!: ComponentFigures[];

  @Field(() => [GroupFigures], optional('Each group with a component in the period. Null in older reports.'))
  groups?: GroupFigures[];

  @Field(() => UptimeFigures, optional('All components together. Null without any, and in older reports.'))
  overall?: UptimeFigures;
}

@ObjectType(doc('An SLA report, as it was published.'))
export class Report {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => ReportCadence, optional('Null for one made on demand.'))
  cadence!: ReportCadence | null;

  @Field(() => Boolean, doc('Whether it went to the team alone.'))
  internal!: boolean;

  @Field(() => ReportFigures, doc('What it says.'))
  figures!: unknown;

  @Field(() => Date, doc('When it was published.'))
  createdAt!: Date;
}

@ObjectType(doc('A page of reports.'))
export class ReportConnection extends Connection(Report) {}

export const reportGuard = guard('report', uuidId, (db, id) => db.report.findUnique({ where: { id } }));
