import { ADMIN, expect, test } from '../support/console.ts';

test('under a path, a deep link leads through signing in to its page', async ({ belfry, admin, page }) => {
  belfry.env.BELFRY_PUBLIC_URL = `${belfry.url}/tools/belfry`;
  await belfry.start();
  await admin.setUp();
  await admin.press('Account: Admin');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await admin.expectPage('Sign in');

  await admin.visit('acme/subscribers?state=SUPPRESSED');
  await admin.signIn({ ...ADMIN, password: 'not the password' });
  await expect(admin.field('Password')).toHaveAccessibleDescription(/wrong|not right|match/i);
  await admin.expectAccessible();
  await admin.signIn();
  await admin.expectPage('Subscribers');
  await expect(admin.field('State')).toHaveValue('SUPPRESSED');
});

test('a form shows mistakes at their fields, guards its edits, and works by keyboard alone', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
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

  await admin.field('Title').pressSequentially('Payments fail');
  await page.keyboard.press('Enter');
  await admin.expectPage('Payments fail');
});

test('subscribers are added, paged, searched, edited and removed', async ({ belfry, admin }) => {
  await belfry.start();
  await admin.setUp();
  await admin.open('Subscribers');
  await admin.press('Add subscribers');
  await admin.fill({ 'E-mail addresses': 'fine@example.com\nno-at-sign' });
  await admin.press('Add');
  await expect(admin.field('E-mail addresses')).toHaveAccessibleDescription(/no-at-sign: /);
  const addresses = Array.from({ length: 60 }, (_, index) => `reader-${index}@example.com`);
  await admin.submitDialog('Add', { 'E-mail addresses': addresses.join('\n') });

  await expect(admin.row('@example.com')).toHaveCount(50);
  await admin.press('Next');
  await expect(admin.row('@example.com')).toHaveCount(10);
  await admin.fill({ 'Search by address or name': 'reader-42' });
  await expect(admin.row('@example.com')).toHaveCount(1);

  await admin.rowAction('reader-42@example.com', 'Edit');
  await admin.submitDialog('Save', { 'Minimum severity': 'Major' });
  await expect(admin.row('reader-42')).toContainText('Major or worse');
  await admin.rowAction('reader-42@example.com', 'Remove');
  await admin.submitDialog('Remove');
  await expect(admin.row('@example.com')).toHaveCount(0);
});

test('an open page says that it is out of date while the server is away, and keeps what was typed', async ({
  belfry,
  admin,
  page,
}) => {
  const server = await belfry.start();
  await admin.setUp();
  await admin.visit('acme/incidents/new');
  await admin.fill({ Title: 'Payments fail', Message: 'We are looking into it.' });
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
