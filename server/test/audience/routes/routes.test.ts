import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { routed } from '../../../src/audience/routes/audience.ts';
import { takesDigestTier } from '../../../src/audience/routes/tester.ts';
import { project, testWorld, type TestWorld } from '../../support/world.ts';
import { onDefaultRoute, routesOf } from './support.ts';

const OPENED = 'incident.opened';
const RESOLVED = 'incident.resolved';

const leftOut = async (world: TestWorld, id: string) =>
  (
    await world.gql(`query ($id: ID!) { event(id: $id) { destinationsLeftOut { destinationId why } } }`, {
      id,
    })
  ).event.destinationsLeftOut;

test('a project has one default route, which cannot be deleted and takes only what no other route does', async () => {
  const world = await testWorld();
  const [first, ...others] = await routesOf(world);
  expect([first, others]).toMatchObject([{ isDefault: true, eventTypes: [OPENED, RESOLVED] }, []]);
  expect((await world.attempt('routeDelete', { route: first.id })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);

  const rest = await onDefaultRoute(world);
  const pager = await world.webhook(undefined, { severities: ['CRITICAL'], eventTypes: [OPENED, RESOLVED] });
  for (const severity of ['CRITICAL', 'MAJOR']) {
    const { incident } = await world.open({ severity });
    await world.update(incident);
    await world.settled((await world.resolve(incident)).event);
  }
  const told = (hook: typeof rest) =>
    hook.accepted.map(({ json }) => [json.type, json.data.incident.severity]);
  expect(told(pager)).toEqual([
    [OPENED, 'critical'],
    [RESOLVED, 'critical'],
  ]);
  expect(told(rest)).toEqual([
    [OPENED, 'major'],
    [RESOLVED, 'major'],
  ]);
  expect((await routesOf(world)).map(({ isDefault }) => isDefault)).toEqual([false, true]);
});

test('an escalation is an opening, and its end is owed unless the route or the filter left resolutions out', async () => {
  const world = await testWorld();
  const critical = { severities: ['CRITICAL'] };
  const owed = await world.webhook(undefined, { ...critical, eventTypes: [OPENED, RESOLVED] });
  const orphan = await world.webhook(undefined, critical);
  const openingsOnly = await world.webhook(undefined, { ...critical, eventTypes: [OPENED] });
  const filtered = await world.webhook(undefined, critical);
  await world.mutate('destinationUpdate', { destination: filtered.id, eventTypes: [OPENED] });

  const { incident, event } = await world.open();
  await world.update(incident, { severity: 'CRITICAL' });
  await world.settled((await world.update(incident)).event);
  await world.mutate('routeDelete', { route: orphan.route });
  await world.update(incident, { severity: 'MINOR' });
  await world.settled((await world.resolve(incident)).event);

  // Reopened below their severity, it is none of their business.
  await world.update(incident, { status: 'INVESTIGATING' });
  await world.settled((await world.resolve(incident)).event);

  expect(owed.types()).toEqual([OPENED, RESOLVED]);
  expect(orphan.types()).toEqual([OPENED, 'incident.updated', RESOLVED]);
  expect(openingsOnly.types()).toEqual([OPENED]);
  expect(filtered.types()).toEqual([OPENED]);
  expect(await leftOut(world, event)).toContainEqual({
    destinationId: orphan.id,
    why: '"All": It needs the severity critical, and the event has major.',
  });
});

test('scope, environment, tier and public updates are read from real incidents', async () => {
  const world = await testWorld();
  await world.mutate('componentGroupCreate', { project, key: 'platform', name: 'Platform' });
  await world.mutate('componentUpdate', { project, component: 'api', group: 'platform' });
  const group = await world.webhook(undefined, {
    components: ['platform'],
    eventTypes: ['incident.updated'],
  });
  const quiet = await world.webhook(undefined, {
    sources: ['deploys'],
    environments: ['staging'],
    tiers: ['DIGEST'],
  });

  const { incident } = await world.open({ components: [{ component: 'api', status: 'PARTIAL_OUTAGE' }] });
  await world.update(incident, { status: 'IDENTIFIED' });
  await world.update(incident);
  await world.settled((await world.update(incident)).event);
  const components = [{ component: 'web', status: 'PARTIAL_OUTAGE' }];
  await world.settled(
    (await world.open({ components, source: 'deploys', environment: 'staging', tier: 'DIGEST' })).event,
  );

  expect(group.types()).toEqual(['incident.status_changed', 'incident.updated', 'incident.updated']);
  expect(quiet.types()).toEqual([OPENED]);
});

test('a route can leave the summary out, and a retry keeps to that after the route has changed', async () => {
  const world = await testWorld();
  const [full, brief] = [await world.webhook(), await world.webhook(undefined, { includeSummary: false })];
  brief.replyNext(500);
  const { event } = await world.open({ summary: 'The ledger is locked.' });
  await world.tried(event, 2);
  await world.mutate('routeUpdate', { route: brief.route, includeSummary: true });
  await world.skipWaits();
  await world.settled(event);

  expect(full.requests[0].json.data.incident.summary).toBe('The ledger is locked.');
  expect(brief.requests.map(({ body }) => body.includes('ledger'))).toEqual([false, false]);
});

test('the tester, a dry run and a preview explain themselves and change nothing', async () => {
  const world = await testWorld();
  const rest = await onDefaultRoute(world);
  const hook = await world.webhook(undefined, { components: ['api'], tiers: ['INTERRUPT'] });
  const tryOut = async (event: object) => {
    const fields = 'routes { fires why } destinations { told why } userErrors { field message }';
    const query = `query ($event: RouteTestInput!) { project(slug: "${project}") { routeTest(event: $event) { ${fields} } } }`;
    return (await world.gql(query, { event })).project.routeTest;
  };
  expect(await tryOut({ type: OPENED, components: ['web'] })).toMatchObject({
    routes: [{ fires: false, why: 'It is only for api.' }, { fires: true }],
    destinations: [{ told: true, why: 'Matched by "Default".' }, { told: false }],
  });
  expect((await tryOut({ type: 'incident.open' })).userErrors[0].message).toMatch(
    /nearest is "incident.opened"/,
  );

  const dryRun = { project, name: 'Info', destinations: [hook.id], severities: ['INFO'], dryRun: true };
  const { stops } = await world.mutate('routeCreate', dryRun, 'stops { destination { id } eventTypes when }');
  expect(stops).toEqual([
    {
      destination: { id: rest.id },
      eventTypes: [OPENED, RESOLVED],
      when: expect.stringMatching(/^of info severity/),
    },
    expect.anything(),
  ]);
  expect(await routesOf(world)).toHaveLength(2);

  const { db } = world.services;
  const { event: id } = await world.open();
  await world.settled(id);
  const unstored = {
    ...(await db.event.findUniqueOrThrow({ where: { id } })),
    id: randomUUID(),
    threadId: randomUUID(),
  };
  expect(await routed.choose!(world.services, db, unstored)).toHaveLength(1);
  expect(await db.leftOutDestination.count()).toBe(1);

  const takesDigest = () =>
    takesDigestTier(db, unstored.projectId, { monitor: 'ping', severity: 'MAJOR', components: ['api'] });
  expect(await takesDigest()).toBe(true);
  await world.mutate('destinationDelete', { destination: rest.id });
  expect(await takesDigest()).toBe(false);
  expect(hook.types()).toEqual([OPENED]);
});

test('a route or filter cannot name what does not exist or is only ever mail, and needs the admin role', async () => {
  const world = await testWorld({ worker: false });
  const hook = await world.webhook();
  const responder = world.as(await world.keyFor(project, 'RESPONDER'));
  const mistakes = async (name: string, input: object, caller = world.attempt) =>
    (await caller(name, input)).userErrors.map(({ field }) => field.join('.'));

  expect(
    await mistakes('routeUpdate', { route: hook.route, eventTypes: [OPENED, 'subscription.confirmation'] }),
  ).toEqual(['eventTypes.1']);
  expect(await mistakes('routeUpdate', { route: hook.route, components: ['apu'] })).toEqual(['components.0']);
  expect(await mistakes('destinationUpdate', { destination: hook.id, eventTypes: ['digest'] })).toEqual([
    'eventTypes.0',
  ]);
  expect(
    await mistakes('destinationUpdate', { destination: hook.id, timeoutSeconds: 0, retrySchedule: [5, -1] }),
  ).toEqual(['timeoutSeconds', 'retrySchedule.1']);
  expect(
    await mistakes(
      'routeUpdate',
      { route: (await routesOf(world)).at(-1).id, name: 'Mine' },
      responder.attempt,
    ),
  ).toEqual(['route']);
  expect(
    await mistakes(
      'componentSetNotifications',
      { project, component: 'api', enabled: false },
      responder.attempt,
    ),
  ).toEqual(['project']);
});
