import { expect, test } from 'vitest';
import { rollUpResults } from '../../../src/monitoring/history/roll-up.ts';
import { copyShownTimes } from '../../../src/monitoring/history/shown.ts';
import { changesSince } from '../../../src/page/editions/changes.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/platform/time.ts';
import { siteOf, textOf } from '../../page/site.ts';
import { testShop } from '../../status/shop.ts';

const check = { paused: true, http: { url: 'https://127.0.0.1/backstage' } };

async function checkedShop() {
  const shop = await testShop({ BELFRY_ALLOW_PRIVATE_TARGETS: '127.0.0.1/32' });
  const { services } = shop;
  let now = Date.parse('2027-03-28T12:07:00Z');
  services.clock.now = () => new Date(now);
  return {
    ...shop,
    pass: (ms: number) => (now += ms),
    async addMonitor(key: string, settings: object = {}) {
      const input = { project: 'shop', key, name: 'Backstage', check, ...settings };
      const monitorId = (await shop.mutate('monitorCreate', input, 'monitor { id }')).monitor.id;
      /** Stores results, each with its age in milliseconds. */
      return (...results: { age: number; [column: string]: unknown }[]) =>
        services.db.monitorCheck.createMany({
          data: results.map(({ age, ...result }) => ({
            monitorId,
            at: new Date(now - age),
            outcome: 'PASSING',
            ...result,
          })),
        });
    },
  };
}

test('rolling up bounds the history, and changes no chart and no window', async () => {
  const shop = await checkedShop();
  const { db } = shop.services;
  const store = await shop.addMonitor('checkout');
  // Every 20 minutes for 100 days, but for a gap on the third day before. Each seventh gets no answer.
  const results = Array.from({ length: 7200 }, (_, index) => ({
    age: (7199 - index) * 20 * MINUTE_MS,
    ...(index % 7 === 0 ? { outcome: 'FAILING', responseMs: null } : { responseMs: (index * 37) % 500 }),
  })).filter(({ age }) => age < 2 * DAY_MS || age > 4 * DAY_MS);
  await store(...results);
  const window = { threshold: 1, measure: 'MEAN', windowMinutes: 3 * 24 * 60 };
  const values = Array.from({ length: 300 }, (_, index) => ({
    age: (299 - index) * 20 * MINUTE_MS,
    value: 1,
  }));
  await (
    await shop.addMonitor('errors', window)
  )(...values);
  await (
    await shop.addMonitor('reported', { check: null })
  )(...values);

  const figures = 'at results failures meanMs slowestMs';
  const ranges = ['DAY', 'WEEK', 'NINETY_DAYS'].map(
    (range) => `${range}: responseTimes(range: ${range}) { total { ${figures} } steps { ${figures} } }`,
  );
  const charts = async () =>
    (await shop.gql(`{ project(slug: "shop") { monitor(key: "checkout") { ${ranges.join(' ')} } } }`)).project
      .monitor;
  const before = await charts();
  expect(before.WEEK.steps).toHaveLength(168);
  // The results of 11:07, 11:27 and 11:47 are numbers 7196, which failed, 7197 and 7198.
  expect(before.WEEK.steps.at(-2)).toEqual({
    at: '2027-03-28T11:00:00.000Z',
    results: 3,
    failures: 1,
    meanMs: (289 + 326) / 2,
    slowestMs: 326,
  });
  expect(before.NINETY_DAYS.steps.at(-4)).toMatchObject({ results: 0, meanMs: null });

  await rollUpResults(shop.services);
  await rollUpResults(shop.services);
  expect(await charts()).toEqual(before);
  const kept = (key: string) => db.monitorCheck.count({ where: { monitor: { key } } });
  expect([await kept('checkout'), await kept('errors'), await kept('reported')]).toEqual([100, 3 * 72, 300]);
  const totals = (span: 'HOUR' | 'DAY') =>
    db.monitorRollup.count({ where: { span, monitor: { key: 'checkout' } } });
  expect(await totals('HOUR')).toBeLessThan(168);
  expect(await totals('DAY')).toBe(83);

  shop.pass(91 * DAY_MS);
  await rollUpResults(shop.services);
  expect([await db.monitorCheck.count(), await db.monitorRollup.count()]).toEqual([0, 0]);
});

test('a component shows response times only when asked, only to its readers, and anew only every few minutes', async () => {
  const shop = await checkedShop();
  const { services } = shop;
  const front = async (groupIds: string[] = []) => siteOf(shop, {}, ['front'], groupIds);
  const served = async () => (await shop.app.inject('/status/shop/')).body;
  const update = (input: object) =>
    shop.mutate('monitorUpdate', { project: 'shop', monitor: 'checkout', ...input });
  let { snapshot } = await changesSince(services, null);
  async function changedParts() {
    const news = await changesSince(services, snapshot);
    snapshot = news.snapshot;
    return news.changes.map(({ part }) => part);
  }

  const store = await shop.addMonitor('checkout', { component: 'api' });
  await store(
    { age: 2 * HOUR_MS, responseMs: 100, message: 'Backstage is fine' },
    { age: 105 * MINUTE_MS, responseMs: 500 },
    { age: HOUR_MS, outcome: 'FAILING' },
    { age: 0, responseMs: 3000 },
  );
  await copyShownTimes(services);
  expect(await served()).not.toContain('Response time');

  await update({ showResponseTime: true });
  await expect.poll(served).toContain('Response time');
  const files = await front();
  expect(textOf(files['index.html'])).toContain(
    'Response time over 24 hours Average 1,200 ms, peak 3,000 ms',
  );
  expect(textOf(files['index.de.html'])).toContain(
    'Antwortzeit über 24 Stunden Mittel 1.200 ms, Spitze 3.000 ms',
  );
  expect(files['index.html']).toContain('d="M87,97 88,83h0M95,0h0"');
  expect(JSON.stringify(files)).not.toMatch(/backstage|checkout/i);

  await changedParts();
  await store({ age: 0, responseMs: 5000 });
  await shop.mutate('monitorReport', { project: 'shop', monitor: 'checkout', outcome: 'PASSING' });
  expect(await changedParts()).toEqual([]);
  expect(await front()).toEqual(files);
  await copyShownTimes(services);
  expect(await changedParts()).toEqual(['front']);
  await expect.poll(served).toContain('peak 4,000');

  // With a check every hour, the line holds until the next one, which got no answer.
  await update({ check: { everySeconds: 3600 } });
  await copyShownTimes(services);
  expect((await front())['index.html']).toContain('d="M87,98 88,88 89,88 90,88h0M95,0h0"');

  const group = { project: 'shop', key: 'gold', name: 'Gold' };
  const { customerGroup } = await shop.mutate('customerGroupCreate', group, 'customerGroup { id }');
  await shop.mutate('componentUpdate', { project: 'shop', component: 'web', onlyFor: ['gold'] });
  await expect.poll(served).not.toContain('WEB');
  await update({ component: 'web' });
  await expect.poll(served).not.toContain('Response time');
  expect((await front([customerGroup.id]))['index.html']).toContain('peak 4,000');

  await update({ component: 'api' });
  await expect.poll(served).toContain('Response time');
  await shop.mutate('monitorDelete', { project: 'shop', monitor: 'checkout' });
  await expect.poll(served).not.toContain('Response time');
});
