import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { RouteRowFragment } from '../../generated/graphql.ts';
import { matchesEverything } from './choices.ts';
import { RouteCreate, RouteUpdate, type Routing } from './operations.ts';

const EVERY_EVENT = 'Every event';
const CRITICAL = 'Critical incidents';
/** The routes that the form can make. Each is chosen by its name. */
const NEW_ROUTES = [EVERY_EVENT, CRITICAL];

/**
 * For a pager, which wakes someone, critical incidents. For the rest every event, unless a new route
 * for that would silence a default route that is in use.
 */
export function usualFirstRoute({ routes }: Routing, isPager: boolean): string {
  const editable = routes.filter((route) => !route.isDefault && !route.declared && !route.waitSeconds);
  if (isPager) return editable.find(takesCriticalIncidents)?.id ?? CRITICAL;

  const everything = editable.find(matchesEverything);
  const fallback = routes.find((route) => route.isDefault && route.destinations.length > 0);
  if (everything) return everything.id;
  if (!fallback) return EVERY_EVENT;
  return fallback.declared ? '' : fallback.id;
}

function takesCriticalIncidents(route: RouteRowFragment): boolean {
  const takesOpenings = route.eventTypes.length === 0 || route.eventTypes.includes('incident.opened');
  return (
    route.severities.join() === 'CRITICAL' &&
    takesOpenings &&
    matchesEverything({ ...route, severities: [], eventTypes: [] })
  );
}

/** The default route's destinations, which a new route for critical incidents would take those from. */
function displaced({ routes }: Routing): RouteRowFragment['destinations'] {
  return routes.find(({ isDefault }) => isDefault)?.destinations ?? [];
}

type Props = { routing: Routing; isPager: boolean } & NativeSelectProps;

/** Chooses the route of a new destination. */
export function FirstRouteInput({ routing, isPager, ...props }: Props): ReactNode {
  const existing = routing.routes
    .filter(({ declared }) => !declared)
    .map(({ id, name }) => ({ value: id, label: name }));
  const usual = usualFirstRoute(routing, isPager);
  const fresh = NEW_ROUTES.includes(usual) ? [{ value: usual, label: `${usual} (a new route)` }] : [];
  const others = props.value === CRITICAL ? displaced(routing).map(({ name }) => name) : [];
  return (
    <NativeSelect
      label="Route"
      description={
        others.length > 0
          ? `The default route’s destinations join it, and so still hear of critical incidents: ${others.join(', ')}.`
          : 'It gets the events of the routes that it is on.'
      }
      data={[...fresh, ...existing, { value: '', label: 'None yet' }]}
      {...props}
    />
  );
}

export async function addToRoute(
  project: string,
  routing: Routing,
  chosen: string,
  destination: string,
): Promise<void> {
  const route = routing.routes.find(({ id }) => id === chosen);
  const beside = (others: { id: string }[]): string[] => [...others.map(({ id }) => id), destination];
  if (route) await mutate(RouteUpdate, { route: route.id, destinations: beside(route.destinations) });
  if (chosen === EVERY_EVENT)
    await mutate(RouteCreate, { project, name: chosen, destinations: [destination] });
  if (chosen === CRITICAL) {
    await mutate(RouteCreate, {
      project,
      name: chosen,
      severities: ['CRITICAL'],
      eventTypes: ['incident.opened', 'incident.resolved'],
      destinations: beside(displaced(routing)),
    });
  }
}
