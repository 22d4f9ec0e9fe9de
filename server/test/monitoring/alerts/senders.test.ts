import { expect, test } from 'vitest';
import { markdownToHtml } from '../../../src/messages/markdown.ts';
import { readMessage } from '../../../src/monitoring/alerts/formats.ts';
import { project, testWorld } from '../../support/world.ts';
import { firing, message, resolved } from './messages.ts';
import { alertSource, groupsOf, incidentsOf, statusesOf } from './support.ts';

const json = { 'content-type': 'application/json' };

test('labels give the severity, component and environment, and no odd alert is lost', async () => {
  const world = await testWorld({ worker: false });
  const usual = await alertSource(world);
  const own = await alertSource(world, {
    kind: 'GRAFANA',
    severityLabels: ['level'],
    componentLabels: ['app'],
    environmentLabels: ['stage'],
    defaultSeverity: 'INFO',
  });
  const long = `\0\ud800${'*é😀'.repeat(30_000)}`;
  const cases = [
    [usual, {}, {}, { title: 'PodDown', severity: 'MAJOR', components: [], environment: null }],
    [
      usual,
      { severity: 'Warning', service: 'WEB', env: 'staging' },
      { summary: 'Two\nlines' },
      { title: 'Two lines', severity: 'MINOR', components: ['web'], environment: 'staging' },
    ],
    [
      usual,
      { severity: 'constructor', priority: 'SEV-1', component: 'unknown', service: 'db' },
      {},
      { severity: 'CRITICAL', components: ['db'] },
    ],
    [usual, { alertname: ' \0', component: 7, env: null }, null, { title: 'Unnamed alert', components: [] }],
    [
      usual,
      { [long]: long, env: long, component: long },
      { summary: long, description: long, runbook_url: 'javascript:1' },
      { title: expect.stringMatching(/^\uFFFD\*é😀.{1,300}…$/u), recommendedAction: null },
    ],
    [
      usual,
      {},
      { runbook_url: 'https://wiki.example.com/a b' },
      { recommendedAction: '[Follow the runbook](<https://wiki.example.com/a%20b>)' },
    ],
    [
      own,
      { level: 'high', app: 'api', stage: 'eu' },
      {},
      { severity: 'MAJOR', components: ['api'], environment: 'eu', source: 'grafana' },
    ],
    [own, { severity: 'critical', component: 'api' }, {}, { severity: 'INFO', components: [] }],
  ] as const;
  for (const [index, [source, labels, annotations, expected]] of cases.entries()) {
    expect(
      await source.post(message([firing('a', 0, labels, annotations as object)], { groupKey: long + index })),
    ).toBe(200);
    expect((await incidentsOf(world))[index]).toMatchObject(expected);
  }

  const description = '# [x](y) **b** _i_ `c` &lt; http_errors';
  await usual.post({ status: 'firing', alerts: [{ annotations: { description } }] });
  const { updates } = (await incidentsOf(world)).at(-1)!;
  expect(markdownToHtml(updates[0].body)).toContain(description.replace('&', '&amp;'));
});

test('senders get a 5xx only for what a retry can mend', async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_HOOKS_URL: 'https://hooks.example.com/in' } });
  const { id, url, post } = await alertSource(world);
  const fire = message([firing('a')]);
  expect(url).toMatch(/^https:\/\/hooks\.example\.com\/in\/hooks\/alerts\/[\w-]{43}$/);

  for (const body of [
    '',
    '{"status":',
    'null',
    '[]',
    '{"heartbeat":null,"monitor":null}',
    '{"status":"firing","alerts":[1]}',
  ])
    expect(await post(body, json), body).toBe(400);
  for (const type of ['multipart/form-data', 'multipart/form-data; boundary=x'])
    expect(
      await post('--x\r\nContent-Disposition: form-data; name="data"\r\n\r\n{', { 'content-type': type }),
      type,
    ).toBe(400);
  expect(await post(' '.repeat(17 * 1024 * 1024), json)).toBe(413);
  for (const method of ['GET', 'HEAD'] as const)
    expect((await world.app.inject({ method, url: new URL(url).pathname })).statusCode).toBe(405);
  expect(await post(message([]))).toBe(200);
  expect(await post(message([firing('a', 0, { alertname: 'TestAlert', instance: 'Grafana' })]))).toBe(200);

  await world.services.pool.query('ALTER TABLE "Incident" ADD CONSTRAINT broken CHECK (false)');
  expect(await post(fire)).toBe(500);
  expect(await groupsOf(world)).toEqual([]);
  await world.services.pool.query('ALTER TABLE "Incident" DROP CONSTRAINT broken');
  expect(await post(fire)).toBe(200);

  const rotated = await world.mutate('alertSourceRotate', { alertSource: id }, 'url');
  const postAnew = async () =>
    (await world.app.inject({ method: 'POST', url: new URL(rotated.url).pathname, body: fire })).statusCode;
  expect([await post(fire), await postAnew()]).toEqual([404, 200]);
  const kept = JSON.stringify([await world.services.db.alertSource.findMany(), world.services.logged]);
  for (const secret of [url, rotated.url]) expect(kept).not.toContain(secret.slice(-43));

  const responder = world.as(await world.keyFor(project, 'RESPONDER'));
  for (const name of ['alertSourceUpdate', 'alertSourceRotate', 'alertSourceDelete'])
    expect((await responder.attempt(name, { alertSource: id })).userErrors).toMatchObject([
      { code: 'NOT_FOUND' },
    ]);
  await world.mutate('alertSourceDelete', { alertSource: id });
  expect(await postAnew()).toBe(404);
  expect(await incidentsOf(world)).toMatchObject([
    { resolvedAt: null, updates: [{}, { body: expect.stringContaining('by hand') }] },
  ]);
});

test('thousands of alerts in one message open and resolve one incident', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { publish: true });
  const pods = Array.from({ length: 4000 }, (_, index) => `pod-${index}`);
  const marks = '*'.repeat(300);
  expect(await post(message(pods.map((pod) => firing(pod, 0, { marks }, { description: marks }))))).toBe(200);
  expect(await groupsOf(world)).toMatchObject([{ firingCount: 4000 }]);
  await post(message(pods.map((pod) => resolved(pod))));
  expect(await statusesOf(world)).toEqual(['RESOLVED']);
});

function kuma(status: number, time: string, important?: boolean) {
  return {
    heartbeat: {
      monitorID: 3,
      status,
      important,
      time: `2026-07-01 ${time}.000`,
      msg: 'connect ECONNREFUSED',
      timezone: 'Asia/Tokyo',
    },
    monitor: {
      id: 3,
      name: 'API',
      type: 'http',
      tags: [
        { name: 'Severity', value: 'critical' },
        { name: 'eu', value: null },
      ],
    },
    msg: '[API] [Down] connect ECONNREFUSED',
  };
}

test('of what Uptime Kuma sends, only down and up count, as JSON or as a form', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { kind: 'UPTIME_KUMA', cooldownMinutes: 0 });
  const steps: [string, object, string[]][] = [
    ['the test button', { heartbeat: null, monitor: null, msg: 'Testing' }, []],
    ['pending', kuma(2, '10:00:00'), []],
    ['down', kuma(0, '10:01:00'), ['INVESTIGATING']],
    ['down, sent again', kuma(0, '10:02:00'), ['INVESTIGATING']],
    ['maintenance', kuma(3, '10:03:00'), ['INVESTIGATING']],
    ['a late up', kuma(1, '09:00:00'), ['INVESTIGATING']],
    ['up', kuma(1, '10:04:00'), ['RESOLVED']],
    ['a late down', kuma(0, '10:02:00'), ['RESOLVED']],
  ];
  for (const [step, body, statuses] of steps) {
    expect(await post(body), step).toBe(200);
    expect(await statusesOf(world), step).toEqual(statuses);
  }

  const form = new FormData();
  form.set('data', JSON.stringify(kuma(0, '10:05:00')));
  const encoded = new Response(form);
  expect(await post(await encoded.text(), Object.fromEntries(encoded.headers))).toBe(200);
  expect((await incidentsOf(world))[1]).toMatchObject({
    title: 'API is down',
    severity: 'CRITICAL',
    components: ['api'],
    source: 'uptime_kuma',
  });
  expect(readMessage('UPTIME_KUMA', kuma(0, '10:05:00'), new Date())!.alerts[0].startsAt).toBe(
    Date.parse('2026-07-01T10:05:00Z'),
  );
});

test('a newer important down from Uptime Kuma is a new failure, though no up came between', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { kind: 'UPTIME_KUMA' });
  const steps: [string, object, string[]][] = [
    ['down', kuma(0, '10:00:00', true), ['INVESTIGATING']],
    ['the same call again', kuma(0, '10:00:00', true), ['INVESTIGATING']],
    ['a reminder', kuma(0, '10:30:00', false), ['INVESTIGATING']],
    ['down after its own maintenance', kuma(0, '18:00:00', true), ['RESOLVED', 'INVESTIGATING']],
    ['the first down, late', kuma(0, '10:00:00', true), ['RESOLVED', 'INVESTIGATING']],
    ['up', kuma(1, '18:10:00', true), ['RESOLVED', 'RESOLVED']],
    ['down within the cooldown', kuma(0, '18:11:00', true), ['RESOLVED', 'RESOLVED']],
  ];
  for (const [step, body, statuses] of steps) {
    expect(await post(body), step).toBe(200);
    expect(await statusesOf(world), step).toEqual(statuses);
  }
  expect(await world.services.db.event.count({ where: { type: 'incident.opened' } })).toBe(2);
});

test("Uptime Kuma's new failure gets an incident of its own when a member has taken over the last", async () => {
  const world = await testWorld({ worker: false });
  const { db } = world.services;
  const { post } = await alertSource(world, { kind: 'UPTIME_KUMA' });
  await post(kuma(0, '10:00:00', true));
  const { id: incident } = await db.incident.findFirstOrThrow();
  await world.mutate('incidentPublish', { incident, title: 'Checkout fails', body: 'We are looking.' });

  await post(kuma(0, '18:00:00', true));
  expect(await statusesOf(world)).toEqual(['INVESTIGATING', 'INVESTIGATING']);
  await post(kuma(1, '18:10:00', true));
  expect(await statusesOf(world)).toEqual(['INVESTIGATING', 'RESOLVED']);
  const note = await db.incidentUpdate.findFirst({
    where: { incidentId: incident },
    orderBy: { number: 'desc' },
  });
  expect(note).toMatchObject({ internal: true, body: expect.stringContaining('must be resolved by hand') });
});
