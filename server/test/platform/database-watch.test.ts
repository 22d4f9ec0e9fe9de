import { expect, onTestFinished, test, vi } from 'vitest';
import { allowLong } from '../../src/platform/database.ts';
import { isDatabaseAway } from '../../src/platform/database-away.ts';
import { startJobRunner } from '../../src/platform/job-runner.ts';
import { enqueue } from '../../src/platform/jobs.ts';
import { asOneChange } from '../../src/platform/one-change.ts';
import type { Services } from '../../src/platform/services.ts';
import { queryAt } from '../support/cluster.ts';
import { breakableDatabase } from '../support/database-link.ts';
import { testServices } from '../support/services.ts';

/** For each way to use the database: true if it failed as away, and otherwise what came of it. */
function tryEveryWay(services: Services) {
  const { db, pool } = services;
  const ways = [
    db.project.count(),
    db.$queryRaw`SELECT 1`,
    db.$transaction((tx) => tx.project.count()),
    pool.query('SELECT 1'),
    asOneChange(
      services,
      (inner) => inner.db.project.deleteMany(),
      async () => undefined,
    ),
  ];
  return Promise.all(ways.map((way) => way.then(() => 'answered').catch((e) => isDatabaseAway(e) || e)));
}

test.each(['stop', 'hang'] as const)(
  'a database that is made to %s is away until it is back',
  async (how) => {
    const database = await breakableDatabase();
    const services = await testServices({ DATABASE_URL: database.url });
    expect(await tryEveryWay(services)).toEqual(Array(5).fill('answered'));

    database[how]();
    // First on the connections that were open, then on new ones.
    expect(await tryEveryWay(services)).toEqual(Array(5).fill(true));
    expect(await tryEveryWay(services)).toEqual(Array(5).fill(true));
    await expect.poll(() => services.databaseWatch.isAway).toBe(true);

    await database.comeBack();
    await expect.poll(() => services.databaseWatch.isAway).toBe(false);
    expect(await tryEveryWay(services)).toEqual(Array(5).fill('answered'));
  },
);

test('a full disk and a missed deadline count as away, and a mistake in a query does not', async () => {
  const { db, pool } = await testServices();
  const raise = (state: string) => `DO $$ BEGIN RAISE SQLSTATE '${state}'; END $$`;
  for (const run of [(sql: string) => db.$executeRawUnsafe(sql), (sql: string) => pool.query(sql)]) {
    const verdicts = ['53100', '57014', '23505'].map((state) => run(raise(state)).catch(isDatabaseAway));
    expect(await Promise.all(verdicts)).toEqual([true, true, false]);
  }
  const ofMailServer = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
  expect(isDatabaseAway(ofMailServer)).toBe(false);
});

test('jobs, announcements and queries go on when every backend is frozen', async () => {
  const services = await testServices();
  const { db, live, settings } = services;
  const [run, heard] = [vi.fn(async () => undefined), vi.fn()];
  const runner = await startJobRunner(services, { forgetEngagement: { run } });
  onTestFinished(() => runner.stop());
  live.listen('news', heard);
  await expect.poll(() => heard).toHaveBeenCalled();
  await tryEveryWay(services);

  // One that is stopped in the middle of its work could hold a lock that the whole cluster needs.
  const backends = await queryAt(
    settings.databaseUrl!,
    `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle'`,
  );
  for (const { pid } of backends) process.kill(pid, 'SIGSTOP');
  try {
    heard.mockClear();
    expect(await db.project.count().catch(isDatabaseAway)).toBe(true);
    await enqueue(db, 'forgetEngagement', {});
    await expect.poll(() => run, { timeout: 30_000 }).toHaveBeenCalled();
    await expect.poll(() => heard).toHaveBeenCalled();
  } finally {
    for (const { pid } of backends) process.kill(pid, 'SIGCONT');
  }
});

test('a statement has 15 seconds, unless its transaction is allowed longer', async () => {
  const { db, pool } = await testServices();
  const long = db.$transaction(async (tx) => {
    await allowLong(tx);
    return tx.$executeRaw`SELECT pg_sleep(19)`;
  });
  await expect(pool.query('SELECT pg_sleep(19)')).rejects.toMatchObject({ code: '57014' });
  expect(await long).toBe(1);
  expect(await db.$queryRaw`SHOW statement_timeout`).toEqual([{ statement_timeout: '15s' }]);
});
