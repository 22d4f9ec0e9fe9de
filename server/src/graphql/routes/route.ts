import { Field, ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import { doc, idempotency, optional } from '../describe.ts';
import { Destination } from '../destinations/destination.ts';
import { Severity } from '../enums.ts';
import { Payload } from '../payload.ts';
import { Tier } from '../status/incident.ts';

@ObjectType(
  doc(
    'Sends the events that it matches to its destinations. Its scope is the sum of `components`, `monitors` and `sources`; every condition must hold. An empty scope or condition matches all.',
  ),
)
export class Route {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What the team calls it.'))
  name!: string;

  @Field(() => [String], doc('The keys of the components and groups in its scope.'))
  components!: string[];

  @Field(() => [String], doc('The keys of the monitors in its scope.'))
  monitors!: string[];

  @Field(() => [String], doc('The incident sources in its scope.'))
  sources!: string[];

  @Field(() => [Severity], doc('The severities that it matches.'))
  severities!: Severity[];

  @Field(() => [String], doc('The event types that it matches.'))
  eventTypes!: string[];

  @Field(() => [String], doc('The environments that it matches.'))
  environments!: string[];

  @Field(() => [Tier], doc('The attention tiers that it matches.'))
  tiers!: Tier[];

  @Field(() => Boolean, doc("Whether its messages carry the incident's summary."))
  includeSummary!: boolean;

  @Field(
    () => Int,
    optional('If set, it sends only for an incident that is still unacknowledged after this long.'),
  )
  waitSeconds!: number | null;
}

@InputType()
class DryRun {
  @Field(() => Boolean, optional('Changes nothing, and only answers with `stops`.'))
  dryRun?: boolean | null;
}

@InputType()
class RouteRules extends DryRun {
  @Field(() => [String], optional('Scope: the keys of components or groups.'))
  components?: string[] | null;

  @Field(() => [String], optional('Scope: the keys of monitors, which must exist.'))
  monitors?: string[] | null;

  @Field(() => [String], optional('Scope: incident sources, such as `manual` or `alertmanager`.'))
  sources?: string[] | null;

  @Field(() => [Severity], optional('Only events of these severities.'))
  severities?: Severity[] | null;

  @Field(() => [String], optional("Only these of the project's `routableEventTypes`."))
  eventTypes?: string[] | null;

  @Field(() => [String], optional('Only incidents in these environments.'))
  environments?: string[] | null;

  @Field(() => [Tier], optional('Only incidents in these attention tiers.'))
  tiers?: Tier[] | null;

  @Field(() => Boolean, optional("Whether its messages carry the incident's summary. A new route's do."))
  includeSummary?: boolean | null;

  @Field(
    () => Int,
    optional(
      'Send only if the incident is still unacknowledged after this long: 1 to 86,400. Null sends at once.',
    ),
  )
  waitSeconds?: number | null;
}

@InputType(doc('A new route. A route without conditions matches every routable event.'))
export class RouteCreateInput extends RouteRules {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc('What the team calls it.'))
  name!: string;

  @Field(() => [ID], doc('The ids of its destinations.'))
  destinations!: string[];

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc('A route to remove.'))
export class RouteDeleteInput extends DryRun {
  @Field(() => ID, doc('Its id.'))
  route!: string;
}

@InputType(doc('Changes to a route. What is omitted is kept, and an empty list matches all.'))
export class RouteUpdateInput extends RouteRules {
  @Field(() => ID, doc('Its id.'))
  route!: string;

  @Field(() => String, optional('What the team calls it.'))
  name?: string | null;

  @Field(() => [ID], optional('The ids of all its destinations.'))
  destinations?: string[] | null;
}

@ObjectType(doc('Events that a destination gets before a change to a route, and not after it.'))
class RouteLoss {
  @Field(() => Destination, doc('The destination.'))
  destination!: Destination;

  @Field(() => [String], doc('Their types.'))
  eventTypes!: string[];

  @Field(() => String, optional('Which events of these types, in words. Null means all.'))
  when!: string | null;
}

@ObjectType(doc('The result of a change to a route.'))
export class RoutePayload extends Payload {
  @Field(() => Route, optional('The route as it now is. Null after a deletion or a dry run.'))
  route?: Route;

  findStops?: () => Promise<object[]>;

  @Field(() => [RouteLoss], doc('What destinations stop getting through this change.'))
  async stops?(@Root() { findStops }: RoutePayload): Promise<object[]> {
    return (await findStops?.()) ?? [];
  }
}
