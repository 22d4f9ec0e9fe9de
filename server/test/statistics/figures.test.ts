import { expect, test } from 'vitest';
import { unsubscribe, removeSubscriber } from '../../src/audience/subscribers/leave.ts';
import { foldCounts, pruneHistory } from '../../src/ledger/prune.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { foldDailyCounts } from '../../src/statistics/daily-counts.ts';
import { addresses, project, type TestWorld, testWorld } from '../support/world.ts';

async function statistics(world: TestWorld, fields: string, days = 7, slug = project) {
  const query = `{ project(slug: "${slug}") { statistics(days: ${days}) { total { ${fields} } days { ${fields} } } } }`;
  return (await world.gql(query)).project.statistics;
}

test('sending is counted by channel, follows a resend, leaves captured mail out and outlives pruning', async () => {
  const world = await testWorld();
  const { services, smtp } = world;
  const total = async () =>
    (await statistics(world, 'sent failed captured deliveryRate channels { channel deliveryRate }', 90))
      .total;
  await world.subscribe(...addresses(4));
  await world.webhook();
  smtp.script.data = ({ to }) => (to === 'reader0@example.com' ? '554 5.7.1 Not this one' : undefined);
  const { incident, event } = await world.open();
  await world.settled(event);
  expect(await total()).toEqual({
    sent: 4,
    failed: 1,
    captured: 0,
    deliveryRate: 0.8,
    channels: [
      { channel: 'email', deliveryRate: 0.75 },
      { channel: 'webhook', deliveryRate: 1 },
    ],
  });

  smtp.script = {};
  await world.mutate('eventResendRemaining', { event });
  await world.settled(event);
  await world.settled((await world.resolve(incident)).event);
  await services.db.project.updateMany({ data: { rehearsal: true } });
  await world.settled((await world.open()).event);
  const counted = await total();
  expect(counted).toMatchObject({ sent: 10, failed: 0, captured: 5, deliveryRate: 1 });

  await services.pool.query(`UPDATE "DeliveryCount" SET "lastAt" = "lastAt" - interval '1 hour'`);
  await foldCounts(services);
  await foldDailyCounts(services);
  services.clock.advance(2 * DAY_MS);
  await pruneHistory({ ...services, settings: { ...services.settings, retentionDays: 1 } });
  expect(await world.deliveries(event)).toEqual([]);
  expect(await services.db.dailyCount.count({ where: { writer: { not: 0 } } })).toBe(0);
  expect(await total()).toEqual(counted);

  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  const other = await statistics(world, 'sent subscribers deliveryRate', 30, 'other');
  expect(other.total).toEqual({ sent: 0, subscribers: 0, deliveryRate: null });
  expect(other.days).toHaveLength(30);
  await expect(statistics(world, 'sent', 100_000)).rejects.toThrow('Use one of 7, 30, 90.');
});

test('growth is known for each past day, and only leaving of their own accord is an unsubscribe', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  await world.subscribe(...addresses(8));
  await services.pool.query(`UPDATE "DailyCount" SET day = day - 3`);
  const [left, removed, bounced] = (await world.subscribers()).map(({ id }) => Number(id));
  await world.subscribe(...addresses(2, 'late'));
  await services.db.recipient.update({ where: { id: bounced }, data: { suppression: 'GONE' } });
  await unsubscribe(services, left);
  await removeSubscriber(services, removed, bounced);

  const { total, days } = await statistics(world, 'subscribers gained lost unsubscribed unsubscribeRate');
  expect(days.map(({ subscribers }) => subscribers)).toEqual([0, 0, 0, 8, 8, 8, 7]);
  expect(days.map(({ unsubscribeRate }) => unsubscribeRate)).toEqual([null, null, null, 0, 0, 0, 0.1]);
  expect(total).toEqual({ subscribers: 7, gained: 10, lost: 3, unsubscribed: 1, unsubscribeRate: 0.1 });
});

test('the time to notify is the median over the incidents that reached anybody', async () => {
  const world = await testWorld();
  await world.settled((await world.open()).event);
  await world.subscribe('reader@example.com');
  for (const [first, last] of [
    [1, 10],
    [2, 600],
    [9, 30],
  ]) {
    const { event } = await world.open();
    await world.settled(event);
    await world.services.pool.query(
      `UPDATE "DeliveryCount" SET "firstAt" = "createdAt" + interval '1 s' * $2, "lastAt" = "createdAt" + interval '1 s' * $3
       FROM "Event" e WHERE e.id = $1 AND "eventId" = e.id`,
      [event, first, last],
    );
  }
  const { total, days } = await statistics(world, 'incidents secondsToFirst secondsToLast');
  expect(total).toEqual({ incidents: 3, secondsToFirst: 2, secondsToLast: 30 });
  expect(days.at(-1)).toEqual(total);
  expect(days[0]).toEqual({ incidents: 0, secondsToFirst: null, secondsToLast: null });
});
