import type { Page } from '@playwright/test';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { pushBrowser, pushServiceStandIn } from '../../server/test/support/stand-ins.ts';
import { fullBrowser } from '../support/browser.ts';
import { expect, test } from '../support/console.ts';
import { deliver, subscribeAt, workerOf } from '../support/push.ts';
import { button, createShop, expectAccessible, mutate, openIncident, PHONE, startSite } from './site.ts';

test.use({ launchOptions: fullBrowser });

/** Gives the page's subscription another endpoint and tells the worker, as a browser may at any time. */
async function replaceSubscription(page: Page, keys: object) {
  const old = await page.evaluate(() => localStorage.push);
  const successor = await page.evaluate(() => (localStorage.push += '/renewed'));
  const at = (endpoint: string) => `{ toJSON: () => (${JSON.stringify({ endpoint, keys })}) }`;
  await workerOf(page).evaluate(`new Promise((waitUntil) => dispatchEvent(Object.assign(
    new Event('pushsubscriptionchange'), { waitUntil, oldSubscription: ${at(old)}, newSubscription: ${at(successor)} })))`);
}

test('the bell subscribes in place or in a window, and the service worker shows what is pushed', async ({
  belfry,
  admin,
  page,
  context,
}) => {
  belfry.env.BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS = '127.0.0.0/8';
  await belfry.start();
  await admin.createAdmin();
  await createShop(belfry);
  const [site, service] = [await startSite(belfry), await HttpReceiver.start()];
  const { keys, read } = pushBrowser();
  await subscribeAt(context, service.url(), keys);
  await context.grantPermissions(['notifications']);
  const visitor = await context.newPage();

  await test.step('an admin generates the keys, and gets a preview and a snippet', async () => {
    await admin.visit('shop/push');
    await admin.fill({ Contact: 'mailto:ops@localhost' });
    await admin.press('Generate keys');
    await expect(page.getByText('Apple refuses localhost')).toBeVisible();
    await admin.fill({ Contact: 'mailto:ops@example.com' });
    await admin.press('Generate keys');
    const publicKey = await page.getByRole('region', { name: 'Keys' }).locator('code').innerText();
    service.respondWith(pushServiceStandIn(publicKey));

    await admin.open('Widget');
    await expect(button(page, 'Browser notifications')).toBeVisible();
    await admin.fill({ Language: 'de', Theme: 'dark', Accent: '#ffcc00' });
    await admin.field('Accent').blur();
    await expect(button(page, 'Abonnieren')).toHaveCSS('background-color', 'rgb(255, 204, 0)');
    await expect(button(page, 'Browser-Mitteilungen')).toHaveCSS('background-color', 'rgb(30, 33, 40)');
    await expect(page.getByRole('region', { name: 'Snippet' })).toContainText(
      `<script src="${belfry.url}/widget.js" async></script> <belfry-subscribe project="shop" theme="dark" lang="de">`,
    );
    await admin.expectAccessible();
  });

  await test.step('the hosted page reloads only for news, not under an open dialog, and keeps what is open', async () => {
    const lookForNews = async () => {
      const answer = visitor.waitForResponse(`${belfry.url}/status/shop`);
      await visitor.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await answer;
    };
    async function showResponseTime(ms: number) {
      const quarter = new Date(Math.floor(Date.now() / 900_000 - 1) * 900_000).toISOString();
      await belfry.sql(
        `INSERT INTO "ShownResponseTime" SELECT id, now(), $1 FROM "Monitor"
         ON CONFLICT ("monitorId") DO UPDATE SET means = excluded.means`,
        [{ [quarter]: ms }],
      );
      await expect
        .poll(async () => (await fetch(`${belfry.url}/status/shop`)).text())
        .toMatch(new RegExp(`${ms}\\sms`));
    }
    const monitor = { project: 'shop', key: 'web', name: 'Web', component: 'web', showResponseTime: true };
    await mutate(belfry, 'monitorCreate', monitor);
    await showResponseTime(123);
    await visitor.setViewportSize({ width: 1000, height: 300 });
    await visitor.goto(`${belfry.url}/status/shop`);
    const group = visitor.locator('details.group');
    await group.locator('summary').first().click();
    await showResponseTime(456);
    await lookForNews();
    await expect(visitor.getByRole('figure')).toContainText('456');
    await expect(group.locator('summary').first()).toBeFocused();

    await button(visitor, 'Subscribe').click();
    await openIncident(belfry, 'Search is down', 'web');
    await lookForNews();
    await button(visitor, 'Close').click();
    const news = visitor.getByRole('heading', { name: 'Search is down' });
    await expect(news).toBeHidden();
    await visitor.evaluate(() => scrollTo(0, 200));
    await lookForNews();
    await expect(news).toBeVisible();
    await expect(group).toHaveAttribute('open');
    await expect.poll(() => visitor.evaluate(() => scrollY)).toBeGreaterThanOrEqual(200);
  });

  await test.step('in place on a phone, where the bell is in a menu', async () => {
    await visitor.setViewportSize(PHONE);
    await visitor.goto(site.url('/with-worker'));
    await expect(button(visitor, 'More')).toBeVisible();
    await expect(button(visitor, 'Browser notifications')).toBeHidden();
    await button(visitor, 'More').press('Enter');
    await expectAccessible(visitor);
    for (const key of ['Tab', 'Enter']) await visitor.keyboard.press(key);
    await visitor.getByLabel('Selected components').check();
    await visitor.getByLabel('API').check();
    await button(visitor, 'Turn on').click();
    await expect(visitor.getByRole('status')).toHaveText('Notifications are on in this browser.');
    await expect(visitor.getByLabel('API')).toBeChecked();
    await expectAccessible(visitor);
  });

  await test.step('the worker shows an incident, and a click opens it', async () => {
    await openIncident(belfry, 'Pages are slow', 'web');
    const incident = await openIncident(belfry, 'Calls fail', 'api');
    expect(service.requests.map(({ status }) => status)).toEqual([201]);
    await deliver(visitor, read(service.accepted[0]!));

    const worker = workerOf(visitor);
    const shown =
      'registration.getNotifications().then((all) => all.map(({ title, body }) => `${title}: ${body}`))';
    await expect
      .poll(() => worker.evaluate(shown))
      .toEqual([expect.stringMatching(/Calls fail: [^]*We are looking/)]);
    // Only a real click may open a window, so the test notes the request for one.
    const opened =
      await worker.evaluate(`registration.getNotifications().then(([notification]) => new Promise((resolve) => {
      clients.openWindow = async (url) => resolve(url);
      dispatchEvent(new NotificationEvent('notificationclick', { notification }));
    }))`);
    expect(opened).toBe(`${belfry.url}/status/shop/incidents/${incident}`);

    await replaceSubscription(visitor, keys);
    await openIncident(belfry, 'Calls are slow', 'api');
    expect(service.accepted[1]!.path).toMatch(/renewed$/);

    await button(visitor, 'Turn off').click();
    await expect(visitor.getByRole('status')).toHaveText('Notifications are off in this browser.');
  });

  await test.step('in a hosted window, until new keys end it', async () => {
    await visitor.setViewportSize({ width: 1200, height: 800 });
    await visitor.goto(site.url());
    const [window] = await Promise.all([
      context.waitForEvent('page'),
      button(visitor, 'Browser notifications').click(),
    ]);
    await button(window, 'Turn on').click();
    await expect(window.getByRole('status')).toHaveText('Notifications are on in this browser.');
    await expectAccessible(window);
    await replaceSubscription(window, keys);
    await openIncident(belfry, 'Calls fail again', 'api');
    expect(service.accepted[2]!.path).toMatch(/renewed$/);
    expect(service.accepted.map(({ path }) => Number(path.split('/')[1]))).toEqual([
      site.port,
      site.port,
      Number(belfry.env.BELFRY_PORT),
    ]);

    await admin.open('Web push');
    await admin.press('Replace keys');
    await expect(admin.dialog).toContainText('1 browser loses its subscription');
    await admin.submitDialog('Replace keys');
    await window.reload();
    await expect(window.getByRole('status')).toHaveText('Notifications are off in this browser.');
    await button(window, 'Turn on').click();
    await expect(window.getByRole('status')).toHaveText('Notifications are on in this browser.');
    const newKey = await page.getByRole('region', { name: 'Keys' }).locator('code').innerText();
    expect(await window.evaluate(() => localStorage.push)).toContain(newKey);
  });

  await Promise.all([site.close(), service.close()]);
});
