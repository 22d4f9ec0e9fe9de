import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { Payload } from '../payload.ts';
import { WithChannelSettings } from './channel-inputs.ts';

@ObjectType(doc("Where the team's own notifications go. It gets the events of the routes that name it."))
export class Destination {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What the team calls it.'))
  name!: string;

  @Field(() => String, doc('The `kind` of its channel.'))
  channel!: string;

  @Field(
    () => Boolean,
    doc('While it is off, it gets only the resolutions of incidents that it has heard of.'),
  )
  enabled!: boolean;

  @Field(() => [String], doc('Its own filter: the only event types that it gets. Empty lets all through.'))
  eventTypes!: string[];

  @Field(() => Int, optional("How long one try may take. Null is its channel's default."))
  timeoutSeconds!: number | null;

  @Field(() => [Int], optional('The seconds before each retry. Null is the default, which lasts a day.'))
  retrySchedule!: unknown;

  @Field(() => Date, doc('When it was created.'))
  createdAt!: Date;
}

@InputType()
class DestinationOptions {
  @Field(() => Boolean, optional('Switches it on or off.'))
  enabled?: boolean | null;

  @Field(
    () => [String],
    optional('The only event types that it gets, whatever its routes say. Empty lets all through.'),
  )
  eventTypes?: string[] | null;

  @Field(() => Int, optional("How long one try may take: up to 120. Null is its channel's default."))
  timeoutSeconds?: number | null;

  @Field(
    () => [Int],
    optional('The seconds before each retry. Empty means no retries, and null the default.'),
  )
  retrySchedule?: number[] | null;
}

@WithChannelSettings('Input')
@InputType(doc("A new destination. Exactly one channel's settings are given."))
export class DestinationCreateInput extends DestinationOptions {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc('What the team calls it. No other destination of the project may have this name.'))
  name!: string;
}

@InputType(doc('One destination.'))
export class DestinationIdInput {
  @Field(() => ID, doc('Its id.'))
  destination!: string;
}

@WithChannelSettings('Changes')
@InputType(doc('Changes to a destination. An omitted setting is kept, and null clears one.'))
export class DestinationUpdateInput extends DestinationOptions {
  @Field(() => ID, doc('Its id.'))
  destination!: string;

  @Field(() => String, optional('What the team calls it.'))
  name?: string | null;
}

@InputType(doc('A rotation of a signing secret.'))
export class DestinationRotateSecretInput extends DestinationIdInput {
  @Field(() => Float, doc('For how long the old secret signs too: up to 720. With 0 it stops at once.'))
  overlapHours: number = 24;
}

@ObjectType(doc('The result of a change to a destination.'))
export class DestinationPayload extends Payload {
  @Field(() => Destination, optional('The destination as it now is.'))
  destination?: Destination;

  @Field(() => String, optional("A webhook's new signing secret. It is shown this once."))
  signingSecret?: string;
}

@ObjectType(doc('What came of a test message.'))
export class TestPayload extends Payload {
  @Field(() => Boolean, doc('Whether it was accepted.'))
  ok: boolean = false;

  @Field(() => Boolean, doc('Whether it was kept in the Mailbox instead of being sent.'))
  captured: boolean = false;

  @Field(() => String, optional("The provider's answer, or the error."))
  detail?: string;
}
