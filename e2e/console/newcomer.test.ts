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

test(
  'axe finds nothing serious on any page, by turns in light on a desktop and in dark on a phone',
  { tag: '@system' },
  async ({ belfry, admin, page }) => {
    test.slow();
    const looks = [
      { colorScheme: 'light', width: 1280 },
      { colorScheme: 'dark', width: 390 },
    ] as const;
    async function look(turn: number) {
      const { colorScheme, width } = looks[turn % looks.length]!;
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ width, height: 720 });
    }

    await belfry.start();
    await look(0);
    await admin.createAdmin();
    await admin.expectAccessible();
    await admin.press('Load a sample project');
    await admin.expectPage('Overview');

    // What an incident needs is checked in both looks.
    for (const turn of looks.keys()) {
      await look(turn);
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
    }

    const pages = await admin.pages();
    expect(pages).toEqual(expect.arrayContaining(['Deliveries', 'Audit log']));
    for (const [turn, label] of pages.entries()) {
      await look(turn);
      await admin.open(label);
      await admin.expectAccessible();
      if (turn % looks.length > 0) continue;
      const below = await page.getByRole('navigation').evaluate((nav) => nav.scrollHeight - nav.clientHeight);
      expect(below, 'the navigation fits a laptop’s height').toBe(0);
    }
  },
);
