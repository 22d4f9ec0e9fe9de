import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { waitsOfIncident } from '../../audience/routes/waits.ts';
import type { Incident as IncidentRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { Incident } from '../status/incident.ts';
import { Route } from './route.ts';

@ObjectType(doc('A route that is waiting to see whether someone acknowledges an incident.'))
class RouteWait {
  @Field(() => Route, doc('The route.'))
  route!: Route;

  @Field(() => Date, doc('When it sends, unless the incident is acknowledged, resolved or retracted first.'))
  dueAt!: Date;
}

@Resolver(() => Incident)
export class RouteWaitResolver {
  @FieldResolver(() => [RouteWait], doc('The routes that are waiting on it, the soonest first.'))
  async waitingRoutes(@Root() incident: IncidentRow, @Ctx() { services }: Context): Promise<RouteWait[]> {
    return (incident.acknowledgedAt ?? incident.resolvedAt) ? [] : waitsOfIncident(services.db, incident.id);
  }
}
