import { readFile } from 'node:fs/promises';
import { expect, test } from '../support/console.ts';

test('the record says who sent what to whom, can be exported, and goes with its project', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await belfry.graphql(`mutation {
    subscribersAdd(input: { project: "acme", subscribers: [
      { email: "reader@big.example" }, { email: "picky@big.example", minSeverity: CRITICAL }, { email: "other@example.com" }
    ] }) { added }
    slow: incidentOpen(input: { project: "acme", title: "Slow search", body: "A full disk.", severity: MINOR, internal: true }) { incident { id } }
    incidentOpen(input: { project: "acme", title: "Checkout fails", body: "Call 555-0100.", severity: MAJOR }) { incident { id } }
  }`);

  await admin.visit('acme/incidents');
  await admin.fill({ 'Search incidents': 'disk' });
  await expect(admin.row('Checkout')).toBeHidden();
  await expect(admin.row('Slow search')).toBeVisible();
  await admin.expectAccessible();
  await admin.fill({ To: '2020-01-01' });
  await expect(page.getByText('No incident matches')).toBeVisible();

  await admin.visit('acme/incidents?severity=MAJOR');
  await admin.row('Checkout').getByRole('link').click();
  await expect(page.getByRole('article')).toContainText('Admin key');
  await expect(page.getByRole('link', { name: 'Export deliveries' })).toBeVisible();
  await page.getByRole('article').getByRole('link', { name: 'Deliveries' }).click();
  await expect(admin.row('other@example.com')).toContainText('Captured');
  await admin.press('View the message to reader@big.example');
  await expect(admin.dialog.frameLocator('iframe').locator('body')).toContainText('Call 555-0100.');
  await admin.expectAccessible();
  await admin.press('Close');
  await admin.press('What was sent');
  await expect(admin.dialog).toContainText('2 sent or captured');

  await admin.visit('acme/why');
  await admin.fill({ 'E-mail address or phone number': '@big.example' });
  await admin.press('Look up');
  await expect(admin.row('Checkout')).toContainText('1 not chosen, 1 captured');
  await admin.row('Checkout').getByText('Each address').click();
  await expect(admin.row('Checkout').getByText('It was below their minimum severity.')).toBeVisible();

  await admin.visit('acme/deliveries');
  await admin.press('Export');
  await admin.fill({ Domain: 'not a domain' });
  await admin.press('Download CSV');
  await expect(admin.dialog).toContainText('Give a domain');
  const download = page.waitForEvent('download');
  await admin.submitDialog('Download CSV', { Domain: '@big.example' });
  const file = await readFile(await (await download).path(), 'utf8');
  expect(file).toContain('reader@big.example');
  expect(file).not.toContain('other@example.com');

  await admin.visit('acme/settings');
  await admin.press('Delete project');
  await admin.fill({ 'Type "acme" to confirm': 'acme' });
  await admin.press('Delete for good');
  await admin.expectPage('New project');
  await expect.poll(async () => (await page.request.get(`${belfry.url}/status/acme`)).status()).toBe(404);
});
