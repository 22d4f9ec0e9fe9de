import { Field, Int, ObjectType } from 'type-graphql';
import { DeliveryReason, DeliveryState } from '../../generated/prisma/enums.ts';
import '../ledger/delivery.ts';
import { doc, optional } from '../describe.ts';
import { DestinationVerdict, RouteVerdict } from '../routes/tester-resolver.ts';
import { PreviewMessage } from '../messages/preview-resolver.ts';
import { MessageMedium } from '../messages/template.ts';

@ObjectType(
  doc('Recipients who would fare alike. An address counts once, with the first audience that has it.'),
)
class ForecastReach {
  @Field(() => DeliveryReason, doc('What they are to the project.'))
  audience!: DeliveryReason;

  @Field(() => String, doc('How it travels, as in `Delivery.channel`.'))
  channel!: string;

  @Field(() => String, doc("The channel's name."))
  label!: string;

  @Field(() => Boolean, doc('It waits for their digest, or for a batch.'))
  deferred!: boolean;

  @Field(() => DeliveryState, doc('`SENT` if it would be tried, or else `CAPTURED` or `SKIPPED`.'))
  state!: DeliveryState;

  @Field(() => String, optional('Why it would be skipped.'))
  cause!: string | null;

  @Field(() => Int, doc('How many they are.'))
  count!: number;
}

@ObjectType(doc('The subscribers and contacts of one customer group who would be told.'))
class ForecastCustomerGroup {
  @Field(() => String, doc("The group's name."))
  name!: string;

  @Field(() => Int, doc('How many they are. Someone in two groups counts in both.'))
  count!: number;
}

@ObjectType(doc('The subscribers or members whom one rule would leave out.'))
class ForecastLeftOut {
  @Field(() => DeliveryReason, doc('`SUBSCRIBER` or `MEMBER`.'))
  audience!: DeliveryReason;

  @Field(() => String, doc("The rule's code, as in `Finding.rule`."))
  rule!: string;

  @Field(() => String, doc('The rule, in the words that would explain it afterwards.'))
  why!: string;

  @Field(() => Int, doc('How many they are.'))
  count!: number;
}

@ObjectType(doc("One wording of an event, in the project's language and time zone."))
class ForecastWording {
  @Field(() => DeliveryReason, doc('Who gets it.'))
  audience!: DeliveryReason;

  @Field(() => MessageMedium, doc('Which way.'))
  medium!: string;

  @Field(() => String, optional('What sets it apart, such as `without summary`.'))
  variant!: string | null;

  @Field(() => PreviewMessage, optional('Null if its template fails.'))
  message?: PreviewMessage;

  @Field(
    () => String,
    optional("The template's fault, because of which `message` is in the default wording."),
  )
  problem?: string;
}

@ObjectType(doc('Who would be told of one event, and what.'))
export class Forecast {
  @Field(() => String, doc("The event's type."))
  type!: string;

  @Field(() => Boolean, doc('Its messages would be captured in the Mailbox.'))
  rehearsal!: boolean;

  @Field(() => Date, optional("For the subscribers' opening of a held incident: when it would go."))
  heldUntil!: Date | null;

  @Field(() => [ForecastReach], doc('Everyone who would get a delivery, the most first.'))
  reach!: ForecastReach[];

  @Field(
    () => [ForecastCustomerGroup],
    doc('The groups that it is addressed to, or whose own components it is about.'),
  )
  customerGroups!: ForecastCustomerGroup[];

  @Field(() => [ForecastLeftOut], doc('Who would get none, the most first.'))
  leftOut!: ForecastLeftOut[];

  @Field(() => [RouteVerdict], doc('Every route, unless the event is not for the team.'))
  routes!: RouteVerdict[];

  @Field(() => [DestinationVerdict], doc('Every destination, unless the event is not for the team.'))
  destinations!: DestinationVerdict[];

  @Field(
    () => Boolean,
    doc('It is about an open critical incident, of which no destination has heard or would hear.'),
  )
  criticalUnrouted!: boolean;

  @Field(() => Int, doc('How many SMS segments would be billed in all.'))
  smsSegments!: number;

  @Field(() => [ForecastWording], doc('Each message that somebody would get at once.'))
  wordings!: ForecastWording[];

  @Field(
    () => Date,
    optional('When subscribers were counted, at most 30 seconds ago. Null if it is not for them.'),
  )
  countedAt!: Date | null;

  @Field(
    () => Boolean,
    doc('An earlier event of the thread is still being planned, so counts may yet change.'),
  )
  provisional!: boolean;
}
