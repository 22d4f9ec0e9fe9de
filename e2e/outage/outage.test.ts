import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startBucket } from '../../server/test/support/bucket.ts';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { Cluster } from '../../server/src/platform/cluster/cluster.ts';
import { PostgresServer } from '../../server/src/platform/cluster/server.ts';
import { createLog } from '../../server/src/platform/log.ts';
import { canRunNginx, serveFolder } from '../install/nginx.ts';
import type { Belfry } from '../support/belfry.ts';
import { expect, test } from '../support/console.ts';
import { needs } from '../support/needs.ts';
import { createShop, mutate, openIncident } from '../widget/site.ts';

async function command(belfry: Belfry, ...args: string[]) {
  const ran = belfry.run(process.execPath, ['bin/belfry.js', ...args]);
  expect(await ran.ended, ran.output).toBe(0);
}

test('with PostgreSQL killed and Belfry restarted, a browser reads the page, opts out and sees a notice @system', async ({
  belfry,
  page,
}) => {
  // A server that Belfry does not watch over, as with any DATABASE_URL.
  const server = new PostgresServer(belfry.folder, {});
  const { url } = new Cluster(belfry.folder, createLog('silent'));
  await server.createIfMissing();
  const postgres = await server.start();
  const smtp = await startSmtpServer();
  try {
    await expect
      .poll(() => readFileSync(join(belfry.folder, 'postgres.log'), 'utf8'))
      .toContain('ready to accept');
    Object.assign(belfry.env, {
      DATABASE_URL: url,
      BELFRY_SMTP_URL: smtp.url,
      BELFRY_MAIL_FROM: 'status@example.com',
    });
    const first = await belfry.start();
    await createShop(belfry);
    const subscribers = [{ email: 'leaves@example.com' }, { email: 'stays@example.com' }];
    await mutate(belfry, 'subscribersAdd', { project: 'shop', subscribers });
    const incident = await openIncident(belfry, 'Checkout fails', 'api');
    const mailsTo = (name: string) => smtp.mails.filter((mail) => mail.header('to')?.includes(name));
    const [optOut] = /http[^>]+/.exec(mailsTo('leaves')[0]!.header('list-unsubscribe')!)!;
    await page.goto(`${belfry.url}/status/shop`);

    postgres.kill('SIGKILL');
    await first.kill();
    const second = await belfry.start();
    expect(second.output).toContain('without its database');
    expect((await fetch(`${belfry.url}/readyz`)).status).toBe(503);

    await page.reload();
    await page.getByRole('link', { name: 'Checkout fails' }).first().click();
    await expect(page).toHaveURL(new RegExp(incident));
    await expect(page.getByText('We are looking into it.')).toBeVisible();

    await page.goto(optOut);
    await page.getByRole('button', { name: 'Unsubscribe' }).click();
    await expect(page.getByText(/unsubscribed/i).first()).toBeVisible();

    await command(belfry, 'notice', 'shop', 'Our own database is down too.');
    await page.goto(`${belfry.url}/status/shop`);
    await expect(page.getByText('Our own database is down too.').first()).toBeVisible();

    // A launch fails for as long as the killed server's children are still ending.
    await expect(async () => {
      if (!server.isRunning()) await server.start();
      expect(second.output).toContain('Belfry is running.');
    }).toPass({ intervals: [500], timeout: 60_000 });
    const update = { incident, body: 'It is fixed.', status: 'RESOLVED' };
    const { event } = await mutate(belfry, 'incidentUpdate', update, 'event { id }');
    const progress = `{ event(id: "${event.id}") { progress { done } } }`;
    await expect.poll(async () => (await belfry.graphql(progress)).event.progress.done).toBe(true);
    expect([mailsTo('leaves').length, mailsTo('stays').length]).toEqual([1, 2]);

    await command(belfry, 'notice', 'shop', '--clear');
    await page.reload();
    await expect(page.getByText('All systems operational').first()).toBeVisible();
    await expect(page.getByText('Our own database is down too.')).toHaveCount(0);
    await second.stop();
  } finally {
    await Promise.all([server.stop(), smtp.stop()]);
  }
});

test('serves the page while its own PostgreSQL cannot start, and stops when asked @system', async ({
  belfry,
}) => {
  const front = async () => (await fetch(`${belfry.url}/status/shop`)).text();
  const first = await belfry.start();
  await createShop(belfry);
  await openIncident(belfry, 'Checkout fails', 'api');
  await front();
  await first.stop();
  rmSync(join(belfry.dataDir, 'postgres/global/pg_control'));

  const second = await belfry.start();
  expect(second.output).toContain('PostgreSQL did not start');
  expect(await front()).toContain('Checkout fails');
  expect(await second.stop()).toBe(0);
});

test('a mirror that an admin sets up serves the page and the widget from nginx while Belfry is stopped @system', async ({
  belfry,
  admin,
  page,
}) => {
  needs('nginx, or apt to fetch it', canRunNginx);
  const mirrors = (belfry.env.BELFRY_MIRROR_DIR = join(belfry.folder, 'mirrors'));
  const mirror = `${await serveFolder(belfry, mirrors)}/acme`;
  const bucket = await startBucket();
  const running = await belfry.start();
  await admin.setUp();
  const opening = { project: 'acme', title: 'Checkout fails', body: 'We are looking.', severity: 'MAJOR' };
  const { incident } = await mutate(belfry, 'incidentOpen', opening, 'incident { id }');

  await admin.visit('acme/settings');
  const { url, region, accessKeyId } = bucket.settings;
  await admin.fill({
    'Bucket URL': url,
    Region: region,
    'Access key ID': accessKeyId,
    'Secret access key': 'wrong',
  });
  await admin.press('Save mirror');
  await expect(page.getByRole('alert').filter({ hasText: 'SignatureDoesNotMatch' })).toBeVisible();
  await expect(page.getByLabel('Secret access key')).toHaveValue('');
  bucket.stop();
  await page.getByLabel('Keep it in').selectOption('true');
  await admin.fill({ 'Public URL': mirror });
  await admin.press('Save mirror');
  await expect(page.getByText('Last brought up to date')).toBeVisible();
  await admin.visit('acme/widget');
  const snippet = await page.getByText('<belfry-subscribe').innerText();
  await page.goto('about:blank');
  await running.stop();

  await command(belfry, 'notice', 'acme', 'We know, and are on it.');
  const refused: string[] = [];
  page.on('response', (response) => void (response.status() >= 400 && refused.push(response.url())));
  await page.goto(mirror);
  await expect(page.getByText('We know, and are on it.')).toBeVisible();
  await expect(page.getByText(/as of/i)).toBeVisible();
  await page.getByRole('link', { name: 'Checkout fails' }).first().click();
  await expect(page.getByText('We are looking.')).toBeVisible();
  for (const name of ['History', 'Uptime']) {
    await page.getByRole('link', { name, exact: true }).click();
    await expect(page).toHaveTitle(new RegExp(name, 'i'));
  }
  await page.goto(`${mirror}/incidents/${incident.id}`);
  await expect(page.getByText('We are looking.')).toBeVisible();
  expect(refused.filter((address) => !address.endsWith('favicon.ico'))).toEqual([]);
  expect((await (await fetch(`${mirror}/api/v2/summary.json`)).json()).incidents).toHaveLength(1);

  const body = `<!doctype html><title>Site</title>${snippet.replace('<belfry-subscribe', '$& lang="de"')}`;
  const site = await HttpReceiver.start(() => ({ headers: { 'content-type': 'text/html' }, body }));
  await page.goto(site.url('/'));
  await expect(page.getByRole('link')).toContainText(/Störung.*Stand:.*We know, and are on it\./);
  await expect(page.getByRole('link')).toHaveAttribute('href', `${mirror}/index.html`);
  await expect(page.getByRole('button')).toHaveCount(0);
  await site.close();
});
