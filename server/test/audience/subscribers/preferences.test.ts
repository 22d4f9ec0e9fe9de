import { expect, test } from 'vitest';
import { project } from '../../support/world.ts';
import { DAY, usualPreferences, visitorWorld } from './visitor.ts';

/** One subscriber for each name, who saved these preferences. */
async function worldOf(people: Record<string, object>) {
  const world = await visitorWorld();
  await world.mutate('componentGroupCreate', { project, key: 'platform', name: 'Platform' });
  const pages: Record<string, string> = {};
  const save = async (name: string, choices: object) =>
    expect((await world.post(pages[name], { ...usualPreferences, ...choices })).statusCode).toBe(303);
  for (const [name, choices] of Object.entries(people)) {
    pages[name] = (await world.join(`${name}@example.com`)).preferences;
    await save(name, choices);
  }
  return { ...world, pages, save };
}

const on = (component: string) => ({ components: [{ component, status: 'MAJOR_OUTAGE' }] });

test('all components and whole groups include later additions, and a deleted choice does not widen', async () => {
  const world = await worldOf({
    all: {},
    group: { scope: 'chosen', groups: 'platform' },
    single: { scope: 'chosen', components: ['api', 'db'] },
    orphan: { scope: 'chosen', components: 'web' },
  });
  await world.mutate('componentCreate', { project, key: 'queue', name: 'Queue', group: 'platform' });
  await world.mutate('componentDelete', { project, component: 'web' });
  expect(await world.told(await world.open(on('queue')))).toEqual(['all', 'group']);
  expect(await world.told(await world.open(on('api')))).toEqual(['all', 'single']);
  expect(await world.told(await world.open())).toEqual(['all', 'group', 'orphan', 'single']);
  expect((await world.get(world.pages.orphan)).body).toMatch(/value="chosen"\s+checked/);
});

test('each kind of message has its switch', async () => {
  const world = await worldOf({
    components: { topics: 'COMPONENTS' },
    ends: { topics: ['OPENED', 'RESOLVED'] },
    maintenance: { topics: 'MAINTENANCE' },
    opened: { topics: 'OPENED' },
    resolved: { topics: 'RESOLVED' },
    updates: { topics: 'UPDATES' },
  });
  const opened = await world.open();
  expect(await world.told(opened)).toEqual(['ends', 'opened']);
  expect(await world.told(await world.update(opened.incident))).toEqual(['updates']);
  expect(await world.told(await world.resolve(opened.incident))).toEqual(['ends']);
  const input = { project, component: 'db', status: 'PARTIAL_OUTAGE' };
  const { event } = await world.mutate('componentSetStatus', input, 'event { id }');
  expect(await world.told({ event: event.id })).toEqual(['components']);

  const [startsAt, endsAt] = [3, 4].map((days) => new Date(Date.now() + days * DAY).toISOString());
  const work = { project, title: 'Upgrade', body: 'Planned.', startsAt, endsAt };
  const scheduled = await world.mutate('maintenanceSchedule', work, 'event { id }');
  expect(await world.told({ event: scheduled.event.id })).toEqual(['maintenance']);
});

test('an escalation counts as the opening, and the end goes exactly to those who heard or follow', async () => {
  const elsewhere = { scope: 'chosen', components: 'web' };
  const world = await worldOf({
    critical: { minSeverity: 'CRITICAL', topics: ['OPENED', 'RESOLVED'] },
    follower: elsewhere,
    narrowed: {},
    widened: elsewhere,
  });
  const opened = await world.open(on('api'));
  const { incident } = opened;
  expect(await world.told(opened)).toEqual(['narrowed']);
  expect(await world.told(await world.update(incident, { severity: 'CRITICAL' }))).toEqual([
    'critical',
    'narrowed',
  ]);
  await world.save('narrowed', elsewhere);
  expect(await world.told(await world.update(incident))).toEqual([]);
  expect(await world.told(await world.update(incident, { severity: 'MAJOR' }))).toEqual([]);

  await world.save('follower', { scope: 'incidents', incidents: incident, topics: [] });
  await world.save('widened', {});
  expect(await world.told(await world.resolve(incident))).toEqual(['critical', 'follower', 'narrowed']);
});

test('a digest holds messages back, but for critical ones if so chosen', async () => {
  const world = await worldOf({
    eager: { digestHour: '0' },
    patient: { digestHour: '8', criticalAtOnce: [] },
  });
  expect(await world.told(await world.open())).toEqual([]);
  expect(await world.told(await world.open({ severity: 'CRITICAL' }))).toEqual(['eager']);
  expect((await world.get(world.pages.eager)).body).toMatch(/value="0"\s+selected/);
});

test('every mail links to the page, which never expires and refuses a bad choice whole', async () => {
  const world = await worldOf({ reader: { language: 'de', timeZone: 'Asia/Tokyo' } });
  await world.told(await world.open());
  expect((await world.lastMail('reader@example.com')).text).toContain('(Asia/Tokyo)');
  const page = await world.link('reader@example.com', 'preferences');
  world.services.clock.advance(1000 * DAY);
  const { body } = await world.get(page);
  expect(body).toContain('Einstellungen speichern');
  expect(body).toMatch(/value="REPORTS"\s+\/>/);

  const before = await world.stored('reader@example.com');
  for (const bad of [
    { scope: 'chosen' },
    { scope: 'chosen', components: 'nope' },
    { digestHour: '24' },
    { minSeverity: 'WORST' },
    { name: 'x'.repeat(201) },
  ]) {
    expect((await world.post(page, { ...usualPreferences, ...bad })).statusCode).toBe(400);
  }
  expect((await world.app.inject({ method: 'POST', url: page })).statusCode).toBe(400);
  expect((await world.post(`${page}x`, usualPreferences)).statusCode).toBe(404);
  expect(await world.stored('reader@example.com')).toEqual(before);
});

test('a new tick chooses that component though "All components" is on, and old ticks give way to it', async () => {
  const world = await worldOf({ reader: {} });
  await world.submit(world.pages.reader, { components: 'api' });
  expect(await world.chosen()).toEqual(['api']);
  await world.submit(world.pages.reader, { scope: 'all' });
  expect(await world.stored('reader@example.com')).toMatchObject({ follows: [] });
});

test('two tabs each save only what was edited in them', async () => {
  const world = await worldOf({
    reader: { scope: 'chosen', components: 'api', topics: ['OPENED', 'UPDATES'] },
  });
  const [one, other] = [await world.openForm(world.pages.reader), await world.openForm(world.pages.reader)];
  await one({
    components: ['api', 'web'],
    topics: 'OPENED',
    minSeverity: 'MAJOR',
    name: 'One',
    criticalAtOnce: [],
  });
  for (let click = 0; click < 2; click++)
    await other({ topics: ['OPENED', 'UPDATES', 'REPORTS'], name: 'Other' });
  expect(await world.chosen()).toEqual(['api', 'web']);
  expect(await world.stored('reader@example.com')).toMatchObject({
    topics: ['OPENED', 'REPORTS'],
    minSeverity: 'MAJOR',
    criticalAtOnce: false,
    name: 'Other',
  });
});
