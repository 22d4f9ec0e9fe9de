import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { createRoute, deleteRoute, updateRoute } from '../../audience/routes/manage.ts';
import type {
  Destination as DestinationRow,
  Project as ProjectRow,
  Route as Row,
} from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { guard, projectGuard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { Destination } from './destination.ts';
import { Route, RouteCreateInput, RouteIdInput, RoutePayload, RouteUpdateInput } from './route.ts';

const routeGuard = guard('route', uuidId, (db, id) => db.route.findUnique({ where: { id } }));

const loadOfProject = loadMany(
  ({ db }, ids: string[]) => db.route.findMany({ where: { projectId: { in: ids } }, orderBy: { id: 'asc' } }),
  (route) => route.projectId,
);
const loadWithDestinations = loadOne(
  ({ db }, ids: string[]) =>
    db.route.findMany({ where: { id: { in: ids } }, include: { destinations: true } }),
  (route) => route.id,
);

@Resolver(() => Route)
export class RouteFields {
  @FieldResolver(() => [Destination], doc('Where it sends.'))
  async destinations(@Root() route: Row, @Ctx() context: Context): Promise<DestinationRow[]> {
    return (await loadWithDestinations(context, route.id))?.destinations ?? [];
  }
}

@Resolver(() => Project)
export class RouteResolver {
  @FieldResolver(() => [Route], doc('Its routes, oldest first.'))
  routes(@Root() project: ProjectRow, @Ctx() context: Context): Promise<Row[]> {
    return loadOfProject(context, project.id);
  }

  @PayloadMutation(
    () => RoutePayload,
    'Adds a route. An event goes to each destination once, however many routes match.',
  )
  async routeCreate(
    @Input(() => RouteCreateInput) input: RouteCreateInput,
    @Ctx() context: Context,
  ): Promise<RoutePayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { route: await createRoute(context.services, project, input) };
  }

  @PayloadMutation(() => RoutePayload, 'Changes a route.')
  async routeUpdate(
    @Input(() => RouteUpdateInput) input: RouteUpdateInput,
    @Ctx() context: Context,
  ): Promise<RoutePayload> {
    const route = await routeGuard.require(context, input.route, 'ADMIN');
    return { route: await updateRoute(context.services, route, input) };
  }

  @PayloadMutation(
    () => Payload,
    'Removes a route. Destinations that heard of an open incident still get its resolution.',
  )
  async routeDelete(@Input(() => RouteIdInput) input: RouteIdInput, @Ctx() context: Context): Promise<void> {
    await deleteRoute(context.services, await routeGuard.require(context, input.route, 'ADMIN'));
  }
}
