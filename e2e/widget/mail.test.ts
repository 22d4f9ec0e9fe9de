import { gzipSync } from 'node:zlib';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { expect, test } from '../support/console.ts';
import { button, createShop, expectAccessible, mutate, openIncident, PHONE, startSite } from './site.ts';

test.use({ locale: 'en-GB', timezoneId: 'Asia/Tokyo' });

test('visitors of another site sign up, hear of an incident, choose, see their data and leave', async ({
  belfry,
  admin,
}) => {
  const { page } = admin;
  const smtp = await startSmtpServer();
  Object.assign(belfry.env, {
    BELFRY_SMTP_URL: smtp.url,
    BELFRY_MAIL_FROM: 'status@example.com',
    BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '127.0.0.0/8',
    BELFRY_PUBLIC_URL: `${belfry.url}/below/a/path`,
  });
  await belfry.start();
  await createShop(belfry);
  const site = await startSite(belfry);
  const dialog = page.getByRole('dialog');

  /** The link to this kind of page in the newest mail that has one. */
  async function linkFor(address: string, kind: string) {
    const find = async () => {
      const mails = await Promise.all(smtp.mailsTo(address).map((mail) => mail.parse()));
      return mails
        .flatMap(({ text }) => text?.match(new RegExp(`http\\S+/hooks/${kind}/[\\w./-]+`)) ?? [])
        .at(-1);
    };
    await expect.poll(find).toBeDefined();
    return (await find())!;
  }

  async function subjectsFor(address: string) {
    return (await Promise.all(smtp.mailsTo(address).map((mail) => mail.parse())))
      .map(({ subject }) => subject)
      .join('\n');
  }

  async function press(link: string, name: string) {
    await page.goto(link);
    await button(page, name).click();
  }

  await test.step('the widget is small, and never green when it cannot know', async () => {
    const script = await fetch(`${belfry.url}/widget.js`);
    expect(script.headers.get('content-encoding')).toBe('gzip');
    expect(gzipSync(await script.text()).length).toBeLessThanOrEqual(10_000);

    await page.goto(site.url());
    const status = page.getByRole('link', { name: 'All systems operational' });
    await expect(status).toHaveCSS('font-size', '15px');
    await expect(status).toHaveCSS('text-transform', 'none');
    await expect(button(page, 'Browser notifications')).toHaveCount(0);
    const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();
    const work = { title: 'Upgrade', body: 'Orders pause.', startsAt: inDays(2), endsAt: inDays(3) };
    await mutate(belfry, 'maintenanceSchedule', { project: 'shop', ...work, components: ['api'] });
    await page.reload();
    await expect(status).toContainText('Maintenance on');
    await page.route('**/public/graphql', (route) => route.abort(), { times: 1 });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('Status unknown')).toBeVisible();
    await expect(status).toHaveCount(0);
  });

  for (const [screen, size] of Object.entries({ desktop: { width: 1200, height: 800 }, phone: PHONE })) {
    await test.step(`on a ${screen}`, async () => {
      const address = `${screen}@example.com`;
      await page.setViewportSize(size);
      await page.goto(site.url());
      await button(page, 'Subscribe').press('Enter');
      await page.keyboard.type('not an address\n');
      await expect(dialog.getByRole('alert')).toHaveText('Enter a valid e-mail address.');
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(address);
      await page.keyboard.press('Tab');
      await page.keyboard.type('A Reader');
      for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      await expect(dialog.getByRole('alert')).toHaveText('Choose at least one component.');
      await expectAccessible(page);
      await dialog.getByLabel('Core').press('Space');
      await page.keyboard.press('Enter');
      await expect(dialog.getByRole('status')).toContainText(/Check your inbox.*last \d+ min/);
      await page.keyboard.press('Escape');
      await expect(button(page, 'Subscribe')).toBeFocused();

      await press(await linkFor(address, 'confirm'), 'Confirm subscription');
      await admin.expectPage('You are subscribed');
      await openIncident(belfry, 'Unchosen pages are slow', 'web');
      await openIncident(belfry, 'Calls fail', 'api');
      expect((await smtp.mailsTo(address).at(-1)!.parse()).text).toMatch(/Calls fail[^]*Asia\/Tokyo/);

      await page.goto(await linkFor(address, 'preferences'));
      await page.getByLabel('All components').check();
      await button(page, 'Save preferences').click();
      await expect(page.getByText('Your changes are saved.')).toBeVisible();
      await openIncident(belfry, 'Images are missing', 'web');

      await page.goto(site.url());
      await expect(page.getByRole('link', { name: 'Major outage' })).toBeVisible();
      await button(page, 'Subscribe').click();
      await page.goto((await dialog.getByRole('link', { name: 'My data' }).getAttribute('href'))!);
      await page.getByLabel('E-mail address').fill(address);
      await button(page, 'Send me the link').click();
      await press(await linkFor(address, 'my-data'), 'Show my data');
      await expect(page.getByRole('main')).toContainText(/A Reader[^]*Asia\/Tokyo/);

      await press(await linkFor(address, 'unsubscribe'), 'Unsubscribe');
      await admin.expectPage('You are unsubscribed');
      await openIncident(belfry, 'Too late', 'api');
      expect(await subjectsFor(address)).toContain('Images are missing');
      expect(await subjectsFor(address)).not.toMatch(/Unchosen|Too late/);
    });
  }

  await test.step('the hosted page lets a visitor follow one incident', async () => {
    const address = 'follower@example.com';
    const incident = await openIncident(belfry, 'Search is empty', 'web');
    await page.goto(`${belfry.url}/status/shop#incident-${incident}`);
    const card = page.getByRole('article').filter({ hasText: 'Search is empty' });
    await expect(page.getByRole('article').filter({ hasText: 'Upgrade' })).toContainText('Scheduled');
    await expect(card.getByRole('button')).toBeVisible();
    await expectAccessible(page);
    await card.getByRole('button', { name: 'Follow this incident' }).click();
    await page.keyboard.type(`${address}\n`);
    await press(await linkFor(address, 'confirm'), 'Confirm subscription');
    await admin.expectPage('You are subscribed');

    await openIncident(belfry, 'Something else', 'web');
    await mutate(belfry, 'incidentUpdate', { incident, status: 'RESOLVED', body: 'It is fixed.' });
    await expect.poll(() => subjectsFor(address)).toContain('Search is empty');
    expect(await subjectsFor(address)).not.toContain('Something else');
  });

  await test.step('a German project without e-mail says so, and takes a webhook', async () => {
    await mutate(belfry, 'projectUpdate', { project: 'shop', language: 'de' });
    await mutate(belfry, 'signUpUpdate', { project: 'shop', mailAudience: 'USERS', allowWebhooks: true });
    await expect(async () => {
      await page.goto(site.url());
      await button(page, 'Abonnieren').click({ timeout: 1000 });
      await expect(dialog).toContainText('E-Mail-Abonnements sind ausgeschaltet.', { timeout: 1000 });
    }).toPass();
    await dialog.getByLabel('Webhook-URL').fill('nonsense');
    await dialog.getByLabel('E-Mail-Adresse für Rückfragen').fill('hooks@example.com');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText('öffentliche URL');
    await dialog.getByLabel('Webhook-URL').fill(site.url('/hook'));
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('status')).toContainText('Postfach');
    await expect(dialog.getByRole('status')).toContainText(/letzten \d+ Min.*Wartezeit \d+ Min/);
    await linkFor('hooks@example.com', 'confirm');
  });

  await test.step('English stands in until the German words can be fetched', async () => {
    await page.route('**/public/widget-words/de', (route) => route.abort(), { times: 1 });
    await page.reload();
    await expect(button(page, 'Subscribe')).toBeVisible();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(button(page, 'Abonnieren')).toBeVisible();
  });

  await Promise.all([smtp.stop(), site.close()]);
});
