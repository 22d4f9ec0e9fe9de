import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { SubscriberKind } from '../../audience/subscribers/kind.ts';
import { subscriberKinds, typedKinds } from '../../audience/subscribers/kinds.ts';
import type { BulkAction } from '../../audience/subscribers/manage.ts';
import type { Standing } from '../../audience/subscribers/segments.ts';
import { SubscriberSource, Suppression, Topic } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { Connection, PageArgs } from '../paging.ts';
import { Payload } from '../payload.ts';
import { InProject } from '../projects/project.ts';

export const SubscriberState: Record<Standing, Standing> = {
  ACTIVE: 'ACTIVE',
  UNCONFIRMED: 'UNCONFIRMED',
  SUPPRESSED: 'SUPPRESSED',
  UNSUBSCRIBED: 'UNSUBSCRIBED',
};

describeEnum(SubscriberState, 'SubscriberState', 'Whether a subscriber is told anything.', {
  ACTIVE: 'They are told.',
  UNCONFIRMED: 'They have not confirmed their address.',
  SUPPRESSED: 'Their address bounced, or they complained or replied STOP.',
  UNSUBSCRIBED: 'They left. Only a keyed hash of the address is kept.',
});

describeEnum(SubscriberSource, 'SubscriberSource', 'How a subscriber came onto the list.', {
  ADMIN: 'An admin added them.',
  IMPORT: 'They were in an imported file.',
  SIGN_UP: 'They signed up themselves.',
});

function byKind(valueOf: (kind: SubscriberKind) => string): Record<string, string> {
  return Object.fromEntries(subscriberKinds.map((kind) => [kind.name.toUpperCase(), valueOf(kind)]));
}

export const SubscriberChannel = byKind(({ channel }) => channel.kind);

describeEnum(
  SubscriberChannel,
  'SubscriberChannel',
  'How a subscriber is told.',
  byKind(({ description }) => description),
);

describeEnum(Suppression, 'Suppression', 'Why nothing is sent to an address.', {
  GONE: 'It bounced, or kept failing. An admin can have it tried again.',
  COMPLAINT: 'They reported a mail as spam.',
  OPT_OUT: 'They replied STOP, or opted out of mail that was not for a subscription.',
});

describeEnum(Topic, 'Topic', 'A kind of message that a subscriber can switch on and off.', {
  OPENED: 'An incident begins.',
  UPDATES: 'An incident is updated.',
  RESOLVED: 'An incident ends.',
  MAINTENANCE: 'Maintenance is planned, begins or ends.',
  COMPONENTS: "A component's status changes.",
  REPORTS: 'Uptime reports.',
});

const WebhookFormat = { BELFRY: 'belfry', STATUSPAGE: 'statuspage' };

describeEnum(
  WebhookFormat,
  'SubscriberWebhookFormat',
  "The shape of the body that a subscriber's webhook gets.",
  {
    BELFRY: "Belfry's own.",
    STATUSPAGE: 'For a receiver that was written for Statuspage.',
  },
);

const SubscriberAction = { REACTIVATE: 'REACTIVATE', UNSUBSCRIBE: 'UNSUBSCRIBE', REMOVE: 'REMOVE' };

describeEnum(SubscriberAction, 'SubscriberAction', 'What to do with many subscribers.', {
  REACTIVATE: 'As `subscriberReactivate`.',
  UNSUBSCRIBE: 'As `subscriberUnsubscribe`.',
  REMOVE: 'As `subscriberRemove`.',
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

  @Field(() => [Topic], doc('The kinds of message that they get.'))
  topics!: Topic[];

  @Field(() => [ID], doc('The incidents that they follow, whatever their other filters say.'))
  incidents!: string[];

  @Field(() => Boolean, doc('Whether they hear of those incidents and nothing else.'))
  onlyIncidents!: boolean;

  @Field(() => Int, optional('The local hour of their daily digest. Null if each message is sent at once.'))
  digestHour!: number | null;

  @Field(() => String, optional("Their language. Null for the project's."))
  language!: string | null;

  @Field(() => String, optional("Their time zone. Null for the project's."))
  timeZone!: string | null;

  @Field(
    () => String,
    optional('The e-mail address that a URL or number belongs to. It is told when a URL keeps failing.'),
  )
  contact!: string | null;

  @Field(() => Date, optional('For a URL: when that was done. It is disabled 14 days later.'))
  warnedAt!: Date | null;

  @Field(() => Date, doc('When they were added.'))
  createdAt!: Date;

  @Field(() => Date, optional('When they were confirmed.'))
  confirmedAt!: Date | null;
}

@ObjectType(doc('A page of subscribers.'))
export class SubscriberConnection extends Connection(Subscriber) {}

@ArgsType()
export class SubscribersArgs extends PageArgs {
  @Field(() => String, optional('Any part of the address or name.'))
  search?: string | null;

  @Field(() => String, optional('The start of the address. The list is then in the order of addresses.'))
  startsWith?: string | null;

  @Field(() => SubscriberChannel, optional('Only those on this channel.'))
  channel?: string | null;

  @Field(() => Suppression, optional('Only those who are suppressed for this reason.'))
  suppression?: Suppression | null;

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

  @Field(() => Severity, optional('The mildest incident to hear of. At first INFO, and MAJOR for SMS.'))
  minSeverity?: Severity | null;

  @Field(
    () => [Topic],
    optional('The kinds of message to get. At first all but REPORTS, and OPENED and RESOLVED for SMS.'),
  )
  topics?: Topic[] | null;
}

@InputType(doc('Someone to add.'))
class SubscriberInput extends SubscriberDetails {
  @Field(
    () => String,
    optional(
      'Beside a URL or number: the e-mail address whose preferences page lists it, and which is told when a URL keeps failing.',
    ),
  )
  contact?: string | null;

  @Field(() => WebhookFormat, optional('For a webhook: the shape of its body. At first BELFRY.'))
  webhookFormat?: string | null;
}

for (const { field, description } of typedKinds) {
  Field(() => String, optional(description))(SubscriberInput.prototype, field);
}

@InputType(doc('Subscribers to add.'))
export class SubscribersAddInput extends InProject {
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

@InputType(doc('Something to do with many subscribers.'))
export class SubscribersActInput extends InProject {
  @Field(() => [ID], doc('Up to 1,000 ids.'))
  subscribers!: string[];

  @Field(() => SubscriberAction, doc('What to do.'))
  action!: BulkAction;
}

@ObjectType(doc('The result of acting on many subscribers.'))
export class SubscribersActPayload extends Payload {
  @Field(() => Int, doc('How many it applied to. The others are left as they were.'))
  changed: number = 0;
}

@ObjectType(doc('The result of a change to a subscriber.'))
export class SubscriberPayload extends Payload {
  @Field(() => Subscriber, optional('The subscriber as they now are.'))
  subscriber?: Subscriber;
}
