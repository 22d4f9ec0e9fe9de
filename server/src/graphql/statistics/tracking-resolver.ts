import { Args, Ctx, Field, FieldResolver, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type {
  Engagement,
  Project as ProjectRow,
  Subscriber as SubscriberRow,
} from '../../generated/prisma/client.ts';
import { setTracking } from '../../statistics/engagement.ts';
import { countInactive, inactiveSubscribers, startRemovingInactive } from '../../statistics/inactive.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { intId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { Connection, type Page, PageArgs, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';
import { Subscriber } from '../subscribers/subscriber.ts';

@ObjectType(doc('A subscriber who was sent tracked mail over two years, and opened none of it.'))
class InactiveSubscriber {
  @Field(() => Date, doc('When they were first sent tracked mail.'))
  firstMailedAt!: Date;

  @Field(() => Date, doc('When they were last sent tracked mail.'))
  lastMailedAt!: Date;

  @Field(() => Date, optional('Their last open or click, if there was one.'))
  lastActiveAt!: Date | null;
}

@ObjectType(doc('A page of inactive subscribers.'))
class InactiveSubscriberConnection extends Connection(InactiveSubscriber) {}

@InputType(doc('Whether a project tracks opens and clicks.'))
class TrackingSetInput extends InProject {
  @Field(() => Boolean, doc('False also erases what was stored of each subscriber. The daily rates stay.'))
  tracking!: boolean;
}

@InputType(doc('The project whose inactive subscribers to remove.'))
class InactiveSubscribersRemoveInput extends InProject {}

@ObjectType(doc('The result of removing the inactive subscribers.'))
class InactiveSubscribersRemovePayload extends Payload {
  @Field(() => Int, doc('How many are being removed, in the background.'))
  removing: number = 0;
}

const loadSubscriber = loadOne(
  ({ db }, ids: number[]) => db.subscriber.findMany({ where: { id: { in: ids } } }),
  (subscriber) => subscriber.id,
);

@Resolver(() => InactiveSubscriber)
export class InactiveSubscriberResolver {
  @FieldResolver(() => Subscriber, optional('Who it is. Null if they were removed a moment ago.'))
  subscriber(@Root() { id }: Engagement, @Ctx() context: Context): Promise<SubscriberRow | null> {
    return loadSubscriber(context, id);
  }
}

@Resolver(() => Project)
export class TrackingResolver {
  @FieldResolver(() => Boolean, doc("Whether subscribers' status mail reports opens and clicks."))
  tracking(@Root() project: ProjectRow): boolean {
    return project.tracking;
  }

  @FieldResolver(() => InactiveSubscriberConnection, doc('Empty unless it tracks. For admins.'))
  inactiveSubscribers(
    @Root() project: ProjectRow,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page<Engagement>> {
    requireRole(context, project.id, 'ADMIN');
    const { db } = context.services;
    return paginate(
      args,
      intId,
      ({ id, take }) => inactiveSubscribers(db, project.id, { after: id.gt, take }),
      'asc',
    );
  }

  @FieldResolver(() => Int, doc('How many `inactiveSubscribers` it has. For admins.'))
  inactiveSubscriberCount(@Root() project: ProjectRow, @Ctx() context: Context): Promise<number> {
    requireRole(context, project.id, 'ADMIN');
    return countInactive(context.services.db, project.id);
  }

  @PayloadMutation(() => ProjectPayload, 'Switches open and click tracking on or off.')
  async trackingSet(
    @Input(() => TrackingSetInput) input: TrackingSetInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { project: await setTracking(context.services, project, input.tracking) };
  }

  @PayloadMutation(
    () => InactiveSubscribersRemovePayload,
    'Removes all inactive subscribers. They can be added again.',
  )
  async inactiveSubscribersRemove(
    @Input(() => InactiveSubscribersRemoveInput) input: InactiveSubscribersRemoveInput,
    @Ctx() context: Context,
  ): Promise<InactiveSubscribersRemovePayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { removing: await startRemovingInactive(context.services, project) };
  }
}
