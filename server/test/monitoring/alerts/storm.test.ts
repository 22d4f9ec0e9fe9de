import { expect, test } from 'vitest';
import { testWorld } from '../../support/world.ts';
import { firing, message } from './messages.ts';
import { alertSource } from './support.ts';

/** Several times as many as there are connections. `STORM_GROUPS=1000` takes about half a minute. */
const GROUPS = Number(process.env.STORM_GROUPS ?? 100);

test('many groups at once are all taken, and hold up neither a person nor another project', async () => {
  const world = await testWorld({ worker: false });
  const { pool, db } = world.services;
  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  const source = await alertSource(world);

  // Another process holds the lock, so that the whole storm has to wait.
  const holder = await pool.connect();
  await holder.query(`BEGIN; SELECT FROM "Project" WHERE slug = 'shop' FOR NO KEY UPDATE`);
  let answered = 0;
  const storm = Array.from({ length: GROUPS }, (_, index) =>
    source.post(message([firing(`pod-${index}`)], { groupKey: `group ${index}` })).finally(() => answered++),
  );
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  await expect.poll(async () => (await pool.query(waiting)).rowCount).toBeGreaterThan(0);
  await world.open({ project: 'other' });
  expect((await world.app.inject('/status/other')).statusCode).toBe(200);
  expect((await pool.query(waiting)).rowCount).toBe(1);
  await holder.query('COMMIT');
  holder.release();

  await world.open({ title: 'By hand' });
  expect(answered).toBeLessThan(50);
  expect(new Set(await Promise.all(storm))).toEqual(new Set([200]));
  expect(await db.alertGroup.count()).toBe(GROUPS);
});
