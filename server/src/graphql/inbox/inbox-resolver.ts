import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  Resolver,
  Root,
  type SubscribeResolverData,
  Subscription,
} from 'type-graphql';
import { inboxTopic, inInboxOf, markRead, unreadCount } from '../../audience/inbox/inbox.ts';
import { correctedViews } from '../../events/rewording.ts';
import { watch } from '../../platform/watch.ts';
import { Member } from '../access/member.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { bigintId, uuidId } from '../ids.ts';
import { PageArgs, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { requireMe } from './me.ts';
import { NotificationConnection, toNotification } from './notification.ts';

@ArgsType()
class NotificationsArgs extends PageArgs {
  @Field(() => Boolean, optional('True leaves out those that are read.'))
  unread?: boolean | null;
}

@InputType(doc('Which notifications to mark. With neither field, all of them.'))
class NotificationsMarkReadInput {
  @Field(() => [ID], optional('Only these.'))
  notifications?: string[] | null;

  @Field(() => ID, optional('Only those about this incident.'))
  incident?: string | null;
}

@Resolver(() => Member)
export class InboxResolver {
  @FieldResolver(
    () => NotificationConnection,
    doc('Their inbox for all projects, newest first. Only on `me`.'),
  )
  async notifications(
    @Root() member: Member,
    @Args(() => NotificationsArgs) args: NotificationsArgs,
    @Ctx() context: Context,
  ): Promise<NotificationConnection> {
    const where = { ...inInboxOf(requireMe(context, member)), ...(args.unread && { read: false }) };
    const { nodes, pageInfo } = await paginate(args, bigintId, ({ id, ...page }) =>
      context.services.db.notification.findMany({
        where: { ...where, id },
        include: { event: true },
        ...page,
      }),
    );
    const viewOf = await correctedViews(
      context.services.db,
      nodes.map(({ event }) => event),
    );
    return { nodes: nodes.map((row) => toNotification(row, viewOf(row.event))), pageInfo };
  }

  @FieldResolver(() => Int, doc('How many of their notifications are unread. Only on `me`.'))
  unreadCount(@Root() member: Member, @Ctx() context: Context): Promise<number> {
    return unreadCount(context.services, requireMe(context, member));
  }

  @PayloadMutation(() => Payload, 'Marks notifications of the member who is signed in as read.')
  async notificationsMarkRead(
    @Input(() => NotificationsMarkReadInput) { notifications, incident }: NotificationsMarkReadInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await markRead(context.services, requireMe(context), {
      ...(notifications && { id: { in: notifications.flatMap((id) => bigintId(id) ?? []) } }),
      ...(typeof incident === 'string' && { event: { threadId: { in: [uuidId(incident) ?? []].flat() } } }),
    });
    return {};
  }

  @Subscription(() => Int, {
    ...doc('The unread count of the member who is signed in: at once, then each change.'),
    subscribe({ context }: SubscribeResolverData<unknown, object, Context>) {
      const id = requireMe(context);
      const read = async (): Promise<Unread> => ({ count: await unreadCount(context.services, id) });
      return watch(context.services, inboxTopic(id), read);
    },
  })
  unreadNotifications(@Root() { count }: Unread): number {
    return count;
  }
}

interface Unread {
  count: number;
}
