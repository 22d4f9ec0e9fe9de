import { expect, test } from 'vitest';
import { sourceOfSecret } from '../../src/monitoring/alerts/sources.ts';
import { works } from './maintenance/works.ts';
import { opening, testShop } from './shop.ts';

test('a repeat tells nobody again, and a key that comes back with other input is refused', async () => {
  const shop = await testShop();
  const project = 'shop';
  const { id: maintenance } = await works(shop).schedule();
  const [incident, resolved] = [await shop.open(), await shop.open()];
  await shop.update(resolved, { status: 'RESOLVED' });
  const window = { project, title: 'Move', startsAt: '2036-04-01T10:00', endsAt: '2036-04-01T11:00' };

  const calls = [
    ['incidentOpen', opening(), { severity: 'CRITICAL' }],
    ['incidentUpdate', { incident, body: 'News.' }, { status: 'RESOLVED' }],
    ['incidentComment', { incident, body: 'Look here.' }, { body: 'Look there.' }],
    ['incidentPublishPostmortem', { incident: resolved, body: 'A disk.', notify: true }, { body: 'Two.' }],
    ['maintenanceSchedule', { ...window, body: 'We move.' }, { endsAt: '2036-04-01T12:00' }],
    ['maintenanceUpdate', { maintenance, body: 'A detail.' }, { title: 'Another' }],
    ['reportPublish', { project, firstDay: '2036-03-01', lastDay: '2036-03-10' }, { internal: true }],
  ] as const;
  for (const [name, given, other] of calls) {
    const input = { ...given, idempotencyKey: name };
    const made = name === 'reportPublish' ? 'report { id }' : 'event { id }';
    const before = (await shop.events()).length;

    const [first, repeat] = await Promise.all([1, 2].map(() => shop.mutate(name, input, made)));
    expect(repeat, name).toEqual(first);
    expect((await shop.attempt(name, { ...input, ...other })).userErrors, name).toMatchObject([
      { code: 'TAKEN', field: ['idempotencyKey'] },
    ]);
    expect(await shop.events(), name).toHaveLength(before + 1);
  }
});

test('a repeated creation makes nothing twice, and answers with a secret that works', async () => {
  const shop = await testShop();
  const calls = [
    ['routeCreate', 'route', { destinations: [] }, ''],
    ['deploymentRecord', 'deployment', {}, ''],
    ['serviceAccountCreate', 'serviceAccount', { role: 'VIEWER' }, 'token'],
    ['alertSourceCreate', 'alertSource', { kind: 'GRAFANA' }, 'url'],
  ] as const;
  const last: Record<string, Awaited<ReturnType<typeof shop.mutate>>> = {};
  for (const [name, made, given, secret] of calls) {
    const input = { ...given, project: 'shop', name: 'Once', idempotencyKey: 'a' };
    const call = () => shop.mutate(name, input, `${made} { id } ${secret}`);
    const answers = [...(await Promise.all([call(), call()])), (last[made] = await call())];
    expect(new Set(answers.map((answer) => answer[made].id)).size, name).toBe(1);
    expect((await shop.attempt(name, { ...input, name: 'Other' })).userErrors, name).toMatchObject([
      { code: 'TAKEN', field: ['idempotencyKey'] },
    ]);
  }
  const { url, alertSource } = last.alertSource;
  expect(await sourceOfSecret(shop.services, url.split('/').at(-1))).toMatchObject(alertSource);

  await shop.mutate('alertSourceDelete', { alertSource: alertSource.id });
  const again = { project: 'shop', name: 'Once', kind: 'GRAFANA', idempotencyKey: 'a' };
  expect((await shop.attempt('alertSourceCreate', again)).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
});

test('a refused call does not use up its key', async () => {
  const shop = await testShop();
  const mistaken = opening({ idempotencyKey: 'a', status: 'RESOLVED' });
  expect((await shop.attempt('incidentOpen', mistaken)).userErrors).toMatchObject([{ field: ['status'] }]);
  await shop.open({ idempotencyKey: 'a' });
  expect(await shop.events()).toHaveLength(1);
});

test('a key from before inputs were kept still gives its first result', async () => {
  const shop = await testShop();
  const incident = await shop.open({ idempotencyKey: 'a' });
  await shop.services.db.keyedCall.deleteMany();
  expect(await shop.open({ idempotencyKey: 'a' })).toBe(incident);
});

test('declaring a type again changes its description, unless it has to be new', async () => {
  const shop = await testShop();
  const declare = (input: object) =>
    shop.attempt(
      'customEventTypeDeclare',
      { project: 'shop', type: 'deployed', ...input },
      'customEventType { description }',
    );

  expect(await declare({ description: 'One', onlyIfNew: true })).toMatchObject({ userErrors: [] });
  expect((await declare({ description: 'Two', onlyIfNew: true })).userErrors).toMatchObject([
    { code: 'TAKEN', field: ['type'] },
  ]);
  expect((await declare({})).customEventType).toEqual({ description: 'One' });
  expect((await declare({ description: 'Two' })).customEventType).toEqual({ description: 'Two' });
});
