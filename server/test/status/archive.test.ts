import { expect, test } from 'vitest';
import { affecting, testShop } from './shop.ts';

const project = 'shop';
const api = { project, component: 'api' };

test('an archived component leaves the lists, keeps its past, and comes back without the time in between', async () => {
  const shop = await testShop();
  const { clock } = shop.services;
  const read = async (fields: string) => (await shop.gql(`{ project(slug: "shop") { ${fields} } }`)).project;
  const lineOf = async (firstDay: string, lastDay: string) =>
    (
      await read(
        `reportPreview(firstDay: "${firstDay}", lastDay: "${lastDay}") { components { name downSeconds covered { to } } }`,
      )
    ).reportPreview.components.find(({ name }: { name: string }) => name === 'API');

  clock.set('2036-04-10T12:00Z');
  const window = {
    startsAt: '2036-04-01T01:00Z',
    endsAt: '2036-04-01T02:00Z',
    components: ['api'],
    silent: true,
  };
  await shop.mutate('maintenanceSchedule', { project, title: 'Work', body: 'Work.', ...window });
  const incident = await shop.open({
    startedAt: '2036-04-09T23:00:00Z',
    ...affecting({ api: 'MAJOR_OUTAGE' }),
  });
  const past = await lineOf('2036-04-01', '2036-04-09');
  expect(past).toEqual({ name: 'API', downSeconds: 3600, covered: null });

  await shop.mutate('componentDelete', api);
  clock.set('2036-04-20T12:00Z');
  expect(await shop.statuses()).toEqual({ web: 'OPERATIONAL', db: 'OPERATIONAL' });
  expect(
    await read('archivedComponents { key status } pastMaintenance { nodes { components { name } } }'),
  ).toEqual({
    archivedComponents: [{ key: 'api', status: 'OPERATIONAL' }],
    pastMaintenance: { nodes: [{ components: [{ name: 'API' }] }] },
  });
  expect(await lineOf('2036-04-01', '2036-04-09')).toEqual(past);
  expect((await lineOf('2036-04-01', '2036-04-19')).covered.to).toMatch(/^2036-04-10T12:0/);
  for (const [name, input] of [
    ['componentSetStatus', { ...api, status: 'MAJOR_OUTAGE' }],
    ['componentArchive', api],
    ['componentRestore', { project, component: 'web' }],
    [
      'incidentOpen',
      { project, title: 'T', body: 'B', severity: 'MAJOR', ...affecting({ api: 'MAJOR_OUTAGE' }) },
    ],
  ] as const)
    expect((await shop.attempt(name, input)).userErrors, name).toMatchObject([{ code: 'NOT_FOUND' }]);

  // A script may send back the components that it has read.
  await shop.update(incident, affecting({ api: 'MAJOR_OUTAGE' }));

  await shop.mutate('componentRestore', api);
  expect((await shop.statuses()).api).toBe('MAJOR_OUTAGE');
  expect(await lineOf('2036-04-01', '2036-04-09')).toEqual(past);
  expect(await lineOf('2036-04-11', '2036-04-19')).toBeUndefined();
});

test('a script can delete a component and create its key again, any number of times', async () => {
  const shop = await testShop();
  for (const name of ['Second', 'Third']) {
    await shop.mutate('componentDelete', api);
    await shop.mutate('componentCreate', { project, key: 'api', name });
  }
  await shop.mutate('componentRestore', { project, component: 'api-archived-1' });
  expect(
    (await shop.gql('{ project(slug: "shop") { components { key name } archivedComponents { key name } } }'))
      .project,
  ).toMatchObject({
    components: [{}, {}, { key: 'api', name: 'Third' }, { key: 'api-archived-1', name: 'API' }],
    archivedComponents: [{ key: 'api-archived-2', name: 'Second' }],
  });
});
