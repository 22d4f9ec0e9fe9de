import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { matchesEverything } from './choices.ts';
import { RouteCreate, RouteUpdate, type Routing } from './operations.ts';

const NEW_ROUTE = 'new';
const NAME = 'Every event';

/** Every event, unless a new route for that would silence a default route that is in use. */
export function usualFirstRoute({ routes }: Routing): string {
  const everything = routes.find((route) => !route.isDefault && !route.declared && matchesEverything(route));
  const fallback = routes.find((route) => route.isDefault && route.destinations.length > 0);
  if (everything) return everything.id;
  if (!fallback) return NEW_ROUTE;
  return fallback.declared ? '' : fallback.id;
}

/** Chooses the route of a new destination. */
export function FirstRouteInput({ routing, ...props }: { routing: Routing } & NativeSelectProps): ReactNode {
  const existing = routing.routes
    .filter(({ declared }) => !declared)
    .map(({ id, name }) => ({ value: id, label: name }));
  const fresh =
    usualFirstRoute(routing) === NEW_ROUTE ? [{ value: NEW_ROUTE, label: `${NAME} (a new route)` }] : [];
  return (
    <NativeSelect
      label="Route"
      description="It gets the events of the routes that it is on."
      data={[...fresh, ...existing, { value: '', label: 'None yet' }]}
      {...props}
    />
  );
}

export async function addToRoute(
  slug: string,
  { routes }: Routing,
  chosen: string,
  destination: string,
): Promise<void> {
  const route = routes.find(({ id }) => id === chosen);
  const destinations = [...(route?.destinations.map(({ id }) => id) ?? []), destination];
  if (route) await mutate(RouteUpdate, { route: route.id, destinations });
  if (chosen === NEW_ROUTE) await mutate(RouteCreate, { project: slug, name: NAME, destinations });
}
