import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Sending } from '../../generated/prisma/enums.ts';
import { Author } from '../author.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { Connection, PageArgs } from '../paging.ts';
import { Payload } from '../payload.ts';

describeEnum(Sending, 'Sending', "A member's say over an event's unsent deliveries.", {
  RUNNING: 'They are sent.',
  PAUSED: 'They wait.',
  HELD: 'They were waiting in a backup that was restored, and wait until an admin resumes or cancels them.',
  CANCELLED: 'They are skipped.',
});

@ObjectType(doc('One thing that happened, and what came of telling people.'))
export class Event {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What happened, such as `incident.opened`.'))
  type!: string;

  @Field(() => ID, doc("Shared by events that arrive in order. For an incident's events, the incident's id."))
  threadId!: string;

  @Field(() => Severity, optional('How bad it was, for an incident.'))
  severity!: Severity | null;

  @Field(() => Sending, doc('Whether it is paused, cancelled, or held since a restore.'))
  sending!: Sending;

  @Field(
    () => Boolean,
    doc('Whether its deliveries have been removed for their age. Its totals and `messages` stay.'),
  )
  pruned!: boolean;

  @Field(
    () => Author,
    optional(
      'Who caused it. Null for a digest or a personal mail, and where an earlier version did not record that.',
    ),
  )
  madeBy?: unknown;

  @Field(() => Boolean, doc('Whether what it told of has been retracted.'))
  retracted!: boolean;

  @Field(() => Date, optional("When subscribers' messages may go. Null unless the project had a send delay."))
  sendAt!: Date | null;

  @Field(() => Date, doc('When it happened.'))
  createdAt!: Date;
}

export const eventGuard = guard('event', uuidId, (db, id) => db.event.findUnique({ where: { id } }));

export const loadEvent = loadOne(
  ({ db }, ids: string[]) => db.event.findMany({ where: { id: { in: ids } } }),
  (event) => event.id,
);

@ObjectType(doc('A page of events.'))
export class EventConnection extends Connection(Event) {}

@ArgsType()
export class EventsArgs extends PageArgs {
  @Field(() => Boolean, doc('Lists the mails for one person, such as confirmations and digests, instead.'))
  personal: boolean = false;
}

@ObjectType(doc("An event's deliveries, counted."))
export class DeliveryProgress {
  @Field(() => Int, doc('All that are planned so far.'))
  total!: number;

  @Field(() => Int, doc('Waiting, being sent, or due for a retry.'))
  pending!: number;

  @Field(() => Int, doc('Waiting for a digest or a batch.'))
  deferred!: number;

  @Field(() => Int, doc('Accepted by the provider or receiver.'))
  sent!: number;

  @Field(() => Int, doc('Kept in the Mailbox instead of being sent.'))
  captured!: number;

  @Field(() => Int, doc('Given up, each with a cause.'))
  failed!: number;

  @Field(() => Int, doc('Not sent, each for a reason.'))
  skipped!: number;

  @Field(() => Boolean, doc('Planning has finished and nothing is pending.'))
  done!: boolean;
}

@InputType(doc('The event whose failed deliveries to try again.'))
export class EventResendRemainingInput {
  @Field(() => ID, doc('Its id.'))
  event!: string;
}

@ObjectType(doc('The result of an action on an event.'))
export class EventPayload extends Payload {
  @Field(() => Event, optional('The event.'))
  event?: Event;
}
