import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { DeliveryReason, DeliveryState } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { guard } from '../guards.ts';
import { bigintId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { Connection, PageArgs } from '../paging.ts';
import { Payload } from '../payload.ts';

describeEnum(DeliveryState, 'DeliveryState', 'How far a delivery has come.', {
  PENDING: 'Waiting, being sent, or due for a retry.',
  DEFERRED: 'Waiting for a digest, a batch or a bundle.',
  SENT: 'Accepted by the provider or receiver.',
  CAPTURED: 'Kept in the Mailbox instead of being sent.',
  FAILED: 'Given up. It can be resent.',
  SKIPPED: 'Not sent, for the reason in `cause`.',
});

describeEnum(DeliveryReason, 'DeliveryReason', 'Why a delivery exists.', {
  SUBSCRIBER: 'The recipient is a subscriber.',
  ROUTE: 'A route names the destination.',
  MEMBER: 'The recipient is on the team.',
  COPY: "The recipient is a component's extra address.",
  CONTACT: 'The recipient is a listed address of a customer group that the notice is addressed to.',
  PERSONAL: 'The event is for this address alone, such as a confirmation.',
});

@ObjectType(doc('One event on its way to one recipient.'))
export class Delivery {
  @Field(() => DeliveryState, doc('How far it has come.'))
  state!: DeliveryState;

  @Field(() => DeliveryReason, doc('Why it exists.'))
  reason!: DeliveryReason;

  @Field(() => Date, doc('When it was planned, or last resent.'))
  queuedAt!: Date;
}

@ObjectType(doc('A page of deliveries.'))
export class DeliveryConnection extends Connection(Delivery) {}

@ArgsType()
export class DeliveriesArgs extends PageArgs {
  @Field(() => DeliveryState, optional('Only those in this state.'))
  state?: DeliveryState | null;
}

@ObjectType(doc('One try of a delivery.'))
export class Attempt {
  @Field(() => String, doc('`sent`, `captured`, `retry`, `refused`, `gone` or `setup`.'))
  outcome!: string;

  @Field(() => String, optional("The provider's answer, without the address."))
  detail!: string | null;

  @Field(() => Int, doc('How long the provider took.'))
  durationMs!: number;

  @Field(() => Date, doc('When it ended.'))
  at!: Date;
}

@InputType(doc('The delivery to try again.'))
export class DeliveryResendInput {
  @Field(() => ID, doc('Its id.'))
  delivery!: string;
}

@ObjectType(doc('The result of an action on a delivery.'))
export class DeliveryPayload extends Payload {
  @Field(() => Delivery, optional('The delivery as it now is.'))
  delivery?: Delivery;
}

export const deliveryGuard = guard('delivery', bigintId, async (db, id) => {
  const delivery = await db.delivery.findUnique({ where: { id } });
  const event = delivery && (await db.event.findUnique({ where: { id: delivery.eventId } }));
  return event && { ...delivery, projectId: event.projectId };
});

export const loadRecipient = loadOne(
  ({ db }, ids: number[]) => db.recipient.findMany({ where: { id: { in: ids } } }),
  (recipient) => recipient.id,
);
