import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { AlertSourceKind } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, idempotency, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Connection, PageArgs } from '../paging.ts';
import { Payload } from '../payload.ts';
import { AlarmSettings, AlarmSettingsInput } from './alarm.ts';

describeEnum(AlertSourceKind, 'AlertSourceKind', 'The tool that posts to an alert source.', {
  ALERTMANAGER: "Prometheus's Alertmanager.",
  GRAFANA: "Grafana's alerting.",
  UPTIME_KUMA: 'Uptime Kuma.',
});

@ObjectType(doc('A secret URL that a monitoring tool posts its alerts to.'))
export class AlertSource extends AlarmSettings {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What the team calls it.'))
  name!: string;

  @Field(() => AlertSourceKind, doc('The tool that posts to it.'))
  kind!: AlertSourceKind;

  @Field(() => Int, doc('A firing group that is not repeated for this long is stale. 0 is never.'))
  staleMinutes!: number;

  @Field(() => Severity, doc('For an alert whose labels give none.'))
  defaultSeverity!: Severity;

  @Field(() => [String], doc('The labels that may give the severity, in the order tried.'))
  severityLabels!: string[];

  @Field(() => [String], doc("The labels that may give a component's key or name, in the order tried."))
  componentLabels!: string[];

  @Field(() => [String], doc('The labels that may give the environment, in the order tried.'))
  environmentLabels!: string[];

  @Field(() => Date, optional('When its tool last posted, even a test.'))
  lastReceivedAt!: Date | null;
}

export const alertSourceGuard = guard('alertSource', uuidId, (db, id) =>
  db.alertSource.findUnique({ where: { id } }),
);

@ObjectType(doc('Alerts that their sender groups, and that share one incident.'))
export class AlertGroup {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Its summary, or else the name of its alerts.'))
  title!: string;

  @Field(() => Int, doc('How many of its alerts are firing. 0 once it has recovered.'))
  firingCount!: number;

  @Field(() => Date, doc('When it was last sent.'))
  lastSeenAt!: Date;

  @Field(() => Date, optional('When it was flagged for having stopped repeating while firing.'))
  staleSince!: Date | null;
}

@ObjectType(doc('A page of alert groups.'))
export class AlertGroupConnection extends Connection(AlertGroup) {}

@ArgsType()
export class AlertGroupsArgs extends PageArgs {
  @Field(() => Boolean, doc('Lists only those that are firing.'))
  firing: boolean = false;
}

@InputType()
class AlertSourceSettingsInput extends AlarmSettingsInput {
  @Field(
    () => Int,
    optional(
      'A firing group that is not repeated for this long is stale. 0 is never. 300 by default, or 0 for Uptime Kuma.',
    ),
  )
  staleMinutes?: number | null;

  @Field(() => Severity, optional('For an alert whose labels give none. `MAJOR` by default.'))
  defaultSeverity?: Severity | null;

  @Field(
    () => [String],
    optional('The labels that may give the severity. `severity` and `priority` by default.'),
  )
  severityLabels?: string[] | null;

  @Field(
    () => [String],
    optional("The labels that may give a component's key or name. `component` and `service` by default."),
  )
  componentLabels?: string[] | null;

  @Field(
    () => [String],
    optional('The labels that may give the environment. `environment` and `env` by default.'),
  )
  environmentLabels?: string[] | null;
}

@InputType(doc('A new alert source.'))
export class AlertSourceCreateInput extends AlertSourceSettingsInput {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc('What the team calls it.'))
  name!: string;

  @Field(() => AlertSourceKind, doc('The tool that will post to it.'))
  kind!: AlertSourceKind;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc('Changes to an alert source. What is left out stays.'))
export class AlertSourceUpdateInput extends AlertSourceSettingsInput {
  @Field(() => ID, doc('Its id.'))
  alertSource!: string;

  @Field(() => String, optional('What the team calls it.'))
  name?: string | null;
}

@InputType(doc('One alert source.'))
export class AlertSourceInput {
  @Field(() => ID, doc('Its id.'))
  alertSource!: string;
}

@ObjectType(doc('The result of a change to an alert source.'))
export class AlertSourcePayload extends Payload {
  @Field(() => AlertSource, optional('The source as it now is.'))
  alertSource?: AlertSource | null;

  @Field(
    () => String,
    optional(
      "Where the tool posts. It holds the source's secret, and is given only on creating and rotating.",
    ),
  )
  url?: string | null;
}
