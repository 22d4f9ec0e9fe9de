import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { refuseIfDeclared } from '../../config/declared.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { ifGiven, InputError, inputError, name, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { checkEventTypes, routeFields, unknownAmong } from './fields.ts';
import { type Loss, lossesBetween } from './losses.ts';
import { blankRoute, isDefault, routeSubject, type RouteWithDestinations, routingOf } from './routing.ts';
import { componentKeys, sampleSpaceOf } from './tester.ts';

const MAX_ROUTES = 200;

const newRoute = routeFields.extend({ name });
const routeChanges = routeFields.extend({ name: ifGiven(name) });
const rehearsal = z.object({ dryRun: z.boolean().nullish() });

export interface RouteChange {
  /** Left out after a deletion or a dry run. */
  route?: RouteWithDestinations;
  /** What destinations got before the change, and do not get after it. */
  findStops: () => Promise<Loss[]>;
}

export async function createRoute({ db }: Services, project: Project, input: unknown): Promise<RouteChange> {
  const route = await changed(db, blankRoute(randomUUID(), project.id), parseInput(newRoute, input));
  if ((await db.route.count({ where: { projectId: project.id } })) >= MAX_ROUTES)
    throw inputError('TOO_MANY', ['project'], `A project has at most ${MAX_ROUTES} routes.`);

  return change(db, null, route, input, async () => {
    const { destinations, ...columns } = route;
    // Ids that the database makes keep routes in the order of their creation.
    const { id } = await db.route.create({
      data: { ...columns, id: undefined, destinations: { connect: destinations } },
    });
    return { ...route, id };
  });
}

export async function updateRoute(
  { db }: Services,
  before: RouteWithDestinations,
  input: unknown,
): Promise<RouteChange> {
  await refuseIfDeclared(db, routeSubject(before));
  const route = await changed(db, before, parseInput(routeChanges, input));
  return change(db, before, route, input, async () => {
    const { destinations, ...columns } = route;
    if (isDefault(route)) await db.route.createMany({ data: columns, skipDuplicates: true });
    await db.route.update({
      where: { id: route.id },
      data: { ...columns, destinations: { set: destinations } },
    });
    return route;
  });
}

export async function deleteRoute(
  { db }: Services,
  route: RouteWithDestinations,
  input: unknown,
): Promise<RouteChange> {
  await refuseIfDeclared(db, routeSubject(route));
  if (isDefault(route))
    throw inputError(
      'NOT_ALLOWED',
      ['route'],
      'The default route stays. To silence it, remove its destinations.',
    );
  return change(
    db,
    route,
    null,
    input,
    async () => void (await db.route.deleteMany({ where: { id: route.id } })),
  );
}

async function change(
  db: Transaction,
  before: RouteWithDestinations | null,
  after: RouteWithDestinations | null,
  input: unknown,
  save: () => Promise<RouteWithDestinations | undefined>,
): Promise<RouteChange> {
  const { projectId } = (before ?? after)!;
  const routing = await routingOf(db, projectId);
  return {
    route: parseInput(rehearsal, input).dryRun ? undefined : await save(),
    findStops: async () => lossesBetween(routing, before, after, await sampleSpaceOf(db, projectId)),
  };
}

/** The route with the changes laid over it, once all that they name is known to exist. */
async function changed(
  db: Transaction,
  route: RouteWithDestinations,
  { destinations, ...changes }: z.infer<typeof routeChanges>,
): Promise<RouteWithDestinations> {
  const { projectId } = route;
  await checkEventTypes(db, projectId, changes.eventTypes, route.eventTypes);
  const keys = [...(await componentKeys(db, projectId)).keys(), ...route.components];
  const unknown = unknownAmong('components', 'component or group', changes.components, keys);
  if (unknown.length > 0) throw new InputError(unknown);

  const own = await db.destination.findMany({ where: { projectId }, select: { id: true } });
  const stranger = destinations?.findIndex((id) => !own.some((destination) => destination.id === id)) ?? -1;
  if (stranger >= 0)
    throw inputError('NOT_FOUND', ['destinations', `${stranger}`], 'This project has no such destination.');

  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return {
    ...route,
    ...Object.fromEntries(given),
    destinations: destinations?.map((id) => ({ id })) ?? route.destinations,
  };
}
