import { Args, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { mentioning, type Standing, standingOf, withStanding } from '../../audience/subscribers/finding.ts';
import { removeSubscriber, unsubscribe } from '../../audience/subscribers/leave.ts';
import { addSubscribers, reactivateSubscriber, updateSubscriber } from '../../audience/subscribers/manage.ts';
import type { Project as ProjectRow, Recipient, Subscriber as Row } from '../../generated/prisma/client.ts';
import { line, parseInput } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { intId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { type Page, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import {
  Subscriber,
  SubscriberConnection,
  SubscriberIdInput,
  SubscriberPayload,
  SubscribersAddInput,
  SubscribersArgs,
  SubscribersPayload,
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
const loadGroup = loadOne(
  ({ db }, ids: string[]) => db.componentGroup.findMany({ where: { id: { in: ids } } }),
  (group) => group.id,
);

async function keysOf(rows: Promise<{ key: string } | null>[]): Promise<string[]> {
  return (await Promise.all(rows)).flatMap((row) => row?.key ?? []);
}

@Resolver(() => Subscriber)
export class SubscriberFields {
  @FieldResolver(() => String, optional('Their address, in lower case. Null once they have unsubscribed.'))
  async email(@Root() subscriber: Row, @Ctx() context: Context): Promise<string | null> {
    if (subscriber.state === 'UNSUBSCRIBED') return null;
    return (await loadRecipient(context, subscriber.id))?.address ?? null;
  }

  @FieldResolver(() => SubscriberState, doc('Whether they are told anything.'))
  async state(@Root() subscriber: Row, @Ctx() context: Context): Promise<Standing> {
    return standingOf(subscriber, (await loadRecipient(context, subscriber.id)) as Recipient);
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
    const AND = [args.state ? withStanding[args.state] : {}, search ? mentioning(search) : {}];
    return paginate(args, intId, ({ id, ...page }) =>
      context.services.db.subscriber.findMany({ where: { projectId: project.id, id, AND }, ...page }),
    );
  }

  @FieldResolver(() => Int, doc('How many subscribers are active.'))
  subscriberCount(@Root() project: ProjectRow, @Ctx() { services }: Context): Promise<number> {
    return services.db.subscriber.count({ where: { projectId: project.id, ...withStanding.ACTIVE } });
  }

  @PayloadMutation(
    () => SubscribersPayload,
    'Up to 1,000 a call, confirmed at once. Never revives someone who unsubscribed.',
  )
  async subscribersAdd(
    @Input(() => SubscribersAddInput) input: SubscribersAddInput,
    @Ctx() context: Context,
  ): Promise<SubscribersPayload> {
    return addSubscribers(
      context.services,
      await projectGuard.require(context, input.project, 'ADMIN'),
      input,
    );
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
