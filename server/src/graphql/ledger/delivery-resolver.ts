import { Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { hasRole } from '../../access/actor.ts';
import { lastDeliveriesOf } from '../../audience/destinations/last-delivery.ts';
import type {
  Attempt as AttemptRow,
  Delivery as Row,
  Destination as DestinationRow,
  Event as EventRow,
} from '../../generated/prisma/client.ts';
import { whyNotSent, whyPlanned } from '../../insight/explain.ts';
import { putAside } from '../../ledger/control.ts';
import { finishedAt } from '../../ledger/history.ts';
import { resendOne } from '../../ledger/resend.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Destination } from '../destinations/destination.ts';
import { requireActor } from '../guards.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { Input, PayloadMutation } from '../payload.ts';
import {
  Attempt,
  Delivery,
  deliveryGuard,
  DeliveryPayload,
  DeliveryResendInput,
  loadRecipient,
} from './delivery.ts';
import { Event, loadEvent } from './event.ts';

const loadAttempts = loadMany(
  ({ db }, ids: bigint[]) =>
    db.attempt.findMany({ where: { deliveryId: { in: ids } }, orderBy: { id: 'asc' } }),
  (attempt) => attempt.deliveryId,
);
const loadDestination = loadOne(
  ({ db }, ids: number[]) => db.destination.findMany({ where: { recipientId: { in: ids } } }),
  (destination) => destination.recipientId,
);
const loadLastOfDestination = loadOne(lastDeliveriesOf, (delivery) => delivery.destinationId);

@Resolver(() => Delivery)
export class DeliveryResolver {
  @FieldResolver(() => ID, doc('Its id.'))
  id(@Root() delivery: Row): string {
    return String(delivery.id);
  }

  @FieldResolver(() => Event, doc('What it tells of.'))
  event(@Root() delivery: Row, @Ctx() context: Context): Promise<EventRow | null> {
    return loadEvent(context, delivery.eventId);
  }

  @FieldResolver(() => String, doc('How it travels: `email`, or the `kind` of a channel.'))
  async channel(@Root() delivery: Row, @Ctx() context: Context): Promise<string | undefined> {
    return (await loadRecipient(context, delivery.recipientId))?.channel;
  }

  @FieldResolver(
    () => String,
    optional('The address. Null for a destination, once erased, and for anyone but admins.'),
  )
  async address(@Root() delivery: Row, @Ctx() context: Context): Promise<string | null> {
    const recipient = await loadRecipient(context, delivery.recipientId);
    return recipient && hasRole(requireActor(context), recipient.projectId, 'ADMIN')
      ? recipient.address
      : null;
  }

  @FieldResolver(() => Destination, optional('The destination, if it is for one that still exists.'))
  destination(@Root() delivery: Row, @Ctx() context: Context): Promise<DestinationRow | null> {
    return loadDestination(context, delivery.recipientId);
  }

  @FieldResolver(() => String, doc('Why it was planned, in words.'))
  async why(@Root() delivery: Row, @Ctx() context: Context): Promise<string> {
    return whyPlanned(delivery, (await loadEvent(context, delivery.eventId))!);
  }

  @FieldResolver(() => String, optional('Why it was skipped, has failed, or waits for a retry.'))
  cause(@Root() delivery: Row): string | null {
    return whyNotSent(delivery);
  }

  @FieldResolver(() => Date, optional('While it is pending, and not held by a pause: when it is due.'))
  dueAt(@Root() delivery: Row): Date | null {
    return delivery.state === 'PENDING' && delivery.cause !== putAside.cause ? delivery.dueAt : null;
  }

  @FieldResolver(() => Date, optional('When it ended. Null while it is pending or deferred.'))
  finishedAt(@Root() delivery: Row): Date | null {
    return finishedAt(delivery);
  }

  @FieldResolver(() => [Attempt], doc('Every try, oldest first.'))
  attempts(@Root() delivery: Row, @Ctx() context: Context): Promise<AttemptRow[]> {
    return loadAttempts(context, delivery.id);
  }

  @PayloadMutation(() => DeliveryPayload, 'Queues one failed delivery again.')
  async deliveryResend(
    @Input(() => DeliveryResendInput) input: DeliveryResendInput,
    @Ctx() context: Context,
  ): Promise<DeliveryPayload> {
    const delivery = await deliveryGuard.require(context, input.delivery, 'RESPONDER');
    return { delivery: await resendOne(context.services, delivery) };
  }
}

@Resolver(() => Destination)
export class LastDeliveryOfDestination {
  @FieldResolver(() => Delivery, optional('Its newest delivery.'))
  lastDelivery(@Root() destination: DestinationRow, @Ctx() context: Context): Promise<Row | null> {
    return loadLastOfDestination(context, destination.id);
  }
}
