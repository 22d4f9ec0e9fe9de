import { Field, Float, InputType, Int } from 'type-graphql';
import { AlarmSettingsInput } from '../alerts/alarm.ts';
import { doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { InProject } from '../projects/project.ts';
import { CheckInput } from './check-inputs.ts';
import { CheckOutcome, FailsWhen, Measure } from './monitor.ts';

@InputType()
class MonitorSettingsInput extends AlarmSettingsInput {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => Severity, optional('That of its incidents. `MAJOR` by default.'))
  severity?: Severity | null;

  @Field(() => String, optional('The key of the component that it watches. Null for none.'))
  component?: string | null;

  @Field(() => String, optional('That of its incidents, for routes to match.'))
  environment?: string | null;

  @Field(() => Float, optional('What values are held against. Without one it takes only outcomes.'))
  threshold?: number | null;

  @Field(() => FailsWhen, optional('The side of the threshold on which it fails. `ABOVE` by default.'))
  failsWhen?: FailsWhen | null;

  @Field(() => Measure, optional('What is held against the threshold. `VALUE` by default.'))
  measure?: Measure | null;

  @Field(
    () => Int,
    optional('How far back a count, mean or percentile looks. Up to 43,200, which is 30 days.'),
  )
  windowMinutes?: number | null;

  @Field(() => Int, optional('How many failures in a row open an incident. 1 by default.'))
  failuresToOpen?: number | null;

  @Field(() => Int, optional('How many passes in a row resolve it. 1 by default.'))
  passesToResolve?: number | null;

  @Field(
    () => Boolean,
    optional('Whether its component shows its response time on the status page. False by default.'),
  )
  showResponseTime?: boolean | null;

  @Field(() => CheckInput, optional('The check that Belfry makes for it. Null removes the check.'))
  check?: CheckInput | null;
}

@InputType(doc('A new monitor.'))
export class MonitorCreateInput extends MonitorSettingsInput {
  @Field(() => String, doc('Its name in the API and in routes. It cannot be changed.'))
  key!: string;

  @Field(() => String, doc('What it checks. Its incidents are titled after it.'))
  name!: string;
}

@InputType(doc('Changes to a monitor. What is left out stays.'))
export class MonitorUpdateInput extends MonitorSettingsInput {
  @Field(() => String, doc('Its key.'))
  monitor!: string;

  @Field(() => String, optional('What it checks.'))
  name?: string | null;
}

@InputType(doc('One monitor.'))
export class MonitorInput extends InProject {
  @Field(() => String, doc("The monitor's key."))
  monitor!: string;
}

@InputType(doc('One result: either an outcome or a value.'))
export class MonitorReportInput extends MonitorInput {
  @Field(() => CheckOutcome, optional('How the check went.'))
  outcome?: CheckOutcome | null;

  @Field(() => Float, optional('A number to hold against the threshold. 0 is a value like any other.'))
  value?: number | null;

  @Field(() => String, optional('For the team, as plain text. It is cut to 2,000 characters.'))
  message?: string | null;

  @Field(() => Date, optional('When the check was made, if not now.'))
  at?: Date | null;

  @Field(
    () => String,
    optional('Repeating a call with the same key returns the first check, and counts it once.'),
  )
  idempotencyKey?: string | null;
}

@InputType(doc('An override of the tier of a monitor.'))
export class MonitorOverrideSetInput extends MonitorInput {
  @Field(() => Date, doc('When it expires, within 90 days.'))
  until!: Date;
}
