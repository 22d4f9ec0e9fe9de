import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/console.ts';

test('an admin rewords a mail with a live preview, sends it, and goes back to the default', async ({
  belfry,
  admin,
  page,
}) => {
  const folder = join(belfry.folder, 'templates');
  mkdirSync(join(folder, 'incident'), { recursive: true });
  writeFileSync(join(folder, 'incident/sms.liquid'), '\uFEFFFrom the folder\r\n\r\n{{ update.body }}\r\n');
  await belfry.start({ env: { BELFRY_TEMPLATE_DIR: folder } });
  await admin.setUp();
  await admin.open('Templates');

  const push = page.getByRole('switch', { name: 'Web push for incident.opened' });
  await push.uncheck({ force: true });
  await expect(admin.row('subscription.confirmation').getByRole('switch')).toHaveCount(0);
  await expect(admin.row('member.password_reset')).toHaveCount(0);
  await admin.expectAccessible();

  await page.getByRole('link', { name: 'incident.opened' }).click();
  const preview = page.getByRole('region', { name: 'Preview' });
  const mail = preview.frameLocator('iframe[sandbox="allow-same-origin"]');
  await expect(mail.getByRole('heading', { name: 'Elevated API errors' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Variables' })).toContainText('{{ siteName }}');
  await expect(
    page.getByText('Members do not get this mail. Theirs is worded by member.activity.'),
  ).toBeVisible();
  await admin.expectAccessible();

  await admin.fill({ Body: 'Sorry!\n{{ incident.titel }}' });
  await expect(preview).toContainText('Line 2: unknown variable: incident.titel (did you mean title?)');
  await admin.press('Save');
  await expect(admin.field('Body')).toHaveAttribute('aria-invalid', 'true');

  await admin.fill({ Subject: 'Trouble at {{ siteName }}', Body: 'Sorry about **{{ incident.title }}**' });
  await expect(mail.getByText('Sorry about Elevated API errors')).toBeVisible();
  await expect(mail.getByRole('link', { name: 'Unsubscribe' })).toBeVisible();
  await admin.press('Save');
  await expect(page.getByText('Readers of German still get the default wording.')).toBeVisible();

  await belfry.graphql(`mutation {
    subscribersAdd(input: { project: "acme", subscribers: [{ email: "reader@example.com" }] }) { userErrors { message } }
    incidentOpen(input: { project: "acme", title: "Down", body: "Looking.", severity: MAJOR }) { userErrors { message } }
  }`);
  await admin.open('Mailbox');
  await expect(admin.row('reader@example.com')).toContainText('Trouble at Acme');

  await page.setViewportSize({ width: 390, height: 800 });
  await admin.visit('acme/templates/incident.opened');
  await admin.press('Reset to default');
  await admin.submitDialog('Reset');
  await expect(admin.field('Subject')).toHaveValue(/incident\.severity/);

  await admin.fill({ Channel: 'SMS' });
  await expect(preview).toContainText(/From the folder.*billed as 1 segment$/s);
  await admin.expectAccessible();
  await admin.fill({ Channel: 'PUSH' });
  await expect(push).not.toBeChecked();
});

test('a broken file in the template folder stops the start, with its name and line', async ({ belfry }) => {
  const folder = join(belfry.folder, 'templates');
  mkdirSync(join(folder, 'incident'), { recursive: true });
  writeFileSync(join(folder, 'incident/mail.liquid'), 'Title\n\n{{ siteNmae }}');
  const refused = belfry.launch({ env: { BELFRY_TEMPLATE_DIR: folder } });
  expect(await refused.ended).toBe(1);
  expect(refused.errors).toContain('incident/mail.liquid: Line 3: unknown variable');
});
