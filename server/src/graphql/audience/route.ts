import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { Payload } from '../payload.ts';

@ObjectType(doc('Sends the events that it matches to its destinations.'))
export class Route {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What the team calls it.'))
  name!: string;

  @Field(() => [Severity], doc('The severities that it matches. Empty matches every event.'))
  severities!: Severity[];
}

@InputType(doc('A new route. A route without conditions matches every routable event.'))
export class RouteCreateInput {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc('What the team calls it.'))
  name!: string;

  @Field(() => [ID], doc('The ids of its destinations.'))
  destinations!: string[];

  @Field(() => [Severity], optional('Only incidents of these severities.'))
  severities?: Severity[] | null;
}

@InputType(doc('One route.'))
export class RouteIdInput {
  @Field(() => ID, doc('Its id.'))
  route!: string;
}

@InputType(doc('Changes to a route. What is omitted is kept.'))
export class RouteUpdateInput extends RouteIdInput {
  @Field(() => String, optional('What the team calls it.'))
  name?: string | null;

  @Field(() => [ID], optional('The ids of all its destinations.'))
  destinations?: string[] | null;

  @Field(() => [Severity], optional('Only incidents of these severities. Empty matches every event.'))
  severities?: Severity[] | null;
}

@ObjectType(doc('The result of a change to a route.'))
export class RoutePayload extends Payload {
  @Field(() => Route, optional('The route as it now is.'))
  route?: Route;
}
