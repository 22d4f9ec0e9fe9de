import { expect, test } from 'vitest';
import { releaseHeldAlerts } from '../../../src/monitoring/alarms/alarm.ts';
import { endExpiredOverrides } from '../../../src/monitoring/alarms/overrides.ts';
import { project, testWorld } from '../../support/world.ts';
import { incidentsOf, maintain, MINUTE, statusesOf } from '../alerts/support.ts';
import { addMonitor } from './support.ts';

test('N failures in a row open an incident and M passes resolve it, whatever errors lie between', async () => {
  const world = await testWorld({ worker: false });
  const { report, read } = await addMonitor(world, {
    failuresToOpen: 3,
    passesToResolve: 2,
    component: 'api',
    environment: 'production',
    severity: 'CRITICAL',
  });

  expect(await report('ERROR', 'NO_DATA')).toMatchObject({
    health: 'UNKNOWN',
    failuresInARow: 0,
    passesInARow: 0,
  });
  expect(
    await report('FAILING', 'FAILING', 'PASSING', 'FAILING', 'ERROR', 'FAILING', 'NO_DATA'),
  ).toMatchObject({ health: 'PASSING', failuresInARow: 2 });
  expect(await incidentsOf(world)).toEqual([]);
  await report({ outcome: 'FAILING', message: 'HTTP\0 \x1b[31m503\x1b[0m' });
  expect(await report('PASSING', 'FAILING', 'PASSING', 'ERROR', 'NO_DATA')).toMatchObject({
    health: 'FAILING',
    passesInARow: 1,
  });
  expect(await incidentsOf(world)).toMatchObject([
    {
      title: 'Checkout is failing',
      severity: 'CRITICAL',
      internal: true,
      source: 'monitor',
      monitor: 'checkout',
      environment: 'production',
      components: ['api'],
      updates: [{ body: '3 checks in a row have failed.\n\nHTTP 503' }],
    },
  ]);

  expect(await report('PASSING')).toMatchObject({ health: 'PASSING' });
  expect(await statusesOf(world)).toEqual(['RESOLVED']);
  const { checks, latestCheck } = await read('latestCheck { id outcome } checks { nodes { id outcome } }');
  expect(checks.nodes).toHaveLength(16);
  expect(checks.nodes.slice(0, 3)).toMatchObject([latestCheck, { outcome: 'NO_DATA' }, { outcome: 'ERROR' }]);
});

test('a late or repeated result moves nothing, and concurrent failures open one incident', async () => {
  const world = await testWorld({ worker: false });
  const { report } = await addMonitor(world, { failuresToOpen: 2 });
  const ago = (minutes: number) => new Date(Date.now() - minutes * MINUTE);

  const repeats = await Promise.all(
    [1, 2, 3].map(() => report({ outcome: 'FAILING', at: ago(10), idempotencyKey: 'run 1' })),
  );
  expect(repeats).toEqual(Array(3).fill({ ...repeats[0], failuresInARow: 1 }));
  expect(await report({ outcome: 'PASSING', at: ago(11) })).toMatchObject({ late: true, failuresInARow: 1 });
  expect(await report('ERROR', { outcome: 'FAILING', at: ago(9) })).toMatchObject({
    late: false,
    health: 'FAILING',
  });
  await Promise.all([1, 2, 3, 4].map(() => report('FAILING')));
  expect(await statusesOf(world)).toEqual(['INVESTIGATING']);
});

test('a flapping monitor files once, and a failure that outlasts the cooldown or maintenance is filed without another result', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { report, read, named } = await addMonitor(world, { component: 'api' });
  await report('FAILING', 'PASSING', 'FAILING', 'PASSING', 'FAILING');
  expect(await read('health alarm { hold }')).toEqual({ health: 'FAILING', alarm: { hold: 'COOLDOWN' } });

  const complete = await maintain(world, ['api']);
  services.clock.advance(60 * MINUTE);
  await releaseHeldAlerts(services);
  expect(await statusesOf(world)).toEqual(['RESOLVED']);
  await complete();
  await releaseHeldAlerts(services);
  expect(await statusesOf(world)).toEqual(['RESOLVED', 'INVESTIGATING']);

  await report('PASSING', 'FAILING');
  await world.mutate('monitorUpdate', { ...named, cooldownMinutes: 0, name: 'Payment' });
  expect((await incidentsOf(world))[2]).toMatchObject({ title: 'Payment is failing' });
  await world.mutate('monitorDelete', named);
  expect((await incidentsOf(world))[2].updates[1].body).toContain('by hand');
});

test('a failure that returns within the cooldown is listed as held, and reopens its incident after 5 minutes', async () => {
  const world = await testWorld();
  const { services } = world;
  const pager = await world.webhook(undefined, { eventTypes: ['incident.opened', 'incident.resolved'] });
  const { report } = await addMonitor(world, { severity: 'CRITICAL', component: 'api', publish: true });
  const fields = 'title severity monitorKey hold heldSince heldUntil';
  const heldAfter = async (minutes: number) => {
    services.clock.advance(minutes * MINUTE);
    await releaseHeldAlerts(services);
    return (await world.gql(`{ project(slug: "${project}") { heldFailures { nodes { ${fields} } } } }`))
      .project.heldFailures.nodes;
  };

  await report('FAILING', 'PASSING', 'FAILING');
  const [held] = await heldAfter(4);
  expect(held).toMatchObject({
    title: 'Checkout is failing',
    severity: 'CRITICAL',
    monitorKey: 'checkout',
    hold: 'COOLDOWN',
  });
  expect(Date.parse(held.heldUntil) - Date.parse(held.heldSince)).toBe(5 * MINUTE);

  // A recovery starts the 5 minutes anew, and a further failing result does not.
  await report('PASSING');
  expect(await heldAfter(0)).toEqual([]);
  await report('FAILING');
  expect(await heldAfter(4)).toHaveLength(1);
  await report('FAILING');
  expect(await statusesOf(world)).toEqual(['RESOLVED']);
  expect(await heldAfter(1)).toEqual([]);
  expect(await statusesOf(world)).toEqual(['INVESTIGATING']);
  expect(await services.db.component.findFirst({ where: { key: 'api' } })).toMatchObject({
    status: 'MAJOR_OUTAGE',
  });

  await report('PASSING');
  await expect.poll(pager.types).toEqual(Array(2).fill(['incident.opened', 'incident.resolved']).flat());
});

test('a noisy monitor is recommended an override, which needs a route, keeps the severity and expires', async () => {
  const world = await testWorld();
  const { services } = world;
  const pager = await world.webhook(undefined, { tiers: ['INTERRUPT'] });
  const { report, read, named } = await addMonitor(world, { cooldownMinutes: 0, severity: 'CRITICAL' });
  const advice = async () => (await read('overrideRecommendation')).overrideRecommendation;
  await report('FAILING', 'PASSING', 'FAILING', 'PASSING', 'FAILING');
  expect(await advice()).toBeNull();
  await report('PASSING');
  expect(await advice()).toContain('3 of its 3 incidents');

  const override = { ...named, until: new Date(Date.now() + 60 * MINUTE) };
  expect((await world.attempt('monitorOverrideSet', override)).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);
  const digest = await world.webhook(undefined, { name: 'Digest', tiers: ['DIGEST'] });
  await world.mutate('monitorOverrideSet', override);
  expect(await advice()).toBeNull();
  await report('FAILING');
  await expect.poll(digest.types).toEqual(['incident.opened']);
  await expect.poll(() => pager.accepted.length).toBe(6);
  expect(digest.accepted[0].json.data.incident).toMatchObject({
    tier: 'digest',
    severity: 'critical',
    number: 4,
  });

  services.clock.advance(60 * MINUTE);
  expect(await read('digestUntil')).toEqual({ digestUntil: null });
  await endExpiredOverrides(services);
  await expect
    .poll(() => pager.accepted[6]?.json.data.incident)
    .toMatchObject({ tier: 'interrupt', number: 4 });
  await world.mutate('incidentAcknowledge', { incident: (await incidentsOf(world))[3].id });
  await report('PASSING');
  expect(await advice()).toBeNull();

  await world.mutate('monitorOverrideSet', { ...named, until: new Date(Date.now() + 600 * MINUTE) });
  await services.db.route.delete({ where: { id: digest.route } });
  await report('FAILING');
  expect((await incidentsOf(world))[4].tier).toBe('INTERRUPT');
});

test("an opening shows the previous hour's deployments, to the team alone", async () => {
  const world = await testWorld({ worker: false });
  for (const minutes of [61, 1, 59]) {
    const at = new Date(Date.now() - minutes * MINUTE);
    await world.mutate('deploymentRecord', {
      project,
      name: `v${minutes}`,
      url: 'https://ci.example.com/',
      at,
    });
  }
  await (await addMonitor(world, { publish: true })).report('FAILING');

  const deployments = [{ name: 'v1' }, { name: 'v59' }];
  const { teamView, publicView, threadId } = await world.services.db.event.findFirstOrThrow();
  expect(teamView).toMatchObject({ incident: { deployments } });
  expect(publicView).toMatchObject({ incident: { title: 'Checkout is failing' } });
  expect(publicView).not.toHaveProperty('incident.deployments');
  const query = `{ project(slug: "${project}") { incident(id: "${threadId}") { deployments { name } } } }`;
  expect((await world.gql(query)).project.incident).toEqual({ deployments });
});

test('mistakes are refused at their field, and each action needs its role', async () => {
  const world = await testWorld({ worker: false });
  const { named, read } = await addMonitor(world);
  const fresh = { project, key: 'new', name: 'New' };
  const days = (count: number) => new Date(Date.now() + count * 24 * 60 * MINUTE);
  const [viewer, responder] = [
    world.as(await world.keyFor(project, 'VIEWER')),
    world.as(await world.keyFor(project, 'RESPONDER')),
  ];
  const cases = [
    ['monitorCreate', { ...fresh, key: 'checkout' }, 'key'],
    ['monitorCreate', { ...fresh, component: 'none' }, 'component'],
    ['monitorCreate', { ...fresh, measure: 'MEAN', threshold: 1 }, 'windowMinutes'],
    ['monitorCreate', { ...fresh, measure: 'MEAN', threshold: 1, windowMinutes: 43_201 }, 'windowMinutes'],
    ['monitorCreate', { ...fresh, failuresToOpen: 0 }, 'failuresToOpen'],
    ['monitorUpdate', { ...named, measure: 'P75', windowMinutes: 5 }, 'threshold'],
    ['monitorReport', named, 'outcome'],
    ['monitorReport', { ...named, value: 0 }, 'value'],
    ['monitorReport', { ...named, outcome: 'PASSING', at: days(1) }, 'at'],
    ['monitorReport', { project, monitor: 'new', outcome: 'PASSING' }, 'monitor'],
    ['monitorOverrideSet', { ...named, until: days(-1) }, 'until'],
    ['monitorOverrideSet', { ...named, until: days(91) }, 'until'],
    ['deploymentRecord', { project, name: 'v1', url: 'javascript:1' }, 'url'],
    ['monitorReport', { ...named, outcome: 'FAILING' }, 'project', viewer],
    ['monitorOverrideClear', named, 'project', viewer],
    ['deploymentRecord', { project, name: 'v1' }, 'project', viewer],
    ['monitorCreate', fresh, 'project', responder],
    ['monitorUpdate', named, 'project', responder],
    ['monitorDelete', named, 'project', responder],
  ] as const;
  for (const [name, input, field, caller = world] of cases)
    expect((await caller.attempt(name, input)).userErrors, JSON.stringify(input)).toMatchObject([
      { field: [field] },
    ]);
  expect(await read('measure latestCheck { id }')).toEqual({ measure: 'VALUE', latestCheck: null });
});
