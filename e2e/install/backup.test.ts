import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../support/belfry.ts';
import { command, test } from './main-job.ts';

test('restored onto an empty machine, links and secrets work, what waited goes out, and nothing goes twice', async ({
  belfry,
  job,
}) => {
  const file = join(belfry.folder, 'belfry.backup');
  const [api, worker] = await Promise.all([belfry.start({ role: 'api' }), belfry.start({ role: 'worker' })]);
  await job.setUp(belfry);
  await job.expectDelivered(belfry, await job.open(belfry, 'Sent before'));
  await worker.stop();
  const waiting = await job.open(belfry, 'Still waiting');

  expect(await command(belfry, ['backup', file])).toMatchObject({ status: 0 });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await api.stop();

  belfry.env.BELFRY_DATA_DIR = join(belfry.folder, 'another machine');
  expect(await command(belfry, ['restore', file])).toMatchObject({ status: 0 });
  expect(statSync(join(belfry.dataDir, 'secret-key')).mode & 0o777).toBe(0o600);
  await belfry.start();

  await job.expectDelivered(belfry, waiting);
  await job.expectDelivered(belfry, await job.open(belfry, 'Opened after'));
  const titles = ['Sent before', 'Still waiting', 'Opened after'];
  expect(job.subjects).toEqual(titles.map((title) => expect.stringContaining(title)));
  expect(job.hook.requests).toHaveLength(3);
  await job.expectLinkToUnsubscribe(belfry);
});
