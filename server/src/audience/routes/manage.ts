import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Project } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import { idempotencyKey, once, stillThere } from '../../platform/idempotency.ts';
import { ifGiven, InputError, inputError, name, parseInput } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { checkEventTypes, routeFields, unknownAmong, waitProblems } from '../routing-fields.ts';
import { type Loss, lossesBetween } from './losses.ts';
import { presentRouting } from './reachable.ts';
import { blankRoute, isDefault, routeSubject, type RouteWithDestinations } from './routing.ts';
import { isAmongMonitors, monitorKeys } from './scope.ts';
import { componentKeys, sampleSpaceOf } from './tester.ts';

const MAX_ROUTES = 200;

const newRoute = routeFields.extend({ name, idempotencyKey });
const routeChanges = routeFields.extend({ name: ifGiven(name) });
const rehearsal = z.object({ dryRun: z.boolean().nullish() });

export interface RouteChange {
  /** Left out after a deletion or a dry run. */
  route?: RouteWithDestinations;
  /** What destinations got before the change, and do not get after it. */
  findStops: () => Promise<Loss[]>;
}

/** The configuration file cannot declare monitors, so its routes may name some that are still to be made. */
interface Allowance {
  futureMonitors?: boolean;
}

export async function createRoute(
  services: Services,
  project: Project,
  input: unknown,
  allowance: Allowance = {},
): Promise<RouteChange> {
  const { db } = services;
  const { idempotencyKey: key, ...given } = parseInput(newRoute, input);
  const route = await changed(db, blankRoute(randomUUID(), project.id), given, allowance);
  if ((await db.route.count({ where: { projectId: project.id } })) >= MAX_ROUTES)
    throw inputError('TOO_MANY', ['project'], `A project has at most ${MAX_ROUTES} routes.`);

  return change(services, null, route, input, async () => {
    const { destinations, ...columns } = route;
    // Ids that the database makes keep routes in the order of their creation.
    const data = { ...columns, id: undefined, destinations: { connect: destinations } };
    const call = { projectId: project.id, action: 'route', key, input: given };
    const made = await db.$transaction((tx) =>
      once(tx, call, () => tx.route.create({ data, select: { id: true } })),
    );
    const { id } = stillThere(await db.route.findUnique({ where: made }));
    return { ...route, id };
  });
}

export async function updateRoute(
  services: Services,
  before: RouteWithDestinations,
  input: unknown,
  allowance: Allowance = {},
): Promise<RouteChange> {
  const { db } = services;
  await refuseIfDeclared(db, routeSubject(before));
  const route = await changed(db, before, parseInput(routeChanges, input), allowance);
  return change(services, before, route, input, async () => {
    const { destinations, ...columns } = route;
    if (isDefault(route)) await db.route.createMany({ data: columns, skipDuplicates: true });
    await db.route.update({
      where: { id: route.id },
      data: { ...columns, destinations: { set: destinations } },
    });
    if (route.waitSeconds !== before.waitSeconds) await enqueue(db, 'fireWaitingRoutes', {});
    return route;
  });
}

export async function deleteRoute(
  services: Services,
  route: RouteWithDestinations,
  input: unknown,
): Promise<RouteChange> {
  const { db } = services;
  await refuseIfDeclared(db, routeSubject(route));
  if (isDefault(route))
    throw inputError(
      'NOT_ALLOWED',
      ['route'],
      'The default route stays. To silence it, remove its destinations.',
    );
  return change(
    services,
    route,
    null,
    input,
    async () => void (await db.route.deleteMany({ where: { id: route.id } })),
  );
}

async function change(
  services: Services,
  before: RouteWithDestinations | null,
  after: RouteWithDestinations | null,
  input: unknown,
  save: () => Promise<RouteWithDestinations | undefined>,
): Promise<RouteChange> {
  const { projectId } = (before ?? after)!;
  const { db } = services;
  // A change outlasts a destination's passing trouble.
  const routing = { ...(await presentRouting(services, db, projectId)), failing: undefined };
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
  { futureMonitors }: Allowance,
): Promise<RouteWithDestinations> {
  const { projectId } = route;
  await checkEventTypes(db, projectId, changes.eventTypes, route.eventTypes);
  const keys = [...(await componentKeys(db, projectId)).keys(), ...route.components];
  const monitors = [...(await monitorKeys(db, projectId)), ...route.monitors];
  const allowed = changes.monitors?.filter((name) => futureMonitors || isAmongMonitors(monitors, name)) ?? [];
  const unknown = [
    ...unknownAmong('components', 'component or group', changes.components, keys),
    ...unknownAmong('monitors', 'monitor', changes.monitors, [...monitors, ...allowed]),
  ];
  if (unknown.length > 0) throw new InputError(unknown);

  const own = await db.destination.findMany({ where: { projectId, deleted: false }, select: { id: true } });
  const stranger = destinations?.findIndex((id) => !own.some((destination) => destination.id === id)) ?? -1;
  if (stranger >= 0)
    throw inputError('NOT_FOUND', ['destinations', `${stranger}`], 'This project has no such destination.');

  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const result = {
    ...route,
    ...Object.fromEntries(given),
    destinations: destinations?.map((id) => ({ id })) ?? route.destinations,
  };
  const problems = waitProblems(result, isDefault(result));
  if (problems.length > 0) throw new InputError(problems);
  return result;
}
