import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { CheckOutcome, FailsWhen, Measure, MonitorHealth } from '../../generated/prisma/enums.ts';
import { AlarmSettings } from '../alerts/alarm.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { Connection } from '../paging.ts';

export { CheckOutcome, FailsWhen, Measure };

describeEnum(MonitorHealth, 'MonitorHealth', "What a monitor's results add up to.", {
  UNKNOWN: 'It has not passed yet, nor failed often enough.',
  PASSING: 'All is well.',
  FAILING: 'It has failed often enough in a row, and not passed often enough since.',
});

describeEnum(CheckOutcome, 'CheckOutcome', 'How one check went.', {
  PASSING: 'All was well.',
  FAILING: 'What it checks is broken.',
  ERROR: 'The check itself broke. This moves nothing.',
  NO_DATA: 'There was nothing to judge. This moves nothing.',
});

describeEnum(Measure, 'Measure', 'What a monitor holds against its threshold.', {
  VALUE: 'Each value by itself.',
  COUNT:
    'How many values the window holds. If it fails below its threshold, a `PASSING` result counts as one.',
  MEAN: "The mean of the window's values.",
  P75: "The least of the window's values that at least 75% of them do not exceed.",
});

describeEnum(
  FailsWhen,
  'FailsWhen',
  'The side of its threshold on which a monitor fails. The threshold itself passes.',
  {
    ABOVE: 'More is worse.',
    BELOW: 'Less is worse.',
  },
);

@ObjectType(doc('Takes results from its own check or through the API, and opens and resolves incidents.'))
export class Monitor extends AlarmSettings {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Its name in the API and in routes.'))
  key!: string;

  @Field(() => String, doc('What it checks. Its incidents are titled after it.'))
  name!: string;

  @Field(() => Severity, doc('That of its incidents.'))
  severity!: Severity;

  @Field(() => String, optional('That of its incidents, for routes to match.'))
  environment!: string | null;

  @Field(() => Float, optional('What values are held against. Null if it takes none.'))
  threshold!: number | null;

  @Field(() => FailsWhen, doc('The side of the threshold on which it fails.'))
  failsWhen!: FailsWhen;

  @Field(() => Measure, doc('What is held against the threshold.'))
  measure!: Measure;

  @Field(() => Int, optional('How far back a count, mean or percentile looks.'))
  windowMinutes!: number | null;

  @Field(() => Int, doc('How many failures in a row open an incident.'))
  failuresToOpen!: number;

  @Field(() => Int, doc('How many passes in a row resolve it.'))
  passesToResolve!: number;

  @Field(() => Boolean, doc('Whether its component shows its response time on the status page.'))
  showResponseTime!: boolean;

  @Field(() => MonitorHealth, doc('What its results add up to.'))
  health!: MonitorHealth;

  @Field(() => Int, doc('Its present run of failures.'))
  failuresInARow!: number;

  @Field(() => Int, doc('Its present run of passes.'))
  passesInARow!: number;
}

@ObjectType(doc("One entry of a monitor's history."))
export class MonitorCheck {
  id!: bigint;

  @Field(() => Date, doc('When it was made.'))
  at!: Date;

  @Field(
    () => CheckOutcome,
    optional('How it went. Null for a value that was not held against the threshold.'),
  )
  outcome!: CheckOutcome | null;

  @Field(() => Float, optional('The value that was reported.'))
  value!: number | null;

  @Field(
    () => Float,
    optional("What was held against the threshold: the value, or its window's count, mean or percentile."),
  )
  measured!: number | null;

  @Field(() => String, optional('What its reporter said.'))
  message!: string | null;

  @Field(() => Int, optional("How long the target took to answer a check of Belfry's own, in milliseconds."))
  responseMs!: number | null;

  @Field(() => Boolean, doc('It came too late to move anything.'))
  late!: boolean;
}

@ObjectType(doc('A page of checks.'))
export class MonitorCheckConnection extends Connection(MonitorCheck) {}
