import { expect, test } from 'vitest';
import { applyConfig } from '../../src/config/apply.ts';
import { addPager, onDefaultRoute, routesOf } from '../audience/routes/support.ts';
import { load } from '../config/files.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';

async function dependents(world: TestWorld, kind: string, key: string) {
  const query = `query ($key: String!) { project(slug: "${project}") { dependents(kind: ${kind}, key: $key) { name consequence blocks } } }`;
  const found = (await world.gql(query, { key })).project.dependents;
  return found.map(({ name, consequence, blocks }) => `${blocks ? '! ' : ''}${name}: ${consequence}`);
}

const onApi = { components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] };

test('deleting a component names what depends on it, and never widens a route', async () => {
  const world = await testWorld();
  const rest = await onDefaultRoute(world, { components: ['api'] });
  const only = await world.webhook(undefined, { name: 'Only', components: ['api'] });
  await world.webhook(undefined, { name: 'Both', components: ['api', 'web'] });
  await world.mutate('monitorCreate', { project, key: 'ping', name: 'Ping', component: 'api' });
  await world.mutate('componentSetNotifications', {
    project,
    component: 'api',
    extraAddress: 'copy@example.com',
  });
  await world.subscribe({ email: 'reader@example.com', components: ['api'] }, 'other@example.com');
  await world.settled((await world.open(onApi)).event);

  expect((await dependents(world, 'COMPONENT', 'api')).sort()).toEqual([
    expect.stringMatching(/^1 subscriber following it/),
    expect.stringMatching(/^Extra address copy@example.com/),
    expect.stringMatching(/^Monitor "Ping"/),
    expect.stringMatching(/^Open incident #1, "Checkout fails"/),
    'Route "Both": It keeps the rest of its scope.',
    expect.stringMatching(/^Route "Default": It goes on naming this/),
    'Route "Only": It covers nothing else, so it is deleted too.',
  ]);
  expect(await dependents(world, 'COMPONENT', 'db')).toEqual([]);

  await world.mutate('componentDelete', { project, component: 'api' });
  expect(await routesOf(world)).toMatchObject([
    { name: 'Both', components: ['web'], missing: [] },
    { name: 'Default', components: ['api'], missing: ['api'] },
  ]);
  await world.settled(
    (await world.open({ components: [{ component: 'db', status: 'MAJOR_OUTAGE' }] })).event,
  );
  expect([only.accepted.length, rest.accepted.length]).toEqual([1, 0]);
});

test('a route names only monitors that exist, and loses a deleted monitor or group', async () => {
  const world = await testWorld({ worker: false });
  await world.mutate('monitorCreate', { project, key: 'ping', name: 'Ping' });
  await world.mutate('componentGroupCreate', { project, key: 'core', name: 'Core' });
  await world.mutate('componentUpdate', { project, component: 'api', group: 'core' });
  const { route } = await world.webhook(undefined, { monitors: ['PING'], components: ['core'] });
  expect(
    (await world.attempt('routeUpdate', { route, monitors: ['ping', 'pong'] })).userErrors,
  ).toMatchObject([{ field: ['monitors', '1'], message: expect.stringContaining('no monitor "pong"') }]);
  await world.mutate('monitorReport', { project, monitor: 'ping', outcome: 'FAILING' });

  expect(await dependents(world, 'MONITOR', 'ping')).toEqual([
    'Route "All": It keeps the rest of its scope.',
    expect.stringMatching(/^Open incident #1.*by hand/),
  ]);
  await world.mutate('monitorDelete', { project, monitor: 'ping' });
  expect((await routesOf(world))[0]).toMatchObject({ monitors: [], components: ['core'] });

  expect(await dependents(world, 'COMPONENT_GROUP', 'core')).toEqual([
    'Route "All": It covers nothing else, so it is deleted too.',
    'Component "API": It stays, in no group.',
  ]);
  await world.mutate('componentGroupDelete', { project, group: 'core' });
  expect(await routesOf(world)).toMatchObject([{ isDefault: true }]);
});

test('destinations, alert sources and event types name their dependents, within the project alone', async () => {
  const world = await testWorld();
  await world.mutate('customEventTypeDeclare', { project, type: 'deployed' });
  const source = { project, name: 'Dashboards', kind: 'GRAFANA' };
  const { alertSource } = await world.mutate('alertSourceCreate', source, 'alertSource { id }');
  await world.webhook(undefined, { sources: ['Grafana'], eventTypes: ['deployed'] });
  const pager = await addPager(world);
  await world.settled((await world.open()).event);

  expect(await dependents(world, 'DESTINATION', pager.id)).toEqual([
    'Route "Paging": It will have no destination left.',
    'Open incident #1, "Checkout fails": Its alert is still resolved when the incident is.',
  ]);
  expect(await dependents(world, 'ALERT_SOURCE', alertSource.id)).toEqual([
    expect.stringMatching(/^Route "All"/),
  ]);
  expect(await dependents(world, 'CUSTOM_EVENT_TYPE', 'deployed')).toEqual([
    '! Route "All": Take the type out of it first.',
  ]);
  expect(await dependents(world, 'DESTINATION', 'no id')).toEqual([]);

  await world.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  const elsewhere = `{ project(slug: "blog") { dependents(kind: DESTINATION, key: "${pager.id}") { name } } }`;
  expect((await world.gql(elsewhere)).project.dependents).toEqual([]);
});

test('no destination takes the name of another, but those that share one keep working', async () => {
  const world = await testWorld({ worker: false });
  const [first, second] = [await world.webhook(), await world.webhook()];
  const taken = [{ code: 'TAKEN', field: ['name'] }];
  const create = (name: string) =>
    world.attempt('destinationCreate', { project, name, webhook: { url: first.url() } });

  expect((await create(' hook')).userErrors).toMatchObject(taken);
  expect(
    (await Promise.all([create('Twin'), create('Twin')])).flatMap((one) => one.userErrors),
  ).toMatchObject(taken);
  const rename = { destination: second.id, name: 'Hook', timeoutSeconds: 5 };
  expect((await world.attempt('destinationUpdate', rename)).userErrors).toMatchObject(taken);
  expect(await world.services.db.destination.count({ where: { name: 'Hook' } })).toBe(1);

  await world.services.db.destination.update({ where: { id: second.id }, data: { name: 'Hook' } });
  expect((await world.attempt('destinationUpdate', rename)).userErrors).toEqual([]);
});

test("the file may name a monitor that is still to be made, and pass a destination's name on, but not share it", async () => {
  const world = await testWorld({ worker: false });
  await world.webhook();
  const apply = async (key: string, name: string) =>
    applyConfig(
      world.services,
      await load(`[projects.shop]
destinations.${key} = { name = "${name}", emailList.addresses = ["ops@example.com"] }
routes.pings = { monitors = ["ping"], destinations = ["${key}"] }`),
    );
  const declared = async () => (await routesOf(world)).find(({ name }) => name === 'pings');

  await apply('old', 'Ops');
  await apply('new', 'Ops');
  await expect(apply('new', 'Hook')).rejects.toThrow(
    /destinations\.new\.name: Another destination is called "Hook"/,
  );

  expect(await declared()).toMatchObject({ missing: ['ping'] });
  await world.mutate('monitorCreate', { project, key: 'ping', name: 'Ping' });
  expect(await declared()).toMatchObject({ missing: [] });
  await world.mutate('monitorDelete', { project, monitor: 'ping' });
  expect(await declared()).toMatchObject({ monitors: ['ping'], missing: ['ping'] });
});
