import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Standing } from '../../audience/subscribers/finding.ts';
import { SubscriberSource } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { Connection, PageArgs } from '../paging.ts';
import { Payload } from '../payload.ts';

export const SubscriberState: Record<Standing, Standing> = {
  ACTIVE: 'ACTIVE',
  UNCONFIRMED: 'UNCONFIRMED',
  SUPPRESSED: 'SUPPRESSED',
  UNSUBSCRIBED: 'UNSUBSCRIBED',
};

describeEnum(SubscriberState, 'SubscriberState', 'Whether a subscriber is told anything.', {
  ACTIVE: 'They are told.',
  UNCONFIRMED: 'They have not confirmed their address.',
  SUPPRESSED: 'Their address bounced, or they complained.',
  UNSUBSCRIBED: 'They left. Only a keyed hash of the address is kept.',
});

describeEnum(SubscriberSource, 'SubscriberSource', 'How a subscriber came onto the list.', {
  ADMIN: 'An admin added them.',
  IMPORT: 'They were in an imported file.',
  SIGN_UP: 'They signed up themselves.',
});

@ObjectType(doc("An outsider who hears of a project's public events."))
export class Subscriber {
  @Field(() => ID, doc('Their id.'))
  id!: number;

  @Field(() => String, optional('Their name, if they gave one.'))
  name!: string | null;

  @Field(() => SubscriberSource, doc('How they came onto the list.'))
  source!: SubscriberSource;

  @Field(() => Severity, doc('The mildest incident that they hear of.'))
  minSeverity!: Severity;

  @Field(() => Date, doc('When they were added.'))
  createdAt!: Date;

  @Field(() => Date, optional('When they were confirmed.'))
  confirmedAt!: Date | null;
}

@ObjectType(doc('A page of subscribers.'))
export class SubscriberConnection extends Connection(Subscriber) {}

@ArgsType()
export class SubscribersArgs extends PageArgs {
  @Field(() => String, optional('A part of the address or name.'))
  search?: string | null;

  @Field(() => SubscriberState, optional('Only those in this state.'))
  state?: Standing | null;
}

@InputType()
class SubscriberDetails {
  @Field(() => String, optional('At most 200 characters.'))
  name?: string | null;

  @Field(
    () => [String],
    optional('The keys of the components to hear of. With no component or group, they hear of all.'),
  )
  components?: string[] | null;

  @Field(
    () => [String],
    optional('The keys of groups to hear of, with the components that are added to them later.'),
  )
  groups?: string[] | null;

  @Field(() => Severity, optional('The mildest incident to hear of. At first, every one.'))
  minSeverity?: Severity | null;
}

@InputType(doc('Someone to add.'))
class SubscriberInput extends SubscriberDetails {
  @Field(() => String, optional('Their e-mail address. Case makes no difference.'))
  email?: string | null;
}

@InputType(doc('Subscribers to add.'))
export class SubscribersAddInput {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => [SubscriberInput], doc('Up to 1,000. If one is at fault, none is added.'))
  subscribers!: SubscriberInput[];
}

@InputType(doc('Changes to a subscriber. `components` and `groups` are replaced together.'))
export class SubscriberUpdateInput extends SubscriberDetails {
  @Field(() => ID, doc('Their id.'))
  subscriber!: string;
}

@InputType(doc('One subscriber.'))
export class SubscriberIdInput {
  @Field(() => ID, doc('Their id.'))
  subscriber!: string;
}

@ObjectType(doc('The result of adding subscribers.'))
export class SubscribersPayload extends Payload {
  @Field(() => Int, doc('How many are new.'))
  added: number = 0;

  @Field(() => Int, doc('How many were known already, or have unsubscribed. They are left as they were.'))
  existing: number = 0;
}

@ObjectType(doc('The result of a change to a subscriber.'))
export class SubscriberPayload extends Payload {
  @Field(() => Subscriber, optional('The subscriber as they now are.'))
  subscriber?: Subscriber;
}
