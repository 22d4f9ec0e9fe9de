import { Field, ID, ObjectType } from 'type-graphql';
import { MaintenanceNotice, MaintenanceStatus } from '../../generated/prisma/enums.ts';
import { Author } from '../author.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Connection } from '../paging.ts';

describeEnum(MaintenanceStatus, 'MaintenanceStatus', 'Where maintenance stands.', {
  SCHEDULED: 'It has not started.',
  IN_PROGRESS: 'Its components are under maintenance, and their alerts are held.',
  COMPLETED: 'It is over.',
  CANCELLED: 'It was called off.',
});

describeEnum(MaintenanceNotice, 'MaintenanceNotice', 'A message that maintenance sends by itself.', {
  ANNOUNCEMENT: 'As soon as it is scheduled.',
  REMINDER: '24 hours before the start, if it was scheduled over 48 hours ahead.',
  START: 'When it starts.',
  COMPLETION: 'When it is completed.',
});

@ObjectType(doc('Planned work, as a thread of updates. All of it is public.'))
export class Maintenance {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What is being done, in one line.'))
  title!: string;

  @Field(() => MaintenanceStatus, doc('Where it stands.'))
  status!: MaintenanceStatus;

  @Field(() => String, optional('What readers should expect, in Markdown.'))
  impact!: string | null;

  @Field(() => Date, doc('When it starts, or started.'))
  startsAt!: Date;

  @Field(() => Date, doc('When it should end, or was completed.'))
  endsAt!: Date;

  @Field(() => String, doc('The time zone that its window was entered in.'))
  timeZone!: string;

  @Field(() => Boolean, doc('Whether it completes by itself at its end.'))
  autoComplete!: boolean;

  @Field(() => [MaintenanceNotice], doc('The notices that are switched on.'))
  notices!: MaintenanceNotice[];

  @Field(() => Boolean, doc('Whether any message has told of it.'))
  told!: boolean;

  @Field(() => Date, optional('When it was retracted. Only the team sees it then, and it does not start.'))
  retractedAt!: Date | null;
}

@ObjectType(doc('A page of maintenance.'))
export class MaintenanceConnection extends Connection(Maintenance) {}

@ObjectType(doc("One entry of a maintenance's timeline."))
export class MaintenanceUpdate {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => MaintenanceStatus, doc("The maintenance's status from this entry on."))
  status!: MaintenanceStatus;

  @Field(() => String, doc('Markdown. Empty where only the status changed.'))
  body!: string;

  @Field(() => Author, optional('Who made it. Null where an earlier version did not record that.'))
  madeBy?: unknown;

  @Field(() => Date, doc('When it happened.'))
  createdAt!: Date;

  @Field(() => Date, optional('When its text was last corrected.'))
  editedAt!: Date | null;
}

export const maintenanceUpdateGuard = guard('maintenanceUpdate', uuidId, async (db, id) => {
  const update = await db.maintenanceUpdate.findUnique({ where: { id }, include: { maintenance: true } });
  return update && { id, threadId: update.maintenanceId, projectId: update.maintenance.projectId };
});

export const maintenanceGuard = guard('maintenance', uuidId, (db, id) =>
  db.maintenance.findUnique({ where: { id } }),
);
