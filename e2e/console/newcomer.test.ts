import { expect, test } from '../support/console.ts';

test('without a mail provider, a newcomer on a phone sees the sample project’s mail in the Mailbox', async ({
  belfry,
  admin,
  page,
  context,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await belfry.start();
  await admin.createAdmin();
  await admin.press('Load a sample project');

  await page.getByRole('link', { name: 'New incident' }).click();
  await admin.fill({ Title: 'Search is <b>slow</b>', Message: 'We are looking into it.' });
  await admin.press('Publish incident');
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuetext', /^\d+ captured$/);

  await page.getByRole('link', { name: 'Open the Mailbox' }).click();
  await page.getByRole('button', { name: 'Search is <b>slow</b>' }).first().click();
  await expect(admin.dialog).toContainText('Captured, not sent');
  const mail = page.frameLocator('iframe');
  await expect(mail.locator('body')).toContainText('We are looking into it.');

  const opened = context.waitForEvent('page');
  await mail.getByRole('link', { name: /unsubscribe/i }).click();
  await expect((await opened).getByRole('button', { name: /unsubscribe/i })).toBeVisible();
});

test('axe finds nothing serious on any page, in light on a desktop or in dark on a phone', async ({
  belfry,
  admin,
  page,
}) => {
  test.slow();
  await belfry.start();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await admin.createAdmin();
  await admin.expectAccessible();
  await admin.press('Load a sample project');
  await admin.expectPage('Overview');
  const pages = await page.getByRole('navigation').getByRole('link').allInnerTexts();
  expect(pages).toContain('Deliveries');

  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 390],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await admin.open('Incidents');
    await page.getByRole('link', { name: 'New incident' }).click();
    await admin.fill({ Title: 'Search is slow', Message: 'See [the status page](https://example.com).' });
    await admin.press('Preview');
    await admin.expectAccessible();
    await admin.press('Publish incident');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await admin.expectAccessible();
    await page.getByRole('article').getByRole('link', { name: 'Deliveries' }).click();
    await expect(admin.field('State')).toBeVisible();
    await admin.expectAccessible();

    for (const label of pages) {
      await admin.open(label);
      await admin.expectAccessible();
    }
    await admin.open('Subscribers');
    await admin.press('Add subscribers');
    await admin.expectAccessible();
    await admin.press('Cancel');
  }
});
