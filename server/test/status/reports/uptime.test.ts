import fc from 'fast-check';
import { expect, test } from 'vitest';
import { affecting, testShop } from '../shop.ts';

const MINUTE = 60_000;
const DOWN = ['PARTIAL_OUTAGE', 'MAJOR_OUTAGE'];

// Berlin's 30 March has 23 hours. Minutes count from the start of the 29th.
const START = Date.parse('2036-03-28T23:00Z');
const DAYS = [
  { date: '2036-03-29', from: 0, to: 1440 },
  { date: '2036-03-30', from: 1440, to: 2820 },
  { date: '2036-03-31', from: 2820, to: 4260 },
];
const timeOf = (minute: number) => new Date(START + minute * MINUTE).toISOString();

const trouble = fc.record({
  kind: fc.constantFrom('incident', 'incident', 'incident', 'internal', 'maintenance'),
  status: fc.constantFrom('DEGRADED_PERFORMANCE', ...DOWN),
  since: fc.integer({ min: -600, max: 4500 }),
  minutes: fc.integer({ min: 1, max: 1500 }),
  lasts: fc.nat(7).map((roll) => roll === 0),
});

test('over random histories, uptime equals a minute-by-minute count', async () => {
  const shop = await testShop();
  const { db, clock } = shop.services;
  await shop.mutate('projectUpdate', { project: 'shop', timeZone: 'Europe/Berlin' });
  clock.set('2036-04-10T12:00Z');
  const histories = fc.sample(
    fc.record({
      created: fc.integer({ min: -2000, max: 4000 }),
      troubles: fc.array(trouble, { maxLength: 6 }),
    }),
    { seed: 2036, numRuns: 25, unbiased: true },
  );

  for (const [index, { created, troubles }] of histories.entries()) {
    const key = `c${index}`;
    await shop.mutate('componentCreate', { project: 'shop', key, name: key });
    const data = { createdAt: timeOf(created), wholeFirstDay: index % 2 === 0 };
    await db.component.updateMany({ where: { key }, data });
    for (const { kind, status, since, minutes, lasts } of troubles) {
      const [start, end] = [timeOf(since), timeOf(since + minutes)];
      if (kind === 'maintenance') {
        const window = { startsAt: start, endsAt: end, components: [key], silent: true };
        await shop.mutate('maintenanceSchedule', {
          project: 'shop',
          title: 'Work',
          body: 'Work.',
          ...window,
        });
      } else {
        const times = { startedAt: start, resolvedAt: lasts ? null : end, silent: true };
        await shop.open({ ...times, internal: kind === 'internal', ...affecting({ [key]: status }) });
      }
    }
  }

  const { project } = await shop.gql(`{ project(slug: "shop") {
    components { key recentUptime { days { date uptime downSeconds } } }
    reportPreview(firstDay: "2036-03-29", lastDay: "2036-03-31") { components { key uptime downSeconds } }
  } }`);
  const find = (rows: Record<string, unknown>[], field: string, value: string) =>
    rows.find((row) => row[field] === value) as never;

  for (const [index, { created, troubles }] of histories.entries()) {
    const shown = troubles.filter(({ kind }) => kind !== 'internal');
    const outages = shown.filter(({ kind, status }) => kind === 'incident' && DOWN.includes(status));
    const earliest = Math.min(created, ...shown.map(({ since }) => since));
    const start = index % 2 === 0 ? (DAYS.find(({ to }) => earliest < to)?.from ?? 4260) : earliest;
    function count(from: number, to: number) {
      let [known, down] = [0, 0];
      for (let minute = from; minute < to; minute++) {
        if (minute >= start) known++;
        if (
          outages.some(({ since, minutes, lasts }) => since <= minute && (lasts || minute < since + minutes))
        )
          down++;
      }
      return {
        uptime: known === 0 ? null : Math.floor(((known - down) * 1e6) / known) / 1e4,
        downSeconds: down * 60,
      };
    }

    const key = `c${index}`;
    expect(find(project.reportPreview.components, 'key', key)).toEqual({ key, ...count(0, 4260) });
    const {
      recentUptime: { days },
    }: { recentUptime: { days: [] } } = find(project.components, 'key', key);
    expect(days).toHaveLength(90);
    for (const { date, from, to } of DAYS)
      expect(find(days, 'date', date)).toEqual({ date, ...count(from, to) });
  }
});

test('an outage that lasts counts up to now, and the shortest one is never rounded away', async () => {
  const shop = await testShop();
  const { clock } = shop.services;
  clock.set('2036-04-10T06:00Z');
  await shop.setStatus('api', 'MAJOR_OUTAGE');
  await shop.open({
    startedAt: '2036-04-09T10:00:00Z',
    resolvedAt: '2036-04-09T10:00:01Z',
    ...affecting({ web: 'PARTIAL_OUTAGE' }),
  });
  clock.set('2036-04-10T12:00Z');

  const { project } = await shop.gql(
    '{ project(slug: "shop") { components { recentUptime { uptime days { date uptime status } } } } }',
  );
  const [api, web, db] = project.components.map(({ recentUptime }: { recentUptime: object }) => recentUptime);
  expect(api.days.at(-1)).toEqual({
    date: '2036-04-10',
    uptime: expect.closeTo(50, 1),
    status: 'MAJOR_OUTAGE',
  });
  expect([web.uptime, db.uptime]).toEqual([99.9999, 100]);
});

test('new components with equal outages have equal figures, over a span that is named and can be set', async () => {
  const shop = await testShop();
  const project = 'shop';
  for (const [key, hour] of [
    ['one', '09'],
    ['two', '15'],
  ]) {
    shop.services.clock.set(`2036-04-10T${hour}:00Z`);
    await shop.mutate('componentCreate', { project, key, name: key });
    shop.services.clock.set(`2036-04-10T${hour}:45Z`);
    const times = { startedAt: `2036-04-10T${hour}:01:00Z`, resolvedAt: `2036-04-10T${hour}:37:00Z` };
    await shop.open({ ...times, ...affecting({ [key]: 'MAJOR_OUTAGE' }) });
  }
  shop.services.clock.set('2036-04-11T12:00Z');
  const read = async () =>
    (
      await shop.gql(`{ project(slug: "shop") {
        recentUptime { daysCovered downSeconds } components { recentUptime { daysCovered } }
        reportPreview(firstDay: "2036-04-01", lastDay: "2036-04-10") { components { uptime covered { from to } } } } }`)
    ).project;

  const before = await read();
  const line = {
    uptime: 97.5,
    covered: { from: '2036-04-10T00:00:00.000Z', to: '2036-04-11T00:00:00.000Z' },
  };
  expect(before.reportPreview.components.slice(3)).toEqual([line, line]);
  expect(before.components.at(-1).recentUptime.daysCovered).toBe(2);
  expect(before.recentUptime).toEqual({ daysCovered: 90, downSeconds: 72 * 60 });

  await shop.mutate('componentUpdate', { project, component: 'two', startDate: '2035-01-01' });
  const after = await read();
  expect(after.reportPreview.components.at(-1)).toEqual({ uptime: 99.75, covered: null });
  expect(after.components.at(-1).recentUptime.daysCovered).toBe(90);
  const refused = await shop.attempt('componentUpdate', {
    project,
    component: 'two',
    startDate: '2035-02-30',
  });
  expect(refused.userErrors).toMatchObject([{ field: ['startDate'] }]);
});
