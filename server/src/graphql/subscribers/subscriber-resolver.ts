import { Args, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { eraseSubscriber, unsubscribe } from '../../audience/subscribers/leave.ts';
import {
  actOnSubscribers,
  addSubscribers,
  reactivateSubscriber,
  updateSubscriber,
} from '../../audience/subscribers/manage.ts';
import { findSubscribers } from '../../audience/subscribers/search.ts';
import { isAmong, type SegmentFilter, segmentsOf } from '../../audience/subscribers/segments.ts';
import type { Project as ProjectRow, Subscriber as Row } from '../../generated/prisma/client.ts';
import { line, parseInput } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { intId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { type Page, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import {
  SubscriberConnection,
  SubscriberIdInput,
  SubscriberPayload,
  SubscribersActInput,
  SubscribersActPayload,
  SubscribersAddInput,
  SubscribersArgs,
  SubscriberUpdateInput,
} from './subscriber.ts';
import { SubscribersPayload } from './subscribers-payload.ts';

const subscriberGuard = guard('subscriber', intId, (db, id) => db.subscriber.findUnique({ where: { id } }));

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
    await eraseSubscriber(
      context.services,
      (await subscriberGuard.require(context, input.subscriber, 'ADMIN')).id,
    );
  }
}
