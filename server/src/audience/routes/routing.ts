import type { Destination, Prisma, Route } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';

export type RouteWithDestinations = Route & {
  destinations: { id: string }[];
  /** Its wait has run out for the incident in question. */
  hasWaited?: boolean;
};

/** All that decides where a project's events go. */
export interface Routing {
  routes: RouteWithDestinations[];
  destinations: Destination[];
  /** By destination id: why no message can get to it now. */
  unreachable?: Map<string, string>;
  /** The ids of those whose messages wait or fail at the moment. They get their events, but do not count as told. */
  failing?: Set<string>;
}

const withDestinations = { destinations: { select: { id: true } } } satisfies Prisma.RouteInclude;

/** The default route has its project's id, so there can be only one. */
export function isDefault({ id, projectId }: Pick<Route, 'id' | 'projectId'>): boolean {
  return id === projectId;
}

/** The routing for an incident that nobody ever acknowledges. */
export function afterAllWaits(routing: Routing): Routing {
  return { ...routing, routes: routing.routes.map((route) => ({ ...route, hasWaited: true })) };
}

/** What a declaration knows a route by: its id alone could be its project's. */
export function routeSubject({ id }: { id: string }): string {
  return `${id} route`;
}

export function blankRoute(id: string, projectId: string): RouteWithDestinations {
  return {
    id,
    projectId,
    name: '',
    components: [],
    monitors: [],
    sources: [],
    severities: [],
    eventTypes: [],
    environments: [],
    tiers: [],
    includeSummary: true,
    waitSeconds: null,
    destinations: [],
  };
}

/** The default route until it is first changed. */
export function firstDefaultRoute(projectId: string): RouteWithDestinations {
  return {
    ...blankRoute(projectId, projectId),
    name: 'Default',
    eventTypes: ['incident.opened', 'incident.resolved'],
  };
}

/** Oldest first, and the default routes last. */
export async function routesOf(db: Transaction, projectIds: string[]): Promise<RouteWithDestinations[]> {
  const stored = await db.route.findMany({
    where: { projectId: { in: projectIds } },
    include: withDestinations,
    orderBy: { id: 'asc' },
  });
  const defaults = projectIds.map((id) => stored.find((route) => route.id === id) ?? firstDefaultRoute(id));
  return [...stored.filter((route) => !isDefault(route)), ...defaults];
}

export async function findRoute(db: Transaction, id: string): Promise<RouteWithDestinations | null> {
  const stored = await db.route.findUnique({ where: { id }, include: withDestinations });
  return stored ?? ((await db.project.count({ where: { id } })) > 0 ? firstDefaultRoute(id) : null);
}

export async function routingOf(db: Transaction, projectId: string): Promise<Routing> {
  return {
    routes: await routesOf(db, [projectId]),
    destinations: await db.destination.findMany({
      where: { projectId, deleted: false },
      orderBy: { createdAt: 'asc' },
    }),
  };
}
