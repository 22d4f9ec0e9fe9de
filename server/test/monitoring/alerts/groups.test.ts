import { expect, test } from 'vitest';
import { releaseHeldAlerts } from '../../../src/monitoring/alarms/alarm.ts';
import { titleOf } from '../../../src/monitoring/alerts/describe.ts';
import { flagStaleAlerts, pruneAlertGroups } from '../../../src/monitoring/alerts/stale.ts';
import { testWorld } from '../../support/world.ts';
import { firing, message, resolved } from './messages.ts';
import { alertSource, groupsOf, incidentsOf, maintain, MINUTE, statusesOf } from './support.ts';

test('200 failing pods are one page and one resolution, however often and concurrently they are sent', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await world.subscribe('reader@example.com');
  const { post } = await alertSource(world);
  const pods = Array.from({ length: 200 }, (_, index) => `pod-${index}`);
  const repeat = (alerts) => Promise.all(Array.from({ length: 6 }, () => post(message(alerts))));

  expect(await repeat(pods.map((pod) => firing(pod, 0, {}, { summary: `${pod} is down` })))).toEqual(
    Array(6).fill(200),
  );
  await post(message(pods.map((pod, index) => (index < 199 ? resolved(pod) : firing(pod)))));
  expect(await incidentsOf(world)).toMatchObject([
    { title: 'PodDown', status: 'INVESTIGATING', internal: true, source: 'alertmanager' },
  ]);
  expect(await groupsOf(world)).toMatchObject([
    { firingCount: 1, alarm: { incident: { alertGroup: { title: 'PodDown' } } } },
  ]);
  await repeat([resolved('pod-199')]);

  await expect.poll(hook.types).toEqual(['incident.opened', 'incident.resolved']);
  expect(hook.accepted[0].json.data.incident.update.body).toContain('200 alerts are firing.');
  expect(await world.services.db.event.findMany()).toMatchObject([
    { publicView: null },
    { publicView: null },
  ]);
});

test('messages that come late or out of order change nothing', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { cooldownMinutes: 0 });
  const steps: [string, { status: string }[], string[]][] = [
    ['a recovery that overtook its firing', [resolved('a', 0)], []],
    ['that firing', [firing('a', 0)], []],
    ['a new failure', [firing('a', 10)], ['INVESTIGATING']],
    ['the old recovery again', [resolved('a', 0)], ['INVESTIGATING']],
    ['an old recovery of another alert', [resolved('z', 0)], ['INVESTIGATING']],
    ['its own recovery', [resolved('a', 10)], ['RESOLVED']],
    ['a late repeat of the failure before', [firing('a', 0)], ['RESOLVED']],
    ['two more', [firing('a', 20), firing('b', 20)], ['RESOLVED', 'INVESTIGATING']],
    ['one recovers, and the other was silenced', [resolved('a', 20)], ['RESOLVED', 'RESOLVED']],
  ];
  for (const [step, alerts, statuses] of steps) {
    expect(await post(message(alerts)), step).toBe(200);
    expect(await statusesOf(world), step).toEqual(statuses);
  }

  await post(message([firing('a', 30)]));
  await post(message([resolved('a', 30)], { status: 'firing', truncatedAlerts: 3 }));
  expect(await statusesOf(world)).toEqual(['RESOLVED', 'RESOLVED', 'INVESTIGATING']);
});

test('an alert that fires again right after its recovery is filed without a further repeat, whatever its start', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { post } = await alertSource(world);
  const cases = {
    'a new start': [firing('a', 5), resolved('a', 5), firing('a', 7)],
    'its old start, as when Prometheus was out of reach': [firing('a', 5), resolved('a', 5), firing('a', 5)],
    "another replica's earlier start": [
      firing('a', 5),
      { ...resolved('a', 5), startsAt: firing('a', 4).startsAt },
      firing('a', 4),
    ],
    'no start': [firing('a'), resolved('a'), firing('a')].map(({ status, labels }) => ({ status, labels })),
  };
  for (const [summary, alerts] of Object.entries(cases))
    for (const alert of alerts)
      await post(message([alert], { groupKey: summary, commonAnnotations: { summary } }));

  services.clock.advance(60 * MINUTE);
  await releaseHeldAlerts(services);
  const open = (await incidentsOf(world)).filter(({ resolvedAt }) => !resolvedAt);
  expect(open.map(({ title }) => title).sort()).toEqual(Object.keys(cases).sort());
});

test('alerts that are sent with no group are kept apart by their name', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world);
  const send = (status: string, alertname: string) => post({ status, alerts: [{ labels: { alertname } }] });
  await send('firing', 'DiskFull');
  await send('firing', 'QueueLong');
  await send('resolved', 'QueueLong');
  expect(await incidentsOf(world)).toMatchObject([
    { title: 'DiskFull', status: 'INVESTIGATING' },
    { title: 'QueueLong', status: 'RESOLVED' },
  ]);
});

test('a warning that turns critical after a member has published it still pages, and the public sees no change', async () => {
  const world = await testWorld();
  const pager = await world.webhook(undefined, { severities: ['CRITICAL'] });
  const { post } = await alertSource(world);
  const warning = firing('a', 0, { severity: 'warning' });
  await post(message([warning]));
  const [{ id: incident }] = await incidentsOf(world);
  await world.mutate('incidentPublish', { incident, title: 'Checkout is slow', body: 'We are looking.' });
  await post(message([warning, firing('b', 1, { severity: 'critical' })]));

  expect(await world.services.db.event.findFirst({ orderBy: { sequence: 'desc' } })).toMatchObject({
    severity: 'CRITICAL',
    reach: 'TEAM',
    publicView: null,
  });
  expect(await incidentsOf(world)).toMatchObject([
    { severity: 'MINOR', updates: [{}, {}, { internal: true }] },
  ]);
  await world.resolve(incident);
  await expect.poll(pager.types).toEqual(['incident.opened', 'incident.resolved']);
  expect(pager.accepted[0].json.data.incident.severity).toBe('critical');
});

test('a cooldown swallows flapping, but neither a failure that lasts nor a worse one', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { post } = await alertSource(world);
  for (const minute of [0, 2, 4]) {
    await post(message([firing('a', minute)]));
    await post(message([resolved('a', minute)]));
  }
  await post(message([firing('a', 6)]));
  services.clock.advance(4 * MINUTE);
  await releaseHeldAlerts(services);
  expect(await statusesOf(world)).toEqual(['RESOLVED']);
  const [{ alarm }] = await groupsOf(world);
  const { rows } = await services.pool.query(
    `SELECT run_at FROM graphile_worker.jobs WHERE task_identifier = 'releaseHeldAlerts'`,
  );
  expect(alarm.hold).toBe('COOLDOWN');
  expect(rows).toEqual([{ run_at: new Date(alarm.heldUntil) }]);

  services.clock.advance(MINUTE);
  await Promise.all([releaseHeldAlerts(services), releaseHeldAlerts(services)]);
  expect(await statusesOf(world)).toEqual(['INVESTIGATING']);

  await post(message([resolved('a', 6)]));
  await post(message([firing('a', 8, { severity: 'critical' })]));
  expect((await incidentsOf(world))[1]).toMatchObject({ severity: 'CRITICAL', resolvedAt: null });
});

test('a group that grows worse raises its incident, once', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world);
  const first = firing('a', 0, { severity: 'warning', component: 'api' });
  await post(message([first]));
  const worse = message([first, firing('b', 1, { severity: 'critical', component: 'db' })]);
  await post(worse);
  await post(worse);
  await post(message([first, resolved('b', 1)]));
  expect(await incidentsOf(world)).toMatchObject([
    {
      severity: 'CRITICAL',
      components: ['api', 'db'],
      updates: [
        { severity: 'MINOR' },
        { severity: 'CRITICAL' },
        { body: expect.stringContaining('DB has recovered.') },
      ],
    },
  ]);
});

test("an incident that a member has published gets notes, and is the member's to resolve", async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { post } = await alertSource(world);
  await post(message([firing('a', 0)]));
  const [{ id: incident }] = await incidentsOf(world);
  await world.mutate('incidentPublish', { incident, title: 'Checkout fails', body: 'We are looking.' });
  await post(message([resolved('a', 0)]));
  services.clock.advance(61 * MINUTE);
  await post(message([firing('a', 70)]));

  const [{ status, updates }] = await incidentsOf(world);
  expect(status).toBe('INVESTIGATING');
  expect(updates.slice(2)).toMatchObject([
    { internal: true, body: expect.stringContaining('It has recovered.') },
    { internal: true, body: expect.stringContaining('It is failing again.') },
  ]);

  // Resolved by hand while it still fires: a repeat is a new failure, and gets an incident of its own if it lasts.
  services.clock.advance(120 * MINUTE);
  await world.resolve(incident);
  await post(message([firing('a', 70)]));
  expect(await statusesOf(world)).toEqual(['RESOLVED']);
  services.clock.advance(5 * MINUTE);
  await releaseHeldAlerts(services);
  expect(await statusesOf(world)).toEqual(['RESOLVED', 'INVESTIGATING']);
});

test('a source that publishes shows the public its title, and none of its labels', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { publish: true });
  const about = { summary: 'The API is slow', description: 'secret-host lags' };
  await post(message([firing('secret-pod', 0, { component: 'api' }, about)]));
  await post(message([firing('secret-pod', 0, { component: 'api', severity: 'critical' }, about)]));
  await post(message([resolved('secret-pod')]));

  const events = await world.services.db.event.findMany({ orderBy: { sequence: 'asc' } });
  expect(events.map(({ reach }) => reach)).toEqual(['EVERYONE', 'EVERYONE', 'EVERYONE']);
  expect(events[0].publicView).toMatchObject({
    incident: { title: 'The API is slow', components: [{ status: 'partial_outage' }] },
  });
  expect(JSON.stringify(events[0].teamView)).toContain('secret-host lags');
  expect(JSON.stringify(events.map(({ publicView }) => publicView))).not.toContain('secret');
});

test("maintenance holds its components' alerts, and those still firing open when it ends", async () => {
  const world = await testWorld();
  const { post } = await alertSource(world);
  const complete = await maintain(world, ['api']);
  const send = (summary: string, ...alerts) =>
    post(message(alerts, { groupKey: summary, commonAnnotations: { summary } }));
  const onApi = firing('a', 0, { component: 'api' });
  await send('lasting', onApi);
  await send('passing', onApi);
  await send('passing', resolved('a'));
  await send('elsewhere', firing('a', 0, { component: 'web' }));
  await send('partly elsewhere', onApi, firing('b'));

  const titles = async () => (await incidentsOf(world)).map(({ title }) => title);
  await releaseHeldAlerts(world.services);
  expect(await titles()).toEqual(['elsewhere', 'partly elsewhere']);
  expect((await groupsOf(world)).at(-1)).toMatchObject({ title: 'lasting', alarm: { hold: 'MAINTENANCE' } });
  await complete();
  await expect.poll(titles).toEqual(['elsewhere', 'partly elsewhere', 'lasting']);
});

test('an alert that stops repeating is flagged once, stays open, and is forgotten only when over', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { post } = await alertSource(world);
  const staleAfter = async (minutes: number) => {
    services.clock.advance(minutes * MINUTE);
    await flagStaleAlerts(services);
    await pruneAlertGroups(services);
    return (await groupsOf(world)).map(({ staleSince }) => staleSince !== null);
  };
  await post(message([firing('a')]));
  expect(await staleAfter(299)).toEqual([false]);
  expect(await staleAfter(1)).toEqual([true]);
  expect(await staleAfter(50_000)).toEqual([true]);
  expect(await incidentsOf(world)).toMatchObject([
    {
      resolvedAt: null,
      updates: [{}, { internal: true, body: expect.stringContaining('stopped repeating') }],
    },
  ]);

  await post(message([firing('a')]));
  expect(await staleAfter(1)).toEqual([false]);
  await post(message([resolved('a')]));
  expect(await staleAfter(1000)).toEqual([false]);
  expect(await staleAfter(50_000)).toEqual([]);
});

test("a group that grows mixed loses its first alert's title, though nothing has become worse", async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { publish: true });
  const alert = (alertname: string, summary: string) => firing(alertname, 0, { alertname }, { summary });
  await post(message([alert('Cpu', 'CPU at 91%')]));
  await post(message([alert('Cpu', 'CPU at 93%')]));
  for (let repeat = 0; repeat < 2; repeat++)
    await post(message([alert('Cpu', 'CPU at 93%'), alert('Disk', 'The disk is full')]));

  expect(await incidentsOf(world)).toMatchObject([
    { title: 'Cpu and Disk', summary: expect.stringContaining('2 alerts'), updates: { length: 2 } },
  ]);
  const updates = await world.services.db.event.findMany({ where: { type: 'incident.updated' } });
  expect(updates.map(({ reach }) => reach)).toEqual(['TEAM']);
});

test('each component of a published group follows its own alerts', async () => {
  const world = await testWorld({ worker: false });
  const { db } = world.services;
  const { post } = await alertSource(world, { publish: true });
  const on = (component: string, severity: string, minute = 0) =>
    firing(
      `${component} ${severity}`,
      minute,
      { alertname: `${component}-alert`, component, severity },
      { summary: `${component} is ill` },
    );
  const statuses = async () =>
    Object.fromEntries((await db.component.findMany()).map(({ key, status }) => [key, status]));
  const [web, slowWeb, slowDb] = [on('web', 'critical'), on('web', 'warning'), on('db', 'warning')];
  const over = (alert) => ({ ...alert, status: 'resolved', endsAt: resolved('any', 1).endsAt });

  await post(message([web]));
  const steps = [
    [[slowDb, slowWeb, web], 'MAJOR_OUTAGE', 'DEGRADED_PERFORMANCE'],
    [[slowDb, slowWeb, over(web)], 'DEGRADED_PERFORMANCE', 'DEGRADED_PERFORMANCE'],
    [[slowDb, over(slowWeb)], 'OPERATIONAL', 'DEGRADED_PERFORMANCE'],
    [[slowDb, on('db', 'critical', 5)], 'OPERATIONAL', 'MAJOR_OUTAGE'],
    [[slowDb, on('web', 'error', 6)], 'PARTIAL_OUTAGE', 'DEGRADED_PERFORMANCE'],
  ] as const;
  for (const [alerts, web, db] of steps) {
    await post(message([...alerts]));
    await post(message([...alerts]));
    expect(await statuses()).toEqual({ api: 'OPERATIONAL', web, db });
  }

  const [{ title, updates }, ...others] = await incidentsOf(world);
  expect([title, others]).toEqual(['web-alert and db-alert', []]);
  expect(updates.map(({ body }) => body)).toEqual([
    'We are looking into this.',
    'It has become worse.',
    'WEB has degraded performance.',
    'WEB has recovered.',
    'DB has a major outage.',
    'WEB has a partial outage. DB has degraded performance.',
  ]);

  // What maintenance holds back does not keep the others from recovering.
  await maintain(world, ['api']);
  await post(message([on('api', 'warning', 7)]));
  expect(await statuses()).toEqual({ api: 'UNDER_MAINTENANCE', web: 'OPERATIONAL', db: 'OPERATIONAL' });
});

test.each([
  ['A:x', 'x'],
  ['A:x B:x', 'x'],
  ['A:x A:y', 'A'],
  ['A:x A:', 'A'],
  ['A: B:', 'A and B'],
  ['A:x B:y C:z', 'A, B and C'],
  ['A:x B:y C:z D: E:', 'A, B, C and 2 more'],
])('alerts with the names and summaries %s are titled "%s"', (given, title) => {
  const alerts = given.split(' ').map((pair) => ({ name: pair[0], summary: pair.slice(2) }));
  expect(titleOf('', alerts as never)).toBe(title);
});

test('a stale alert that comes back with a new start is a new failure', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { post } = await alertSource(world);
  services.clock.set(firing('a', 0).startsAt);
  await post(message([firing('a', 0)]));
  services.clock.advance(1000 * MINUTE);
  await flagStaleAlerts(services);
  await post(message([firing('a', 999)]));
  await post(message([firing('a', 999)]));
  expect(await statusesOf(world)).toEqual(['RESOLVED', 'INVESTIGATING']);
});
