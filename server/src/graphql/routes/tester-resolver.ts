import { Arg, Ctx, Field, FieldResolver, ID, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { whyLeftOut } from '../../audience/routes/record.ts';
import { testRoutes } from '../../audience/routes/tester.ts';
import { eventTypesOf } from '../../events/types.ts';
import type { Event as EventRow, Project as ProjectRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Destination } from '../destinations/destination.ts';
import { Severity } from '../enums.ts';
import { Event } from '../ledger/event.ts';
import { loadMany } from '../loaders.ts';
import { Payload, withUserErrors } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { Tier } from '../status/incident.ts';
import { Route } from './route.ts';

@InputType(
  doc('An event to try the routes with. A later event is taken to follow an opening with the same facts.'),
)
class RouteTestInput {
  @Field(() => String, doc("One of the project's `routableEventTypes`."))
  type!: string;

  @Field(() => Severity, optional('Its severity.'))
  severity?: Severity | null;

  @Field(() => [String], optional('The keys of the components that it affects.'))
  components?: string[] | null;

  @Field(() => String, optional('The key of the monitor that opened the incident.'))
  monitor?: string | null;

  @Field(() => String, optional("The incident's source: `manual` unless given, or `monitor` with a monitor."))
  source?: string | null;

  @Field(() => String, optional("The incident's environment."))
  environment?: string | null;

  @Field(() => Tier, optional("The incident's tier. INTERRUPT unless given."))
  tier?: Tier | null;

  @Field(
    () => Boolean,
    optional('Whether a status change carries public text, and so is a public update too.'),
  )
  withPublicText?: boolean | null;

  @Field(() => Boolean, optional('Whether an update or status change makes the incident more severe.'))
  escalates?: boolean | null;
}

@ObjectType(doc('What one route makes of an event.'))
export class RouteVerdict {
  @Field(() => Route, doc('The route.'))
  route!: Route;

  @Field(() => Boolean, doc('Whether it fires. Only the default route fires without telling anybody.'))
  fires!: boolean;

  @Field(() => String, doc('Why, or why not.'))
  why!: string;
}

@ObjectType(doc('Whether an event reaches one destination.'))
export class DestinationVerdict {
  @Field(() => Destination, doc('The destination.'))
  destination!: object;

  @Field(() => Boolean, doc('Whether it gets the event.'))
  told!: boolean;

  @Field(
    () => Int,
    optional(
      'On an opening that it does not get at once: it is told after this long, unless someone acknowledges.',
    ),
  )
  waitSeconds?: number;

  @Field(() => String, doc('Why, or why not.'))
  why!: string;
}

@ObjectType(doc('Where an event would go.'))
class RouteTest extends Payload {
  @Field(() => [RouteVerdict], doc('Every route.'))
  routes: RouteVerdict[] = [];

  @Field(() => [DestinationVerdict], doc('Every destination.'))
  destinations: DestinationVerdict[] = [];
}

@ObjectType(doc('A type of event that routes and filters can name.'))
class RoutableEventType {
  @Field(() => String, doc('Its name.'))
  type!: string;

  @Field(() => String, doc('When it happens.'))
  description!: string;
}

@ObjectType(doc('A destination that got nothing of an event.'))
class LeftOutDestination {
  @Field(() => ID, doc('Its id. It may have been removed since.'))
  destinationId!: string;

  @Field(() => String, doc('What it was called then.'))
  name!: string;

  @Field(() => String, doc('The reason, as routes and switches stood then.'))
  why!: string;
}

const loadLeftOut = loadMany(
  ({ db }, ids: string[]) => whyLeftOut(db, ...ids),
  (row) => row.eventId,
);

@Resolver(() => Project)
export class RouteTestResolver {
  @FieldResolver(() => [RoutableEventType], doc('The event types that routes and filters can name.'))
  async routableEventTypes(
    @Root() project: ProjectRow,
    @Ctx() { services }: Context,
  ): Promise<RoutableEventType[]> {
    return (await eventTypesOf(services.db, project.id)).filter(({ routable }) => routable);
  }

  @FieldResolver(
    () => RouteTest,
    doc('Which routes would fire for an event, who would get it, and why. Nothing is sent.'),
  )
  routeTest(
    @Root() project: ProjectRow,
    @Arg('event', () => RouteTestInput, doc('The event.')) event: RouteTestInput,
    @Ctx() { services }: Context,
  ): Promise<RouteTest> {
    return withUserErrors({ routes: [], destinations: [] }, async () => {
      const { routes, destinations } = await testRoutes(services, project, event);
      return {
        routes,
        destinations: destinations.map((one) => ({ ...one, told: one.gets !== null })),
      };
    });
  }
}

@Resolver(() => Event)
export class LeftOutResolver {
  @FieldResolver(() => [LeftOutDestination], doc('The destinations that got nothing of it, and why.'))
  destinationsLeftOut(@Root() event: EventRow, @Ctx() context: Context): Promise<LeftOutDestination[]> {
    return loadLeftOut(context, event.id);
  }
}
