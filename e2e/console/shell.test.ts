import type { Locator } from '@playwright/test';
import { ADMIN, expect, test } from '../support/console.ts';

test('under a path, a deep link leads through signing in to its page', async ({ belfry, admin, page }) => {
  belfry.env.BELFRY_PUBLIC_URL = `${belfry.url}/tools/belfry`;
  await belfry.start();
  await admin.setUpByHand();
  await admin.press('Account: Admin');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await admin.expectPage('Sign in');

  await admin.visit('acme/subscribers?state=SUPPRESSED');
  await admin.signIn({ ...ADMIN, password: 'not the password' });
  await expect(admin.field('Password')).toHaveAccessibleDescription('The address or the password is wrong.');
  await admin.expectAccessible();
  await admin.signIn();
  await admin.expectPage('Subscribers');
  await expect(admin.field('State')).toHaveValue('SUPPRESSED');
});

test('a form shows mistakes at their fields, asks before its edits are lost, and keeps them while the server is away', async ({
  belfry,
  admin,
  page,
}) => {
  const server = await belfry.start();
  await admin.setUp();
  await admin.visit('acme/incidents/new');
  await admin.fill({ Message: 'We are looking into it.' });
  await admin.press('Publish incident');
  await expect(admin.field('Title')).toBeFocused();
  await expect(admin.field('Title')).toHaveAccessibleDescription('This cannot be empty.');

  const asked = page.waitForEvent('dialog').then((question) => question.dismiss());
  await page.getByRole('navigation').getByRole('link', { name: 'Components' }).click();
  await asked;
  await expect(admin.field('Message')).toHaveValue('We are looking into it.');

  await admin.fill({ Title: 'Payments fail' });
  await admin.press('Publish incident');
  await admin.expectPage('Payments fail');

  await admin.fill({ Message: 'Half a thought' });

  await server.stop();
  await expect(page.getByText('This may be out of date.')).toBeVisible();
  await belfry.start();
  await expect(page.getByText('This may be out of date.')).toBeHidden();
  await admin.press('Post update');
  await expect(page.getByRole('article').first()).toContainText('Half a thought');
});

test('an incident can be published by keyboard alone', async ({ belfry, admin, page }) => {
  await belfry.start();
  await admin.createAdmin();
  await admin.press('Load a sample project');
  await admin.expectPage('Overview');

  async function tabTo(target: Locator) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  }

  await tabTo(page.getByRole('link', { name: 'New incident' }));
  await page.keyboard.press('Enter');
  await tabTo(admin.field('Title'));
  await page.keyboard.type('Pages are slow');
  await tabTo(admin.field('Affected components'));
  await page.keyboard.type('Web');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Website']);
  await page.keyboard.press('Enter');
  await tabTo(admin.field('Message'));
  await page.keyboard.type('We are looking into it.');
  await tabTo(page.getByRole('button', { name: 'Publish incident' }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('Website');
});
