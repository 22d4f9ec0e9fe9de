import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { createRoute, deleteRoute, updateRoute } from '../../audience/routes/manage.ts';
import {
  findRoute,
  isDefault,
  routesOf,
  type RouteWithDestinations as Row,
} from '../../audience/routes/routing.ts';
import { missingNames } from '../../audience/routes/scope.ts';
import type { Destination as DestinationRow, Project as ProjectRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { Destination } from '../destinations/destination.ts';
import { loadDestinations } from '../destinations/destination-resolver.ts';
import { guard, projectGuard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { Route, RouteCreateInput, RouteDeleteInput, RoutePayload, RouteUpdateInput } from './route.ts';

const routeGuard = guard('route', uuidId, findRoute);

const loadRoutes = loadMany(
  ({ db }, ids: string[]) => routesOf(db, ids),
  (route) => route.projectId,
);
const loadMissing = loadMany(
  async ({ db }, ids: string[]) => (await Promise.all(ids.map((id) => missingNames(db, id)))).flat(),
  ({ route }) => route.projectId,
);

function names(route: Row, destination: DestinationRow): boolean {
  return route.destinations.some(({ id }) => id === destination.id);
}

@Resolver(() => Route)
export class RouteFields {
  @FieldResolver(
    () => Boolean,
    doc("Whether it is the project's one default route, which fires only when no other route tells anybody."),
  )
  isDefault(@Root() route: Row): boolean {
    return isDefault(route);
  }

  @FieldResolver(() => [String], doc('The components, groups and monitors in its scope that do not exist.'))
  async missing(@Root() { id, projectId }: Row, @Ctx() context: Context): Promise<string[]> {
    return (await loadMissing(context, projectId))
      .filter(({ route }) => route.id === id)
      .map(({ name }) => name);
  }

  @FieldResolver(() => [Destination], doc('Where it sends.'))
  async destinations(@Root() route: Row, @Ctx() context: Context): Promise<DestinationRow[]> {
    return (await loadDestinations(context, route.projectId)).filter((destination) =>
      names(route, destination),
    );
  }
}

@Resolver(() => Destination)
export class DestinationRoutes {
  @FieldResolver(() => [Route], doc('The routes that name it.'))
  async routes(@Root() destination: DestinationRow, @Ctx() context: Context): Promise<Row[]> {
    return (await loadRoutes(context, destination.projectId)).filter((route) => names(route, destination));
  }
}

@Resolver(() => Project)
export class RouteResolver {
  @FieldResolver(() => [Route], doc('Its routes, oldest first, and the default route last.'))
  routes(@Root() project: ProjectRow, @Ctx() context: Context): Promise<Row[]> {
    return loadRoutes(context, project.id);
  }

  @PayloadMutation(
    () => RoutePayload,
    'Adds a route. An event goes to each destination once, however many routes match.',
  )
  async routeCreate(
    @Input(() => RouteCreateInput) input: RouteCreateInput,
    @Ctx() context: Context,
  ): Promise<RoutePayload> {
    return createRoute(context.services, await projectGuard.require(context, input.project, 'ADMIN'), input);
  }

  @PayloadMutation(() => RoutePayload, 'Changes a route.')
  async routeUpdate(
    @Input(() => RouteUpdateInput) input: RouteUpdateInput,
    @Ctx() context: Context,
  ): Promise<RoutePayload> {
    return updateRoute(context.services, await routeGuard.require(context, input.route, 'ADMIN'), input);
  }

  @PayloadMutation(
    () => RoutePayload,
    'Removes a route. Destinations that heard of an open incident still get its resolution.',
  )
  async routeDelete(
    @Input(() => RouteDeleteInput) input: RouteDeleteInput,
    @Ctx() context: Context,
  ): Promise<RoutePayload> {
    return deleteRoute(context.services, await routeGuard.require(context, input.route, 'ADMIN'), input);
  }
}
