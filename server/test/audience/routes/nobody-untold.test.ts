import { expect, test } from 'vitest';
import { fallBackToDefault } from '../../../src/audience/routes/fall-back.ts';
import { project, testWorld, type TestWorld } from '../../support/world.ts';
import { addPager, onDefaultRoute } from './support.ts';

const critical = { severities: ['CRITICAL'] };

const ask = async (world: TestWorld, fields: string) =>
  (await world.gql(`{ project(slug: "${project}") { ${fields} } }`)).project;

test('the default route fires when the route that matches tells nobody', async () => {
  const world = await testWorld();
  const chat = await onDefaultRoute(world, { eventTypes: [] });
  const pager = await addPager(world, critical);
  const openCritical = async () => world.settled((await world.open({ severity: 'CRITICAL' })).event);

  await openCritical();
  expect([pager.actions(), chat.types()]).toEqual(['trigger', []]);

  const outage = { project, component: 'api', status: 'MAJOR_OUTAGE' };
  await world.settled((await world.mutate('componentSetStatus', outage, 'event { id }')).event.id);
  expect(chat.types()).toEqual(['component.changed']);
  const { routeTest } = await ask(
    world,
    'routeTest(event: { type: "component.changed", severity: CRITICAL }) { routes { fires why } }',
  );
  expect(routeTest.routes).toEqual([
    { fires: false, why: 'It matches, but none of its destinations gets this event.' },
    { fires: true, why: 'No other route tells anybody.' },
  ]);

  await world.mutate('destinationUpdate', { destination: pager.id, enabled: false });
  await openCritical();
  expect([pager.actions(), chat.types()]).toEqual(['trigger', ['component.changed', 'incident.opened']]);
});

test('a destination that is gone, and a list that no mail reaches, tell nobody', async () => {
  const world = await testWorld();
  const chat = await onDefaultRoute(world);
  await world.webhook(() => 410, critical);
  await world.settled((await world.open({ severity: 'CRITICAL' })).event);

  const list = { project, name: 'Ops', emailList: { addresses: ['ops@example.com'] } };
  const { destination } = await world.mutate('destinationCreate', list, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'Mail', destinations: [destination.id] });
  await world.mutate('mailSetupUpdate', { project, choice: 'NONE' });
  await world.settled((await world.open({ severity: 'CRITICAL' })).event);

  expect(chat.types()).toEqual(['incident.opened']);
  expect((await ask(world, 'destinations { idle }')).destinations).toEqual([
    { idle: null },
    { idle: 'The other side says that it no longer exists.' },
    { idle: 'E-mail is off for this project.' },
  ]);
});

test('the default route fires while a pager is failing, also for the event that showed it', async () => {
  const world = await testWorld();
  const { services } = world;
  const chat = await onDefaultRoute(world);
  const pager = await addPager(world, critical);
  const setKey = (routingKey: string) =>
    world.mutate('destinationUpdate', { destination: pager.id, pagerDuty: { routingKey } });
  await setKey('wrong');

  const first = await world.open({ severity: 'CRITICAL' });
  await expect.poll(() => services.db.lane.count({ where: { pausedAt: { not: null } } })).toBe(1);
  await fallBackToDefault(services);
  expect(await world.progress(first.event)).toMatchObject({ total: 1 });
  await services.pool.query(`UPDATE "Delivery" SET "queuedAt" = now() - interval '31 s'`);
  await Promise.all([fallBackToDefault(services), fallBackToDefault(services)]);
  await expect.poll(() => chat.types()).toEqual(['incident.opened']);
  expect(await services.db.leftOutDestination.count()).toBe(0);

  await world.open({ severity: 'CRITICAL' });
  await expect.poll(() => chat.types()).toHaveLength(2);
  const { routeTest } = await ask(
    world,
    'routeTest(event: { type: "incident.opened", severity: CRITICAL }) { routes { why } destinations { why } }',
  );
  expect(routeTest.routes[0].why).toBe('It matches, but every destination that gets this event is failing.');
  expect(routeTest.destinations[1].why).toBe('Matched by "Paging". But it is failing at the moment.');

  await setKey('Pager');
  await expect.poll(() => pager.actions()).toBe('trigger trigger');
  await world.settled((await world.resolve(first.incident)).event);
  await world.settled((await world.open({ severity: 'CRITICAL' })).event);
  expect(pager.actions()).toBe('trigger trigger resolve trigger');
  expect(chat.types()).toEqual(['incident.opened', 'incident.opened', 'incident.resolved']);
});

test('a receiver that refuses or is down leaves its events to the default route, and a throttled one does not', async () => {
  const world = await testWorld();
  const { services } = world;
  const chat = await onDefaultRoute(world);
  await world.webhook(() => 400, critical);
  await world.webhook(() => 503, { severities: ['MAJOR'] });
  await world.webhook(() => ({ status: 429, headers: { 'retry-after': '50' } }), { severities: ['MINOR'] });
  for (const severity of ['CRITICAL', 'MAJOR', 'MINOR'])
    await world.tried((await world.open({ severity, title: severity })).event);
  await expect.poll(() => services.db.lane.count({ where: { failure: { not: null } } })).toBe(3);

  await services.pool.query(`UPDATE "Delivery" SET "queuedAt" = now() - interval '31 s'`);
  await fallBackToDefault(services);
  expect(await services.db.leftOutDestination.count({ where: { destinationId: chat.id } })).toBe(1);
  await expect
    .poll(() => chat.accepted.map(({ json }) => json.data.incident.title).sort())
    .toEqual(['CRITICAL', 'MAJOR']);
});

test('a warning and the preview say which critical incidents would reach no destination', async () => {
  const world = await testWorld({ worker: false });
  const warning = async () =>
    (await world.warnings()).find(({ code }) => code === 'CRITICAL_UNROUTED')?.message;
  const previewWarns = async (component: string, severity = 'CRITICAL') => {
    const components = [{ component, status: 'MAJOR_OUTAGE' }];
    const input = { incidentOpen: { project, title: 'Down', body: 'Looking.', severity, components } };
    const query = `query ($input: AudiencePreviewInput!) { audiencePreview(input: $input) { events { criticalUnrouted } } }`;
    return (await world.gql(query, { input })).audiencePreview.events[0].criticalUnrouted;
  };
  expect(await warning()).toBeUndefined();

  const hook = await world.webhook(undefined, { components: ['api'] });
  await world.mutate('monitorCreate', { project, key: 'ping', name: 'Ping', severity: 'CRITICAL' });
  expect(await warning()).toBe(
    'A critical incident about WEB, DB, or the monitor Ping would reach no destination.',
  );
  expect([await previewWarns('api'), await previewWarns('web'), await previewWarns('web', 'MAJOR')]).toEqual([
    false,
    true,
    false,
  ]);

  await world.mutate('routeUpdate', { route: hook.route, components: [], environments: ['production'] });
  expect(await warning()).toBe(
    'A critical incident would reach no destination, unless its environment is production.',
  );
  await world.mutate('routeUpdate', { route: hook.route, environments: [] });
  expect(await warning()).toBeUndefined();
  await world.mutate('destinationUpdate', { destination: hook.id, enabled: false });
  expect(await warning()).toBe('A critical incident would reach no destination.');
});
