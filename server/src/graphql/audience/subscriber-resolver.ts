import { Args, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import {
  findSubscribers,
  isAmong,
  type SegmentFilter,
  segmentsOf,
  type Standing,
  standingOf,
} from '../../audience/subscribers/finding.ts';
import { removeSubscriber, unsubscribe } from '../../audience/subscribers/leave.ts';
import {
  actOnSubscribers,
  addSubscribers,
  reactivateSubscriber,
  updateSubscriber,
} from '../../audience/subscribers/manage.ts';
import type { Project as ProjectRow, Recipient, Subscriber as Row } from '../../generated/prisma/client.ts';
import { Suppression } from '../../generated/prisma/enums.ts';
import { line, parseInput } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { intId } from '../ids.ts';
import { SubscribersPayload } from '../lists/import.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { type Page, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { loadGroup } from '../status/component.ts';
import {
  Subscriber,
  SubscriberConnection,
  SubscriberIdInput,
  SubscriberPayload,
  SubscribersAddInput,
  SubscribersArgs,
  SubscribersActInput,
  SubscribersActPayload,
  SubscriberChannel,
  SubscriberState,
  SubscriberUpdateInput,
} from './subscriber.ts';

const subscriberGuard = guard('subscriber', intId, (db, id) => db.subscriber.findUnique({ where: { id } }));

export const loadRecipient = loadOne(
  ({ db }, ids: number[]) => db.recipient.findMany({ where: { id: { in: ids } } }),
  (recipient) => recipient.id,
);
const loadComponent = loadOne(
  ({ db }, ids: string[]) => db.component.findMany({ where: { id: { in: ids } } }),
  (component) => component.id,
);

const loadSegments = loadMany(
  ({ db }, ids: string[]) => segmentsOf(db, ids),
  (segment) => segment.projectId,
);

export async function countSubscribers(
  context: Context,
  projectId: string,
  filter: SegmentFilter,
): Promise<number> {
  const segments = await loadSegments(context, projectId);
  return segments.reduce((sum, segment) => sum + (isAmong(filter, segment) ? segment.count : 0), 0);
}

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
    optional('Their e-mail address, number or URL. Null once they have unsubscribed.'),
  )
  async address(@Root() subscriber: Row, @Ctx() context: Context): Promise<string | null> {
    return (await recipientOf(context, subscriber)).address;
  }

  @FieldResolver(() => String, optional('Their `address` if they are told by e-mail, in lower case.'))
  async email(@Root() subscriber: Row, @Ctx() context: Context): Promise<string | null> {
    const { channel, address } = await recipientOf(context, subscriber);
    return channel === 'email' ? address : null;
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

@Resolver(() => Project)
export class SubscriberResolver {
  @FieldResolver(() => SubscriberConnection, doc('Its subscribers, newest first. For admins.'))
  subscribers(
    @Root() project: ProjectRow,
    @Args(() => SubscribersArgs) args: SubscribersArgs,
    @Ctx() context: Context,
  ): Promise<Page<Row>> {
    requireRole(context, project.id, 'ADMIN');
    const search = parseInput(line(320), args.search ?? '', ['search']);
    const startsWith = parseInput(line(320), args.startsWith ?? '', ['startsWith']);
    const { state, channel, suppression } = args;
    const filters = { search, startsWith, state, channel, suppression };
    return paginate(args, intId, ({ id, take }) =>
      findSubscribers(context.services.db, project.id, { ...filters, after: id.lt, take }),
    );
  }

  @FieldResolver(() => Int, doc('How many subscribers are active.'))
  subscriberCount(@Root() project: ProjectRow, @Ctx() context: Context): Promise<number> {
    return countSubscribers(context, project.id, { state: 'ACTIVE' });
  }

  @PayloadMutation(
    () => SubscribersPayload,
    'Up to 1,000 a call, confirmed at once. Never revives someone who unsubscribed.',
  )
  async subscribersAdd(
    @Input(() => SubscribersAddInput) input: SubscribersAddInput,
    @Ctx() context: Context,
  ): Promise<Partial<SubscribersPayload>> {
    return addSubscribers(
      context.services,
      await projectGuard.require(context, input.project, 'ADMIN'),
      input,
    );
  }

  @PayloadMutation(
    () => SubscribersActPayload,
    'Reactivates, unsubscribes or removes many subscribers at once.',
  )
  async subscribersAct(
    @Input(() => SubscribersActInput) input: SubscribersActInput,
    @Ctx() context: Context,
  ): Promise<SubscribersActPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    const ids = input.subscribers.flatMap((id) => intId(id) ?? []);
    return { changed: await actOnSubscribers(context.services, project, input.action, ids) };
  }

  @PayloadMutation(() => SubscriberPayload, "Changes a subscriber's name or filters.")
  async subscriberUpdate(
    @Input(() => SubscriberUpdateInput) input: SubscriberUpdateInput,
    @Ctx() context: Context,
  ): Promise<SubscriberPayload> {
    const subscriber = await subscriberGuard.require(context, input.subscriber, 'ADMIN');
    return { subscriber: await updateSubscriber(context.services, subscriber, input) };
  }

  @PayloadMutation(() => SubscriberPayload, 'Lets mail to an address that bounced be tried again.')
  async subscriberReactivate(
    @Input(() => SubscriberIdInput) input: SubscriberIdInput,
    @Ctx() context: Context,
  ): Promise<SubscriberPayload> {
    const subscriber = await subscriberGuard.require(context, input.subscriber, 'ADMIN');
    await reactivateSubscriber(context.services, subscriber);
    return { subscriber };
  }

  @PayloadMutation(() => Payload, "Records someone's opt-out and erases them. Only they can sign up again.")
  async subscriberUnsubscribe(
    @Input(() => SubscriberIdInput) input: SubscriberIdInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await unsubscribe(
      context.services,
      (await subscriberGuard.require(context, input.subscriber, 'ADMIN')).id,
    );
  }

  @PayloadMutation(() => Payload, 'Erases a subscriber, who can be added again. An opt-out stays.')
  async subscriberRemove(
    @Input(() => SubscriberIdInput) input: SubscriberIdInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await removeSubscriber(
      context.services,
      (await subscriberGuard.require(context, input.subscriber, 'ADMIN')).id,
    );
  }
}
