import { expect, test } from 'vitest';
import { isUnderMaintenance } from '../../../src/status/maintenance/running.ts';
import { affecting, testShop } from '../shop.ts';
import { works } from './works.ts';

async function shopWithWorks() {
  const shop = await testShop();
  return { shop, ...works(shop) };
}

test('it reminds, starts and completes once each, on time across a change of the clocks', async () => {
  const { shop, schedule, at, told, jobs, spans, lastView } = await shopWithWorks();
  // 12:00 summer time. A day earlier, the clocks in Berlin show 11:00.
  const { id, ...times } = await schedule({ startsAt: '2036-03-30T12:00', endsAt: '2036-03-30T13:00' });
  expect(times).toMatchObject({
    startsAt: '2036-03-30T10:00:00.000Z',
    reminderAt: '2036-03-29T10:00:00.000Z',
  });
  expect(await jobs('advanceMaintenance')).toEqual([times.reminderAt]);

  const steps = [
    ['2036-03-29T09:59Z', 'scheduled', 'OPERATIONAL'],
    ['2036-03-29T10:00Z', 'scheduled reminder', 'OPERATIONAL'],
    ['2036-03-30T09:59Z', 'scheduled reminder', 'OPERATIONAL'],
    ['2036-03-30T10:00Z', 'scheduled reminder started', 'UNDER_MAINTENANCE'],
    ['2036-03-30T10:59Z', 'scheduled reminder started', 'UNDER_MAINTENANCE'],
    ['2036-03-30T11:00Z', 'scheduled reminder started completed', 'OPERATIONAL'],
    ['2036-04-30T11:00Z', 'scheduled reminder started completed', 'OPERATIONAL'],
  ];
  for (const [time, types, api] of steps) {
    await at(time);
    expect([time, (await told(id)).join(' '), await shop.statuses()]).toEqual([
      time,
      types,
      { api, web: 'OPERATIONAL', db: 'OPERATIONAL' },
    ]);
  }
  expect(await spans()).toEqual([['UNDER_MAINTENANCE', times.startsAt, times.endsAt]]);
  expect(await lastView(id)).toMatchObject({
    pageStatus: 'none',
    maintenance: { status: 'completed', earlierUpdates: [{ body: 'We are moving to a newer version.' }] },
  });
});

test('timers follow a reschedule, and a reminder needs two days of notice', async () => {
  const { schedule, step, at, told, jobs, status } = await shopWithWorks();
  const window = (day: string, hour = '10') => ({
    startsAt: `2036-${day}T${hour}:00Z`,
    endsAt: `2036-${day}T23:00Z`,
  });
  expect((await schedule(window('03-22', '13'))).reminderAt).toBe('2036-03-21T13:00:00.000Z');
  expect((await schedule(window('03-22', '12'))).reminderAt).toBeNull();
  await at('2036-03-23T00:00Z');

  const { id } = await schedule(window('03-30'));
  await at('2036-03-29T04:00Z');
  expect((await step('Update', id, window('03-30', '11'))).reminderAt).toBe('2036-03-29T11:00:00.000Z');
  await at('2036-03-29T10:30Z');
  expect(await told(id)).toEqual(['scheduled', 'updated']);

  await at('2036-03-29T11:00Z');
  expect((await step('Update', id, window('03-30', '14'))).reminderAt).toBeNull();
  expect((await step('Update', id, window('04-06'))).reminderAt).toBe('2036-04-05T10:00:00.000Z');
  await at('2036-03-30T15:00Z');
  expect(await status(id)).toBe('SCHEDULED');
  await at('2036-04-05T10:00Z');
  await at('2036-04-06T10:00Z');
  await step('Update', id, { endsAt: '2036-04-07T02:00Z' });
  expect(await jobs('advanceMaintenance')).toContain('2036-04-07T02:00:00.000Z');
  await at('2036-04-07T01:00Z');
  expect((await told(id)).join(' ')).toBe(
    'scheduled updated reminder updated updated reminder started updated',
  );
});

test('after downtime only the latest step is told, and the history keeps the planned times', async () => {
  const { schedule, at, told, spans } = await shopWithWorks();
  const over = await schedule();
  const running = await schedule({ startsAt: '2036-03-30T05:00', endsAt: '2036-03-31T05:00' });
  await at('2036-03-30T12:00Z');

  expect(await told(over.id)).toEqual(['scheduled', 'completed']);
  expect(await told(running.id)).toEqual(['scheduled', 'started']);
  // From 01:00 to 04:00 is two hours on that night.
  expect(await spans()).toEqual([
    ['UNDER_MAINTENANCE', '2036-03-30T00:00:00.000Z', '2036-03-30T02:00:00.000Z'],
    ['UNDER_MAINTENANCE', running.startsAt, undefined],
  ]);
});

test('each notice can be switched off, and the status changes all the same', async () => {
  const { schedule, at, told, status } = await shopWithWorks();
  const types = {
    ANNOUNCEMENT: 'scheduled',
    REMINDER: 'reminder',
    START: 'started',
    COMPLETION: 'completed',
  };
  const all = Object.keys(types) as (keyof typeof types)[];
  const choices = [...all.map((off) => all.filter((notice) => notice !== off)), []];
  const ids: string[] = [];
  for (const notices of choices) ids.push((await schedule({ notices })).id);

  for (const [time, expected] of [
    ['03-29', 'SCHEDULED'],
    ['03-30', 'IN_PROGRESS'],
    ['03-31', 'COMPLETED'],
  ]) {
    await at(`2036-${time}T00:00Z`);
    expect(await Promise.all(ids.map(status))).toEqual(ids.map(() => expected));
  }
  expect(await Promise.all(ids.map(told))).toEqual(
    choices.map((notices) => notices.map((notice) => types[notice])),
  );
});

test("told not to complete by itself it waits, and completing it leaves an open incident's status", async () => {
  const { shop, schedule, step, at, status, lastView } = await shopWithWorks();
  const { id } = await schedule({ autoComplete: false, components: ['api', 'web'] });
  await at('2036-04-02T00:00Z');
  expect(await status(id)).toBe('IN_PROGRESS');
  const { userErrors } = await shop.attempt('maintenanceUpdate', { maintenance: id, autoComplete: true });
  expect(userErrors).toMatchObject([{ field: ['endsAt'] }]);

  await shop.open(affecting({ api: 'PARTIAL_OUTAGE' }));
  expect((await step('Complete', id, { body: 'Done.' })).endsAt).toMatch(/^2036-04-02T00:00/);
  expect(await shop.statuses()).toMatchObject({ api: 'PARTIAL_OUTAGE', web: 'OPERATIONAL' });
  expect(await lastView(id)).toMatchObject({
    pageStatus: 'major',
    maintenance: { update: { body: 'Done.' } },
  });
});

test('a running window holds the alerts of its components, and asks for their release when it lets go', async () => {
  const { shop, schedule, step, jobs } = await shopWithWorks();
  const { db } = shop.services;
  const { id: projectId } = await db.project.findFirstOrThrow();
  const held = (...keys: string[]) =>
    isUnderMaintenance(
      db,
      projectId,
      keys.map((key) => shop.ids[key]),
    );
  const { id } = await schedule();
  expect(await held('api')).toBe(false);

  await step('Start', id);
  expect([await held('api'), await held('api', 'web'), await held()]).toEqual([true, false, false]);
  expect(await jobs('releaseHeldAlerts')).toHaveLength(0);
  await step('Update', id, { components: ['web'] });
  expect(await shop.statuses()).toMatchObject({ api: 'OPERATIONAL', web: 'UNDER_MAINTENANCE' });
  await step('Update', id, { components: [] });
  expect([await held('db'), await held()]).toEqual([true, true]);
  await step('Cancel', id);
  expect(await held('web')).toBe(false);
  expect(await jobs('releaseHeldAlerts')).toHaveLength(3);
});
