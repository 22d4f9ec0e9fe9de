import { Field, ID, InputType } from 'type-graphql';
import { MaintenanceNotice } from '../../generated/prisma/enums.ts';
import { asCorrection, doc, forGroups, idempotency, optional } from '../describe.ts';
import { InProject } from '../projects/project.ts';

const timeForm =
  'Either a local time in `timeZone`, as `2027-03-06T22:00`, or one with `Z` or an offset. A local time that a change of the clocks skips or repeats is refused.';

@InputType(doc('New maintenance.'))
export class MaintenanceScheduleInput extends InProject {
  @Field(() => String, doc('What will be done. Line breaks become spaces.'))
  title!: string;

  @Field(() => String, doc('The announcement, in Markdown.'))
  body!: string;

  @Field(() => String, optional('What readers should expect, in Markdown.'))
  impact?: string | null;

  @Field(() => String, doc(`The start. One that has passed starts it at once. ${timeForm}`))
  startsAt!: string;

  @Field(() => String, doc('The end, written as the start is. One that has passed needs `silent`.'))
  endsAt!: string;

  @Field(() => String, optional("Such as `Asia/Shanghai`. The project's unless given."))
  timeZone?: string | null;

  @Field(() => [String], optional('The keys of its components. None means the whole project.'))
  components?: string[] | null;

  @Field(() => Boolean, optional('False leaves it in progress until someone completes it.'))
  autoComplete?: boolean | null;

  @Field(() => [MaintenanceNotice], optional('The notices to send. All four unless given.'))
  notices?: MaintenanceNotice[] | null;

  @Field(() => Boolean, optional('True records it with every notice off, as when bringing history in.'))
  silent?: boolean | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('The maintenance to act on, and what to say with it.'))
export class MaintenanceStepInput {
  @Field(() => ID, doc("The maintenance's id."))
  maintenance!: string;

  @Field(() => String, optional('A new entry for its timeline, in Markdown.'))
  body?: string | null;
}

@InputType(doc('Corrections to what maintenance says. What is left out stays as it is.'))
export class MaintenanceEditInput {
  @Field(() => ID, doc("The maintenance's id."))
  maintenance!: string;

  @Field(() => String, optional('The right title.'))
  title?: string | null;

  @Field(() => String, optional('The right expected impact. Null or empty removes it.'))
  impact?: string | null;

  @Field(() => Boolean, asCorrection)
  sendCorrection?: boolean | null;
}

@InputType(doc("A correction to an entry of a maintenance's timeline."))
export class MaintenanceEditUpdateInput {
  @Field(() => ID, doc("The entry's id."))
  maintenanceUpdate!: string;

  @Field(() => String, doc('Its whole text, in Markdown.'))
  body!: string;

  @Field(() => Boolean, asCorrection)
  sendCorrection?: boolean | null;
}

@InputType(doc('Changes to maintenance. What is left out stays as it is.'))
export class MaintenanceUpdateInput extends MaintenanceStepInput {
  @Field(() => String, optional('A new title.'))
  title?: string | null;

  @Field(() => String, optional('A new expected impact. Null or empty removes it.'))
  impact?: string | null;

  @Field(() => String, optional(`A new start, until it has started. ${timeForm}`))
  startsAt?: string | null;

  @Field(() => String, optional('A new end, written as the start is.'))
  endsAt?: string | null;

  @Field(() => String, optional('The zone to read and show its times in. Alone, it moves neither.'))
  timeZone?: string | null;

  @Field(() => [String], optional('The keys of all its components from now on.'))
  components?: string[] | null;

  @Field(() => Boolean, optional('Whether it completes by itself at its end.'))
  autoComplete?: boolean | null;

  @Field(() => [MaintenanceNotice], optional('All the notices to send from now on.'))
  notices?: MaintenanceNotice[] | null;

  @Field(
    () => Boolean,
    optional(
      'Whether to tell people. Unless given, a `body` is told if the maintenance has been told of before. New times or components then are too, unless it is `silent`.',
    ),
  )
  notify?: boolean | null;

  @Field(() => Boolean, optional('True tells nobody, even of new times or components.'))
  silent?: boolean | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('The maintenance to copy, and when the copy is to be.'))
export class MaintenanceDuplicateInput {
  @Field(() => ID, doc("The original's id."))
  maintenance!: string;

  @Field(() => String, doc(`The start. ${timeForm}`))
  startsAt!: string;

  @Field(() => String, optional('The end. Unless given, the copy lasts as long as the original did.'))
  endsAt?: string | null;

  @Field(() => String, optional("The original's unless given."))
  timeZone?: string | null;

  @Field(() => [String], optional("Keys of components. Unless given, the original's that are not archived."))
  components?: string[] | null;

  @Field(() => [MaintenanceNotice], optional("Unless given, the original's, or all four if it had none."))
  notices?: MaintenanceNotice[] | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}
