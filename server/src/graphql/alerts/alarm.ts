import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Hold } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { loadOne } from '../loaders.ts';
import { Incident } from '../status/incident.ts';

describeEnum(Hold, 'Hold', 'Why a failure has not been told yet.', {
  COOLDOWN: 'Its last incident was too recent.',
  MAINTENANCE: 'Its components are under maintenance.',
});

@ObjectType(doc("What has come of a monitor's or an alert group's failures."))
export class Alarm {
  @Field(() => Hold, optional('Why its present failure is waiting, if it is.'))
  hold!: Hold | null;

  @Field(() => Date, optional('When a failure that the cooldown holds will be told, if it lasts.'))
  heldUntil!: Date | null;

  @Field(() => Incident, optional('The latest incident that it opened.'))
  incident!: Incident | null;
}

/** By the id of its monitor or alert group. */
export const loadAlarm = loadOne(
  ({ db }, ids: string[]) =>
    db.alarm.findMany({
      where: { OR: [{ id: { in: ids } }, { monitorId: { in: ids } }] },
      include: { incident: true },
      omit: { finding: true },
    }),
  (alarm) => alarm.monitorId ?? alarm.id,
);

/** The base of the inputs of monitors and alert sources. */
@InputType()
export class AlarmSettingsInput {
  @Field(
    () => Int,
    optional(
      'For this long after an incident opens, a failure that returns is told only once it has lasted 5 minutes. 60 by default.',
    ),
  )
  cooldownMinutes?: number | null;

  @Field(() => Boolean, optional('Opens its incidents as public ones. Otherwise they are internal.'))
  publish?: boolean | null;
}

@ObjectType()
export class AlarmSettings {
  @Field(
    () => Int,
    doc(
      'For this long after an incident opens, a failure that returns is told only once it has lasted 5 minutes.',
    ),
  )
  cooldownMinutes!: number;

  @Field(() => Boolean, doc('Whether its incidents open as public ones.'))
  publish!: boolean;
}
