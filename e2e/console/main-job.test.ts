import type { Route } from '@playwright/test';
import { Webhook } from 'standardwebhooks';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { startSmtpServer, type TestSmtpServer } from '../../server/test/support/smtp-server.ts';
import { expect, test } from '../support/console.ts';
import { freePort } from '../support/process.ts';

const subscribers = ['first@example.com', 'second@example.com', 'third@example.com'];

let smtp: TestSmtpServer;
let receiver: HttpReceiver;

test.beforeEach(async ({ belfry }) => {
  smtp = await startSmtpServer();
  receiver = await HttpReceiver.start();
  Object.assign(belfry.env, { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'status@example.com' });
});

test.afterEach(() => Promise.all([smtp.stop(), receiver.close()]));

test('an incident reaches every subscriber and a webhook once and in order, while the counts move live', async ({
  belfry,
  admin,
  page,
}) => {
  const api = await belfry.start({ role: 'api' });
  await belfry.start({
    role: 'worker',
    env: { BELFRY_PORT: String(await freePort()), BELFRY_PUBLIC_URL: belfry.url },
  });
  await admin.setUpByHand();

  await admin.open('Components');
  await admin.press('Add component');
  await admin.submitDialog('Save', { Name: 'Checkout' });

  await admin.open('Subscribers');
  await admin.press('Add subscribers');
  await admin.submitDialog('Add', { 'E-mail addresses': subscribers.join('\n') });
  await expect(page.getByText('3 are active.')).toBeVisible();

  await admin.open('Destinations');
  await admin.press('Add destination');
  await admin.dialog.getByRole('button', { name: /^Webhook/ }).click();
  await admin.fill({ Name: 'Our service', URL: receiver.url('/hook') });
  await admin.press('Save');
  const secret = await admin.takeSecret();

  // The mail server keeps back its answer to each mail until it is released.
  const held: (() => void)[] = [];
  smtp.script.data = () => new Promise((release) => held.push(release));

  await admin.open('Incidents');
  await page.getByRole('link', { name: 'New incident' }).click();
  await admin.fill({ Title: 'Payments fail', Severity: 'Critical', Message: 'We are **looking into it**.' });
  await admin.choose('Affected components', 'Checkout');
  await admin.press('Publish incident');

  const updates = page.getByRole('article');
  const newest = updates.first().getByRole('progressbar');
  await expect(newest).toContainText('1 / 4');

  // With the page's own queries held back, only the socket can move the bar, and it has to reconnect.
  const queries: Route[] = [];
  await page.route('**/graphql', (route) => void queries.push(route));
  await api.stop();
  await belfry.start({ role: 'api' });
  for (const count of [2, 3, 4]) {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    held.shift()!();
    await expect(newest).toContainText(`${count} / 4`);
  }
  await Promise.all(queries.map((route) => route.continue()));
  await page.unrouteAll();
  smtp.script = {};

  await admin.fill({ Message: 'A bad release is the cause.' });
  await admin.press('Post update');
  await expect(updates).toHaveCount(2);
  await expect(newest).toContainText('4 sent');

  await expect(admin.field('Message')).toBeEmpty();
  await admin.fill({ Message: 'The release is rolled back.', Status: 'Resolved' });
  await admin.press('Resolve incident');
  await expect(updates).toHaveCount(3);
  await expect(newest).toContainText('4 sent');

  const bodies = ['looking into it', 'A bad release is the cause.', 'The release is rolled back.'];
  expect(smtp.mails).toHaveLength(9);
  for (const address of subscribers) {
    const mails = await Promise.all(smtp.mailsTo(address).map((mail) => mail.parse()));
    // A mail repeats the earlier updates, so it is known by the latest that it has.
    expect(mails.map(({ text }) => bodies.findLastIndex((body) => text!.includes(body)))).toEqual([0, 1, 2]);
  }
  const verified = receiver.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(verified).toMatchObject([
    { type: 'incident.opened' },
    { type: 'incident.updated' },
    { type: 'incident.resolved' },
  ]);

  await admin.open('Components');
  await expect(admin.row('Checkout')).toContainText('Operational');
});

test('a refused mail shows the server’s answer, and "Resend remaining" reaches only that address', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await admin.open('Subscribers');
  await admin.press('Add subscribers');
  await admin.submitDialog('Add', { 'E-mail addresses': subscribers.join(', ') });
  smtp.script.data = ({ to }) => (to === 'second@example.com' ? '554 5.6.0 Content refused' : undefined);

  await admin.visit('acme/incidents/new');
  await admin.fill({ Title: 'Payments fail', Message: 'We are looking into it.' });
  await admin.press('Publish incident');
  await page.getByRole('article').getByRole('link', { name: 'Deliveries' }).click();
  await expect(page.getByRole('progressbar')).toContainText('2 sent, 1 failed');

  await admin.fill({ State: 'Failed' });
  await expect(admin.row('@example.com')).toHaveCount(1);
  await admin.row('second@example.com').getByText('2 attempts').click();
  await expect(admin.row('second@example.com').locator('details')).toContainText('Content refused');

  smtp.script = {};
  await admin.press('Resend remaining');
  await expect(page.getByRole('progressbar')).toContainText('3 sent');
  expect(smtp.mails.map(({ to }) => to).sort()).toEqual(subscribers);
});

test('"Send test" tries a project’s own mail server before it is saved, and shows its real error', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await admin.open('Mail settings');
  await page.getByLabel('Its own provider').check();
  await admin.fill({
    Sender: 'own@example.com',
    Host: smtp.host,
    Port: String(smtp.port),
    Encryption: 'NONE',
  });

  smtp.script.sender = () => '550 5.7.1 Sender not allowed';
  await admin.press('Send test');
  await expect(page.getByRole('alert')).toContainText('Sender not allowed');
  await admin.expectAccessible();

  smtp.script = {};
  await admin.press('Send test');
  await expect(page.getByText('The test was accepted.')).toBeVisible();
  expect(smtp.mails).toMatchObject([{ from: 'own@example.com', to: 'admin@example.com' }]);

  await admin.press('Save');
  await expect(page.getByRole('region', { name: 'In use now' })).toContainText('own@example.com');

  receiver.respondWith(() => ({ status: 401, body: { error: 'invalid_client' } }));
  await admin.fill({ Login: 'MICROSOFT' });
  await page.getByText('Greeting name, DKIM and a private certificate').click();
  await admin.fill({
    User: 'own@example.com',
    'Client ID': 'belfry',
    'Client secret': 'expired',
    'Token address': receiver.url('/token'),
  });
  await admin.press('Save');
  await expect(admin.field('Tenant')).toHaveAttribute('aria-invalid', 'true');
  await admin.fill({ Tenant: 'example.com' });
  await admin.press('Send test');
  await expect(page.getByText('Microsoft gave no access token. Check the tenant')).toBeVisible();
  expect(receiver.requests[0]!.body).toContain('client_secret=expired');
  await admin.expectAccessible();
});
