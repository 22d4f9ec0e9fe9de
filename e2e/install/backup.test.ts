import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../support/belfry.ts';
import { ADMIN } from '../support/console.ts';
import { command, test } from './main-job.ts';

test('restored onto an empty machine, links and secrets work, what waited goes out once released, and nothing goes twice', async ({
  admin,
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

  await job.expectDelivered(belfry, await job.open(belfry, 'Opened after'));
  expect(job.subjects).toHaveLength(2);

  await admin.page.goto(belfry.firstAdminLink);
  await admin.fill({ Name: ADMIN.name, 'E-mail': ADMIN.email, Password: ADMIN.password });
  await admin.press('Create admin');
  await admin.page.getByRole('link', { name: 'Release or cancel them' }).click();
  await admin.expectPage('Held messages');
  await expect(admin.row('Still waiting')).toBeVisible();
  await admin.expectAccessible();
  await admin.press('Release all');
  await admin.submitDialog('Release and send');
  await expect(admin.page.getByText('Nothing is held')).toBeVisible();

  await job.expectDelivered(belfry, waiting);
  const titles = ['Sent before', 'Opened after', 'Still waiting'];
  expect(job.subjects).toEqual(titles.map((title) => expect.stringContaining(title)));
  expect(job.hook.requests).toHaveLength(3);
  await job.expectLinkToUnsubscribe(belfry);
});
