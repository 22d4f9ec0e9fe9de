import { throwawayCluster } from '../../server/src/platform/cluster/throwaway.ts';
import { queryAt } from '../../server/test/support/cluster.ts';
import { linkTo } from '../../server/test/support/relay-to-database.ts';
import { expect } from '../support/belfry.ts';
import { hasApt } from '../support/debian.ts';
import { needs } from '../support/needs.ts';
import { command, test } from './main-job.ts';
import { startPgBouncer } from './pgbouncer.ts';

test('Belfry works through PgBouncer in session mode, over TLS, on a server in New York', async ({
  belfry,
  job,
}) => {
  needs("Debian's PgBouncer", hasApt);
  const cluster = await throwawayCluster();
  const link = await linkTo(cluster.url);
  try {
    await queryAt(cluster.url, `ALTER DATABASE postgres SET timezone = 'America/New_York'`);
    const { url, certificate } = await startPgBouncer(belfry, link.url);
    const trusting = `sslmode=verify-full&sslrootcert=${certificate}`;
    belfry.env.DATABASE_URL = url('session', trusting);

    const running = await belfry.start();
    await job.setUp(belfry);
    await job.expectDelivered(belfry, await job.open(belfry, 'Checkout fails'));
    await job.expectLinkToUnsubscribe(belfry);
    const [{ createdAt }] = await queryAt(cluster.url, 'SELECT "createdAt" FROM "Event" LIMIT 1');
    expect(Math.abs(Date.now() - createdAt)).toBeLessThan(600_000);
    await running.kill();

    const doctor = async (DATABASE_URL: string) =>
      (await command(belfry, ['doctor'], { DATABASE_URL })).output;
    expect(await doctor(url('session', trusting))).toMatch(/^ok +Database/m);
    expect(await doctor(url('transaction', trusting))).toMatch(/^FAIL +Database .*transaction mode/m);
    expect(await doctor(url('session', 'sslmode=require'))).toMatch(
      /^FAIL +Database .*self-signed certificate/m,
    );
  } finally {
    link.stop();
    await cluster.discard();
  }
});
