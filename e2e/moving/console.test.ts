import { hoursAgo, PAGE } from '../../server/test/support/statuspage-account.ts';
import { StatuspageStandIn } from '../../server/test/support/statuspage.ts';
import { expect, test } from '../support/console.ts';

test('an admin tries an import from Statuspage, reads its report, and runs it', async ({
  belfry,
  admin,
  page,
}) => {
  const there = await StatuspageStandIn.start(1000);
  const search = there.component('Search', { only_show_if_degraded: true });
  there.incident('Search is slow', [['investigating', hoursAgo(1), { [search.id]: 'partial_outage' }]]);
  await belfry.start();
  await admin.setUp();
  await admin.visit('acme/settings');
  await page.getByRole('link', { name: 'Import from Statuspage' }).click();

  await admin.fill({ 'Page ID': PAGE, 'API key': 'another', 'API URL': there.apiUrl });
  await admin.press('Start the dry run');
  await expect(page.getByText('Statuspage does not accept this API key.')).toBeVisible();

  await admin.fill({ 'Read from': 'public', "The page's URL": there.server.url('/') });
  await admin.press('Start the dry run');
  await expect(page.getByText('Nothing was changed.')).toBeVisible();
  await expect(admin.row('Component "Search"')).toContainText('It is always shown here');
  await admin.expectAccessible();

  await page.getByLabel('Dry run: only report what it would do').uncheck();
  await admin.press('Import');
  await expect(page.getByText('Imported. Nobody was told.')).toBeVisible();
  await admin.open('Incidents');
  await page.getByRole('link', { name: 'Search is slow' }).first().click();
  await expect(page.getByText('Subscribers heard of this incident from Statuspage.')).toBeVisible();
  await there.server.close();
});
