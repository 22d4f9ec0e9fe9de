import {
  Arg,
  Args,
  Ctx,
  FieldResolver,
  ID,
  Query,
  Resolver,
  Root,
  type SubscribeResolverData,
  Subscription,
} from 'type-graphql';
import { titleOf } from '../../events/title.ts';
import type { Delivery, Event as Row, Project as ProjectRow } from '../../generated/prisma/client.ts';
import { roleToControl } from '../../ledger/control.ts';
import { type DeliveryPage, pagesOfDeliveries } from '../../ledger/history.ts';
import { type Progress, progressOf, watchProgress } from '../../ledger/progress.ts';
import { resendFailed } from '../../ledger/resend.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Role } from '../enums.ts';
import { bigintId, uuidId } from '../ids.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { type Page, paginate } from '../paging.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { DeliveriesArgs, DeliveryConnection } from './delivery.ts';
import {
  DeliveryProgress,
  Event,
  EventConnection,
  eventGuard,
  EventPayload,
  EventResendRemainingInput,
  EventsArgs,
} from './event.ts';

const loadProgress = loadOne(
  async ({ db }, ids: string[]) => [...(await progressOf(db, ids))],
  ([id]) => id,
);
const loadDeliveries = loadMany(
  ({ ledgerDb }, pages: DeliveryPage[]) => pagesOfDeliveries(ledgerDb, pages),
  (row) => row.page,
);

@Resolver(() => Event)
export class EventResolver {
  @Query(() => Event, optional('An event, if you may see it.'))
  event(@Arg('id', () => ID, doc('Its id.')) id: string, @Ctx() context: Context): Promise<Row | null> {
    return eventGuard.find(context, id, 'VIEWER');
  }

  @FieldResolver(
    () => String,
    doc("What it is about: the incident's title at the time, or the components' names."),
  )
  title(@Root() event: Row): string {
    return titleOf(event);
  }

  @FieldResolver(() => Boolean, doc('Whether it is kept from subscribers.'))
  internal(@Root() event: Row): boolean {
    return event.publicView === null;
  }

  @FieldResolver(() => Role, doc('The role that it takes to pause, resume or cancel it.'))
  controlRole(@Root() event: Row): Role {
    return roleToControl(event);
  }

  @FieldResolver(() => DeliveryProgress, doc('Its deliveries, counted.'))
  async progress(@Root() event: Row, @Ctx() context: Context): Promise<Progress | undefined> {
    return (await loadProgress(context, event.id))?.[1];
  }

  @FieldResolver(() => DeliveryConnection, doc('Its deliveries, in the order of planning: the team first.'))
  deliveries(
    @Root() event: Row,
    @Args(() => DeliveriesArgs) args: DeliveriesArgs,
    @Ctx() context: Context,
  ): Promise<Page<Delivery>> {
    return paginate(
      args,
      bigintId,
      ({ id, take }) => loadDeliveries(context, { eventId: event.id, state: args.state, after: id.gt, take }),
      'asc',
    );
  }

  @PayloadMutation(() => EventPayload, "Queues the event's failed deliveries again, and only those.")
  async eventResendRemaining(
    @Input(() => EventResendRemainingInput) input: EventResendRemainingInput,
    @Ctx() context: Context,
  ): Promise<EventPayload> {
    const event = await eventGuard.require(context, input.event, 'RESPONDER');
    await resendFailed(context.services, event.id);
    return { event };
  }

  @Subscription(() => DeliveryProgress, {
    ...doc('The present counts at once, then each change.'),
    subscribe: async ({ args, context }: SubscribeResolverData<unknown, { event: string }, Context>) =>
      watchProgress(context.services, (await eventGuard.require(context, args.event, 'VIEWER')).id),
  })
  deliveryProgress(
    @Root() progress: Progress,
    @Arg('event', () => ID, doc("The event's id.")) _event: string,
  ): Progress {
    return progress;
  }
}

@Resolver(() => Project)
export class EventsOfProject {
  @FieldResolver(() => EventConnection, doc('What has happened, newest first.'))
  events(
    @Root() project: ProjectRow,
    @Args(() => EventsArgs) args: EventsArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<Row>> {
    const reach = args.personal ? 'PERSON' : ({ not: 'PERSON' } as const);
    return paginate(args, uuidId, ({ id, ...page }) =>
      services.db.event.findMany({ where: { projectId: project.id, id, reach }, ...page }),
    );
  }
}
