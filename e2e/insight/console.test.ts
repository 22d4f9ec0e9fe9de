import { expect, test } from '../support/console.ts';

test('an author sees who will be told, and an admin later learns why someone was not', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await belfry.graphql(`mutation { subscribersAdd(input: { project: "acme", subscribers: [
    { email: "reader@example.com" }, { email: "picky@example.com", minSeverity: CRITICAL }, { phone: "+12025550101" }
  ] }) { added } }`);
  const preview = page.getByRole('region', { name: 'Who will be told' });

  await admin.visit('acme/incidents/new');
  await expect(preview).toContainText('1 subscriber · E-mail');
  await expect(preview.getByRole('listitem').filter({ hasText: 'SMS' })).toContainText('Will be skipped');
  await admin.fill({ Severity: 'MINOR' });
  await expect(preview).toContainText('when the hold ends');
  await admin.fill({ Severity: 'MAJOR', Title: 'Checkout <b>fails</b>', Message: 'We are looking.' });
  await expect(preview).not.toContainText('when the hold ends');
  await preview.getByText('2 left out').click();
  await expect(preview).toContainText('It was below their minimum severity.');
  await preview.getByText('See the messages').click();
  await expect(preview.frameLocator('iframe[sandbox="allow-same-origin"]').locator('body')).toContainText(
    'Checkout <b>fails</b>',
  );
  await admin.expectAccessible();

  await admin.press('Publish incident');
  await admin.expectPage('Checkout <b>fails</b>');
  await page.setViewportSize({ width: 390, height: 800 });
  await admin.fill({ Message: 'A fix is on its way.' });
  await expect(preview).toContainText('1 subscriber · E-mail');
  await page.getByLabel('Notify subscribers').uncheck();
  await expect(preview).toContainText('Nobody.');

  await admin.visit('acme/maintenance/new');
  await admin.fill({ Starts: '2099-07-01T10:00', Ends: '2099-07-01T11:30' });
  await expect(preview).toContainText('2 subscribers · E-mail');
  await admin.expectAccessible();

  await admin.visit('acme/why');
  const answer = admin.row('Checkout');
  await admin.fill({ 'E-mail address or phone number': 'reader@example.com' });
  await admin.press('Look up');
  await expect(answer).toContainText('Captured');
  await admin.expectAccessible();

  await page.setViewportSize({ width: 1280, height: 800 });
  await admin.open('Subscribers');
  await admin.rowAction('picky@example.com', 'Details');
  await page.getByRole('link', { name: 'What they got and missed' }).click();
  await expect(answer).toContainText('It was below their minimum severity.');

  await answer.getByRole('link', { name: 'Checkout' }).click();
  await page.getByRole('main').getByRole('link', { name: 'Did they get it?' }).click();
  await admin.fill({ 'E-mail address or phone number': 'admin@example.com' });
  await admin.press('Look up');
  await expect(answer).toContainText('It was their own change.');
});
