import { expect, test } from 'vitest';
import { foldCounts, pruneHistory } from '../../src/ledger/prune.ts';
import { ADMIN_KEY } from '../support/api.ts';
import { addresses, testWorld } from '../support/world.ts';

const DAY_MS = 86_400_000;

test('old history is pruned, but totals stay and an open thread keeps its rows', async () => {
  const world = await testWorld();
  const { services } = world;
  await world.subscribe(...addresses(3));
  const [over, ongoing] = [await world.open(), await world.open()];
  await world.settled(over.event);
  await world.settled((await world.resolve(over.incident)).event);
  await world.settled(ongoing.event);

  services.clock.advance(89 * DAY_MS);
  await pruneHistory(services);
  expect(await services.db.delivery.count()).toBe(9);

  services.clock.advance(2 * DAY_MS);
  await pruneHistory(services);
  await services.pool.query(`UPDATE "DeliveryCount" SET "lastAt" = now() - interval '1 h'`);
  await foldCounts(services);
  expect([await services.db.delivery.count(), await services.db.attempt.count()]).toEqual([3, 3]);
  expect(await services.db.deliveryCount.count()).toBe(3);
  expect(await world.progress(over.event)).toMatchObject({ total: 3, sent: 3, pending: 0, done: true });
  expect(await world.settled((await world.resolve(ongoing.incident)).event)).toMatchObject({ sent: 3 });
});

test('BELFRY_RETENTION_DAYS sets how long history is kept', async () => {
  const world = await testWorld({ env: { BELFRY_RETENTION_DAYS: '30' } });
  const { services } = world;
  await world.subscribe(...addresses(1));
  const { incident, event } = await world.open();
  await world.settled(event);
  await world.settled((await world.resolve(incident)).event);

  const keptAfter = async (days: number) => {
    services.clock.advance(days * DAY_MS);
    await pruneHistory(services);
    return services.db.delivery.count();
  };
  expect([await keptAfter(29), await keptAfter(2)]).toEqual([2, 0]);
});

test("metrics and lanes tell the backlog, for an API key's own projects", async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(2));
  await (await world.webhook()).close();
  await world.tried((await world.open()).event, 3);
  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  const scrape = (key?: string) =>
    world.app.inject({ url: '/metrics', headers: key ? { authorization: `Bearer ${key}` } : {} });

  const { body } = await scrape(ADMIN_KEY);
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'belfry_workers 1',
      'belfry_backlog{project="shop",channel="webhook"} 1',
      'belfry_lanes_paused{project="shop",channel="webhook"} 1',
      'belfry_deliveries{project="shop",channel="email",outcome="sent"} 2',
      expect.stringMatching(/^belfry_oldest_due_seconds{project="shop",channel="webhook"} \d/),
      expect.stringMatching(/^belfry_time_to_notify_seconds{project="shop",recipient="last"} \d/),
    ]),
  );
  expect((await scrape()).statusCode).toBe(401);
  expect((await scrape(await world.keyFor('other', 'VIEWER'))).body).not.toContain('shop');

  const { project, workers } = await world.gql(
    '{ workers { id } project(slug: "shop") { lanes { name pending pauseCause } } }',
  );
  expect(workers).toHaveLength(1);
  expect(project.lanes).toEqual([
    { name: 'E-mail', pending: 0, pauseCause: null },
    { name: 'Webhook: Hook', pending: 1, pauseCause: expect.any(String) },
  ]);
});
