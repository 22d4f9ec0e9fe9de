import { pagerDutyStandIn } from '../../support/stand-ins.ts';
import { project, type TestWorld } from '../../support/world.ts';

export const routesOf = async (world: TestWorld) =>
  (
    await world.gql(
      `{ project(slug: "${project}") { routes { id name isDefault components monitors missing eventTypes destinations { id } } } }`,
    )
  ).project.routes;

export async function onDefaultRoute(world: TestWorld, rules: object = {}) {
  const hook = await world.webhook();
  await world.mutate('routeDelete', { route: hook.route });
  await world.mutate('routeUpdate', {
    route: (await routesOf(world)).at(-1).id,
    destinations: [hook.id],
    ...rules,
  });
  return hook;
}

/** A PagerDuty destination on a route of its own. */
export async function addPager(world: TestWorld, rules: object = {}, name = 'Pager') {
  const receiver = await world.receiver(pagerDutyStandIn(name));
  const pagerDuty = { routingKey: name, eventsUrl: receiver.url('/v2/enqueue') };
  const { destination } = await world.mutate(
    'destinationCreate',
    { project, name, pagerDuty },
    'destination { id }',
  );
  await world.mutate('routeCreate', { project, name: 'Paging', destinations: [destination.id], ...rules });
  const actions = () => receiver.accepted.map(({ json }) => json.event_action).join(' ');
  return Object.assign(receiver, { id: destination.id as string, actions });
}
