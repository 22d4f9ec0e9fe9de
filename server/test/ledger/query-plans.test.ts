import { expect, test } from 'vitest';
import { nextPage } from '../../src/audience/subscribers/matching.ts';
import { pagesOfDeliveries } from '../../src/ledger/history.ts';
import { addresses, testWorld, type TestWorld } from '../support/world.ts';

/** How many rows of the table PostgreSQL fetches for `read`, with up-to-date statistics. */
async function rowsRead(
  { services: { db, pool } }: TestWorld,
  table: string,
  read: (tx) => Promise<unknown>,
) {
  await pool.query(`ANALYZE "${table}"`);
  return db.$transaction(async (tx) => {
    const fetched = async () =>
      (
        await tx.$queryRaw`SELECT (seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables WHERE relname = ${table}`
      )[0].rows;
    const before = await fetched();
    await read(tx);
    return (await fetched()) - before;
  });
}

test("a page of an event's deliveries reads no other event's, even when nearly all are alike", async () => {
  const world = await testWorld({ worker: false });
  const events = [(await world.open()).event, (await world.open()).event];
  await world.services.pool.query(
    `INSERT INTO "Delivery" ("eventId", "threadId", sequence, "recipientId", "laneId", reason, priority, replaceable, state)
     SELECT event, event, 1, n, 1, 'SUBSCRIBER', 1, true, 'SENT'
     FROM unnest($1::uuid[]) event, generate_series(1, 10000) n ORDER BY 1, 4`,
    [events],
  );

  const read = async (tx) =>
    expect(await pagesOfDeliveries(tx, [{ eventId: events[1], take: 50 }])).toHaveLength(50);
  expect(await rowsRead(world, 'Delivery', read)).toBeLessThan(100);
});

test("a page of planning reads no other project's subscribers", async () => {
  const world = await testWorld({ worker: false });
  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  const subscribers = addresses(500).map((email) => ({ email }));
  await world.mutate('subscribersAdd', { project: 'other', subscribers });
  await world.subscribe(...addresses(1000));
  const event = await world.services.db.event.findUniqueOrThrow({
    where: { id: (await world.open()).event },
  });

  expect(await rowsRead(world, 'Subscriber', (tx) => nextPage(tx, event, 50))).toBeLessThan(100);
});
