import { expect, test } from '../support/console.ts';
import { mutate } from '../widget/site.ts';

test('an admin adds a customer group, addresses an incident to it, and views the page as that group', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await admin.open('Customer groups');
  await admin.press('Add customer group');
  await admin.fill({ Name: 'Globex', Domains: 'globex.example', 'Sign-on claims': 'org' });
  await admin.press('Save');
  await expect(page.getByRole('dialog')).toContainText('Write a claim as name=value');
  await admin.fill({ 'Sign-on claims': 'org=globex' });
  await admin.press('Save');
  await expect(page.getByRole('table')).toContainText('globex.example, org=globex');
  await mutate(belfry, 'componentCreate', {
    project: 'acme',
    key: 'own',
    name: 'Own cluster',
    onlyFor: ['globex'],
  });

  await admin.visit('acme/incidents/new');
  await admin.fill({ Title: 'Slow exports', Message: 'We are looking.' });
  await page.getByPlaceholder('Everyone').click();
  await page.getByRole('option', { name: 'Globex' }).click();
  await page.keyboard.press('Escape');
  await admin.press('Publish incident');
  await expect(page.getByText('Only for Globex')).toBeVisible();

  await admin.open('Customer groups');
  const shown = page.frameLocator('iframe').locator('body');
  await expect(shown).toContainText('Acme');
  await expect(shown).not.toContainText(/Slow exports|Own cluster/);
  await page.getByLabel('View as').selectOption('Globex');
  await expect(shown).toContainText('Slow exports');
  await expect(shown).toContainText('Own cluster');
  await admin.expectAccessible();
  // Until the frame has loaded, its links do nothing.
  await page.frames()[1].waitForLoadState();
  await shown.getByRole('link', { name: 'Slow exports' }).first().click();
  await expect(shown.getByRole('heading', { level: 1 })).toContainText('Slow exports');
  await page.getByLabel('View as').selectOption('Someone in no group');
  await expect(page.getByText('This page does not exist for them.')).toBeVisible();
});
