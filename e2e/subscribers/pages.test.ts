import { expect, test } from '../support/console.ts';

test('on a phone, a visitor goes through the plain pages, and an admin sets the rules', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await belfry.graphql(`mutation {
    componentGroupCreate(input: { project: "acme", key: "platform", name: "Platform" }) { userErrors { message } }
    api: componentCreate(input: { project: "acme", key: "api", name: "API", group: "platform" }) { userErrors { message } }
    web: componentCreate(input: { project: "acme", key: "web", name: "Website" }) { userErrors { message } }
  }`);
  await page.setViewportSize({ width: 360, height: 740 });
  const address = { 'E-mail address': 'reader@example.com' };

  async function arrive(title: string) {
    await admin.expectPage(title);
    await admin.expectAccessible();
  }

  async function followMail(kind: string) {
    const mails = () =>
      belfry.sql('SELECT text FROM "CapturedMessage" WHERE text LIKE $1', [`%/hooks/${kind}/%`]);
    await expect.poll(mails).toHaveLength(1);
    await page.goto(new RegExp(`http\\S+/hooks/${kind}/\\S+`).exec((await mails())[0].text)![0]);
  }

  await page.goto(`${belfry.url}/status/acme/subscribe`);
  await arrive('Subscribe to updates');
  await admin.fill(address);
  await page.getByRole('checkbox', { name: 'Website' }).check();
  await admin.press('Subscribe');
  await admin.expectPage('Check your mail');
  await followMail('confirm');
  await arrive('Confirm your subscription');
  await admin.press('Confirm subscription');

  await page.getByRole('link', { name: 'Preferences' }).click();
  await expect(page.getByRole('checkbox', { name: 'Website' })).toBeChecked();
  for (const tick of ['All components', 'API']) {
    await page.getByLabel(tick, { exact: true }).press('Space');
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  }
  await expect(page.getByLabel('Only the components below')).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'API' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Website' })).not.toBeChecked();
  await page.getByRole('checkbox', { name: 'Reports' }).check();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  await admin.press('Save preferences');
  await arrive('Einstellungen');

  await page.getByRole('link', { name: 'Meine Daten' }).click();
  await admin.fill(address);
  await admin.press('Send me the link');
  await followMail('my-data');
  await admin.press('Meine Daten anzeigen');
  await expect(page.getByText('Berichte')).toBeVisible();
  await arrive('Meine Daten');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    admin.press('Als JSON herunterladen'),
  ]);
  expect(download.suggestedFilename()).toBe('acme-my-data.json');
  await page.getByRole('link', { name: 'Abmelden' }).click();
  await admin.press('Abmelden');
  await admin.expectPage('Sie sind abgemeldet');

  await page.goto(`${belfry.url}/status/acme/subscribe`);
  await admin.fill(address);
  await admin.press('Subscribe');
  await admin.expectPage('Check your mail');
  await page.goBack();
  await admin.fill(address);
  await admin.press('Subscribe');
  await expect(page.getByText('only after 10 minutes')).toBeVisible();
  await admin.visit('acme/sign-up');
  await expect(admin.row('Too many for one address')).toContainText('1');
  await admin.fill({ 'Status mail goes to': 'Members only' });
  await page.getByLabel('Let visitors subscribe a webhook').check();
  await admin.press('Save');
  await expect(page.getByText('E-mail subscriptions are off.')).toBeVisible();
  await arrive('Sign-up');

  await page.goto(`${belfry.url}/status/acme/subscribe`);
  await page.getByRole('link', { name: 'Subscribe a webhook' }).click();
  await arrive('Subscribe a webhook');
});
