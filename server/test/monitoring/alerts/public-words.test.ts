import { expect, test } from 'vitest';
import { project, testWorld } from '../../support/world.ts';
import { firing, message, resolved } from './messages.ts';
import { alertSource, incidentsOf } from './support.ts';

const on = (component: string, severity = 'warning', minute = 0) =>
  firing(
    `${component} ${severity}`,
    minute,
    { alertname: `${component}Down`, component, severity },
    { summary: `${component} is down` },
  );
const over = (alert) => ({ ...alert, status: 'resolved', endsAt: resolved('any', 1).endsAt });

test('an alarm writes nothing of a restricted component where others read it', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { publish: true });
  for (const key of ['acme', 'globex']) {
    await world.mutate('customerGroupCreate', { project, key, name: key });
    await world.mutate('componentCreate', { project, key, name: `${key} cluster`, onlyFor: [key] });
  }
  async function titleAfter(groupKey: string, ...alerts) {
    await post(message(alerts, { groupKey }));
    const { title, updates } = (await incidentsOf(world)).at(-1)!;
    expect(updates.map(({ body }) => body).join()).not.toMatch(/acme|globex/);
    return title;
  }
  const [acme, globex, api] = [on('acme'), on('globex'), on('api')];

  expect(await titleAfter('one', acme)).toBe('acme is down');
  expect(await titleAfter('one', acme, globex)).toBe('Problems with some services');
  expect(await titleAfter('one', acme, over(globex))).toBe('Problems with some services');
  expect(await titleAfter('one', acme, api)).toBe('Problems with API');
  expect(await titleAfter('one', acme, over(api))).toBe('Problems with API');
  expect(await titleAfter('one', acme, on('acme', 'critical'))).toBe('Problems with API');
  expect((await incidentsOf(world))[0].updates.map(({ body }) => body)).toContain('API has recovered.');

  expect(await titleAfter('two', acme, api)).toBe('Problems with API');
  await titleAfter('two', over(acme), over(api));
  // In the cooldown, a component of the last incident joins the next one without being news.
  const worse = on('acme', 'critical', 5);
  expect(await titleAfter('two', worse)).toBe('acme is down');
  expect(await titleAfter('two', on('api', 'warning', 6))).toBe('api is down');

  await world.mutate('componentCreate', { project, key: 'acme-old', name: 'Old', onlyFor: ['acme'] });
  await world.mutate('componentDelete', { project, component: 'acme-old' });
  expect(await titleAfter('three', on('acme-old'))).toBe('Problems with some services');
});

test("an alarm keeps its own summary up to date, and leaves a person's alone", async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world, { publish: true });
  const incidentNow = async () => (await incidentsOf(world))[0];
  await post(message([on('api')]));
  const { id: incident, summary } = await incidentNow();
  // A form sends back the fields that were not touched.
  await world.update(incident, { body: 'Looking.', internal: true, summary });
  await post(message([on('api'), on('web')]));
  expect(await incidentNow()).toMatchObject({
    summary: expect.stringContaining('2 alerts'),
    summaryByAlarm: true,
  });

  await world.update(incident, { body: 'Found it.', internal: true, summary: 'The disk is full.' });
  await post(message([on('api'), on('web'), on('db', 'critical')]));
  await post(message([on('api'), over(on('web')), on('db', 'critical')]));
  expect(await incidentNow()).toMatchObject({ severity: 'CRITICAL', summary: 'The disk is full.' });
});
