import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { isByEmail } from '../../audience/subscribers/email/kind.ts';
import { type Standing, standingOf } from '../../audience/subscribers/segments.ts';
import type { Delivery as DeliveryRow, Recipient, Subscriber as Row } from '../../generated/prisma/client.ts';
import { Suppression } from '../../generated/prisma/enums.ts';
import { lastDeliveries } from '../../ledger/history.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Delivery, loadRecipient } from '../ledger/delivery.ts';
import { loadOne } from '../loaders.ts';
import { loadGroup } from '../status/component.ts';
import { Subscriber, SubscriberChannel, SubscriberState } from './subscriber.ts';

const loadComponent = loadOne(
  ({ db }, ids: string[]) => db.component.findMany({ where: { id: { in: ids }, archivedAt: null } }),
  (component) => component.id,
);

async function recipientOf(context: Context, { id, state }: Row): Promise<Recipient> {
  const recipient = (await loadRecipient(context, id)) as Recipient;
  // The address of someone who has left may still be stored as a member's.
  return state === 'UNSUBSCRIBED' ? { ...recipient, address: null } : recipient;
}

async function keysOf(rows: Promise<{ key: string } | null>[]): Promise<string[]> {
  return (await Promise.all(rows)).flatMap((row) => row?.key ?? []);
}

@Resolver(() => Subscriber)
export class SubscriberFields {
  @FieldResolver(() => SubscriberChannel, doc('How they are told.'))
  async channel(@Root() subscriber: Row, @Ctx() context: Context): Promise<string> {
    return (await recipientOf(context, subscriber)).channel;
  }

  @FieldResolver(
    () => String,
    optional(
      'Their e-mail address, number or URL. For a chat channel, whose URL is secret, its host and a hash. Null once they have unsubscribed.',
    ),
  )
  async address(@Root() subscriber: Row, @Ctx() context: Context): Promise<string | null> {
    return (await recipientOf(context, subscriber)).address;
  }

  @FieldResolver(() => String, optional('Their `address` if they are told by e-mail, in lower case.'))
  async email(@Root() subscriber: Row, @Ctx() context: Context): Promise<string | null> {
    const recipient = await recipientOf(context, subscriber);
    return isByEmail(recipient) ? recipient.address : null;
  }

  @FieldResolver(() => Suppression, optional('Why their address is suppressed.'))
  async suppression(@Root() subscriber: Row, @Ctx() context: Context): Promise<Suppression | null> {
    return (await recipientOf(context, subscriber)).suppression;
  }

  @FieldResolver(() => Date, optional('Since when it is.'))
  async suppressedAt(@Root() subscriber: Row, @Ctx() context: Context): Promise<Date | null> {
    return (await recipientOf(context, subscriber)).suppressedAt;
  }

  @FieldResolver(() => SubscriberState, doc('Whether they are told anything.'))
  async state(@Root() subscriber: Row, @Ctx() context: Context): Promise<Standing> {
    return standingOf(subscriber.state, (await recipientOf(context, subscriber)).suppression);
  }

  @FieldResolver(() => Boolean, doc('Whether they hear of every component, having chosen none.'))
  followsAll(@Root() subscriber: Row): boolean {
    return subscriber.follows.length === 0;
  }

  @FieldResolver(() => [String], doc('The keys of the single components that they chose.'))
  components(@Root() subscriber: Row, @Ctx() context: Context): Promise<string[]> {
    return keysOf(subscriber.follows.map((id) => loadComponent(context, id)));
  }

  @FieldResolver(() => [String], doc('The keys of the groups that they chose.'))
  groups(@Root() subscriber: Row, @Ctx() context: Context): Promise<string[]> {
    return keysOf(subscriber.follows.map((id) => loadGroup(context, id)));
  }
}

const loadLast = loadOne(
  ({ ledgerDb }, ids: number[]) => lastDeliveries(ledgerDb, ids),
  (delivery) => delivery.recipientId,
);

@Resolver(() => Subscriber)
export class LastDeliveryOfSubscriber {
  @FieldResolver(() => Delivery, optional('Their newest delivery.'))
  lastDelivery(@Root() subscriber: Row, @Ctx() context: Context): Promise<DeliveryRow | null> {
    return loadLast(context, subscriber.id);
  }
}
