import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { twilioStandIn } from '../../server/test/support/stand-ins.ts';
import { expect, test } from '../support/console.ts';

async function download(page: Page, link: string) {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: link, exact: true }).click();
  return readFile(await (await started).path(), 'utf8');
}

test.beforeEach(async ({ belfry, admin }) => {
  await belfry.start();
  await admin.setUp();
});

test('a list is previewed, mapped, imported, looked after and exported', async ({ admin, belfry, page }) => {
  await belfry.graphql(
    `mutation { componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } } }`,
  );
  const csv = `Our customers

E-Mail;Known as;Status;Components
first@example.com;First;active;k2x9
second@example.com;Second;active;
left@example.com;Left;unsubscribed;
no address;;;`;

  await admin.open('Subscribers');
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await admin.press('Check');
  await expect(
    page.getByText('It would add 2 subscribers, 1 of them inactive. 2 rows are refused.'),
  ).toBeVisible();
  await expect(admin.field('k2x9')).toBeVisible();
  await admin.expectAccessible();

  await admin.fill({ 'Known as': 'NAME', k2x9: 'API' });
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
  await admin.press('Check again');
  await expect(page.getByText('It would add 3 subscribers')).toBeVisible();
  await admin.press('Import');
  await expect(page.getByText('Imported', { exact: true })).toBeVisible();
  expect(await download(page, 'Download the report')).toContain(
    '7,"""no address"" is not an e-mail address."',
  );

  await admin.open('Mail settings');
  const body = JSON.stringify({ email: 'second@example.com', type: 'bounce' });
  await fetch(await admin.field('JSON hook').inputValue(), { method: 'POST', body });
  await admin.open('List health');
  await expect(admin.row('second@example.com')).toContainText('Bounced');
  await admin.expectAccessible();

  await page.setViewportSize({ width: 375, height: 740 });
  await admin.open('Subscribers');
  await expect(admin.row('first@example.com')).toContainText(/First.*API/);
  await admin.field('Select this page').check();
  await admin.expectAccessible();
  await admin.press('Try again');
  await expect(admin.row('second@example.com')).toContainText('Active');

  const exported = await download(page, 'Export');
  expect(exported).toContain('email,first@example.com,First,active,,api');
  expect(exported).toContain('email,,,unsubscribed');

  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await admin.fill({ 'Or paste it': 'email,unsubscribed\nfirst@example.com,01/02/2026' });
  await admin.press('Check');
  await expect(page.getByText('It would unsubscribe and erase 1 subscriber.')).toBeVisible();
  await expect(page.getByText('may have the day or the month first')).toBeVisible();
  await admin.fill({ 'Order of dates such as 01/02/2026': 'DAY_FIRST' });
  await admin.press('Check again');
  await expect(page.getByText('may have the day or the month first')).toHaveCount(0);
  await admin.press('Import');
  await admin.press('Import and unsubscribe');
  await expect(page.getByText('Unsubscribed and erased 1 subscriber.')).toBeVisible();
});

test('a Twilio account is tried and saved, and a number is added', async ({ admin, page }) => {
  const accountSid = `AC${'a'.repeat(32)}`;
  const twilio = await HttpReceiver.start(twilioStandIn(accountSid, 'the token'));
  try {
    await admin.open('SMS');
    await admin.fill({ 'Account SID': accountSid, 'Auth token': 'the token', Sender: '+12025550100' });
    await admin.fill({ 'API URL': twilio.url(''), To: '+1 202 555 0101' });
    await admin.press('Send test');
    await expect(page.getByText('Billed as 1 segment.')).toBeVisible();
    expect(twilio.accepted).toHaveLength(1);
  } finally {
    await twilio.close();
  }
  await admin.press('Save');
  await expect(admin.field('Webhook for incoming messages')).toHaveValue(/\/hooks\/twilio\//);
  await admin.expectAccessible();

  await admin.open('Subscribers');
  await admin.press('Add subscribers');
  await admin.submitDialog('Add', { 'Tell them by': 'SMS', 'Phone numbers': '+1 202 555 0101' });
  await expect(admin.row('+12025550101')).toContainText('Major or worse · New incidents, Resolutions');
});
