import { client } from '../../api/client.ts';
import { mutate } from '../../api/mutate.ts';
import { RouteCreate, RoutesQuery, RouteUpdate } from './operations.ts';

const name = 'Every event';

/** Puts a destination on the route without conditions, which is made when it is first needed. */
export async function routeEveryEvent(slug: string, destination: string): Promise<void> {
  const { data } = await client.query({ query: RoutesQuery, variables: { slug }, fetchPolicy: 'no-cache' });
  const route = data?.project?.routes.find((route) => route.name === name && route.severities.length === 0);
  const destinations = [...(route?.destinations.map(({ id }) => id) ?? []), destination];
  await (route
    ? mutate(RouteUpdate, { route: route.id, destinations })
    : mutate(RouteCreate, { project: slug, name, destinations }));
}
