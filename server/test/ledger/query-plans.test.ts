import { expect, test } from 'vitest';
import { nextPage } from '../../src/audience/subscribers/pages.ts';
import { claim } from '../../src/ledger/claim.ts';
import { pagesOfDeliveries } from '../../src/ledger/history.ts';
import { addresses, testWorld, type TestWorld } from '../support/world.ts';

/** How many rows of the table PostgreSQL fetches for `read`, with up-to-date statistics. */
async function rowsRead(
  { services: { ledgerDb, pool } }: TestWorld,
  table: string,
  read: (tx) => Promise<unknown>,
) {
  await pool.query(`ANALYZE "${table}"`);
  return ledgerDb.$transaction(async (tx) => {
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

test('a claim reads only its own rows, even while the statistics know of nothing that waits', async () => {
  const world = await testWorld({ worker: false });
  const { pool } = world.services;
  await world.subscribe(...addresses(1000));
  const { event } = await world.open();
  const fill = (threads: number) =>
    pool.query(
      `INSERT INTO "Delivery" ("eventId", "threadId", sequence, "recipientId", "laneId", reason, replaceable)
       SELECT $1, gen_random_uuid(), 1, id, "laneId", 'SUBSCRIBER', true FROM "Recipient", generate_series(1, 10) LIMIT $2
       RETURNING "laneId"`,
      [event, threads],
    );
  await pool.query('ALTER TABLE "Delivery" SET (autovacuum_enabled = off)');
  const [{ laneId }] = (await fill(3)).rows;
  await pool.query(`UPDATE "Delivery" SET state = 'SENT'`);
  await pool.query('ANALYZE "Delivery"');
  await fill(10_000);

  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const rowsFetched = async () =>
      (
        await client.query(
          `SELECT (seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables WHERE relname = 'Delivery'`,
        )
      ).rows[0].rows;
    const before = await rowsFetched();
    expect(await claim({ ...world.services, pool: client }, { laneId, urgent: false }, 50)).toHaveLength(50);
    expect((await rowsFetched()) - before).toBeLessThan(250);
  } finally {
    client.release(true);
  }
});

test("only the ledger's connections are kept to indexes", async () => {
  const { db, ledgerDb } = (await testWorld({ worker: false })).services;
  const allowsScans = async (client) =>
    (await client.$queryRaw`SELECT current_setting('enable_seqscan') AS on`)[0].on;
  expect([await allowsScans(db), await allowsScans(ledgerDb)]).toEqual(['on', 'off']);
});
