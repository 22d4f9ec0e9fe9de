// What a waiting route sends once its wait has run out. `waits.ts` keeps the clocks.
import type { Event } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { switchedOffFor } from '../switches.ts';
import {
  decide,
  type DestinationVerdict,
  OPENED,
  openingOf,
  type RoutingDecision,
  untold,
} from './decide.ts';
import { type Facts, waitInWords } from './matching.ts';
import { isDefault, type RouteWithDestinations, type Routing } from './routing.ts';

/**
 * The routes that have just run out take the event as the incident's opening, for the destinations that are not
 * `alerted` yet. If they can tell nobody, the default route steps in.
 */
export async function decideOnUnanswered(
  tx: Transaction,
  event: Event,
  routing: Routing,
  facts: Facts,
  alerted: Set<string>,
): Promise<RoutingDecision> {
  const waits = await tx.routeWait.findMany({
    where: { incidentId: event.threadId, firedAs: event.sequence },
  });
  const due = routing.routes.filter(({ id }) => waits.some(({ routeId }) => routeId === id));
  const routes = [
    ...due.map((route) => ({ ...route, waitSeconds: null })),
    ...routing.routes.filter(isDefault),
  ];
  const switchedOff = await switchedOffFor(tx, event.projectId, OPENED);
  const decision = decide(
    { ...routing, routes },
    openingOf(facts),
    untold({ muted: event.muted, switchedOff, openingsOff: [] }),
  );

  const destinations = decision.destinations.map((verdict): DestinationVerdict => {
    const { destination, why, gets, misses } = verdict;
    const names = (route: RouteWithDestinations): boolean =>
      route.destinations.some(({ id }) => id === destination.id);
    if (alerted.has(destination.id))
      return { destination, why: 'It had been told of the incident already.', gets: null };
    if (!routes.some(names))
      return { destination, why: 'It is on no route whose wait ran out then.', gets: null };
    if (!gets)
      return { ...verdict, misses: misses && { ...misses, gets: { ...misses.gets!, asOpening: true } } };
    const waited = due.find(names)?.waitSeconds;
    const after = waited ? ` Nobody had acknowledged the incident after ${waitInWords(waited)}.` : '';
    return { destination, why: why + after, gets: { ...gets, asOpening: true } };
  });
  return { routes: decision.routes, destinations };
}

/** A route whose wait ran out before the event goes on like any other, but only for destinations that have `heard`. */
export async function withWaitsOver(
  tx: Transaction,
  event: Event,
  routes: RouteWithDestinations[],
  heard: Map<string, unknown>,
): Promise<RouteWithDestinations[]> {
  if (heard.size === 0 || !routes.some(({ waitSeconds }) => waitSeconds)) return routes;
  const over = await tx.routeWait.findMany({
    where: { incidentId: event.threadId, firedAs: { lt: event.sequence } },
  });
  return routes.map((route) =>
    route.waitSeconds && over.some(({ routeId }) => routeId === route.id)
      ? { ...route, hasWaited: true, destinations: route.destinations.filter(({ id }) => heard.has(id)) }
      : route,
  );
}
