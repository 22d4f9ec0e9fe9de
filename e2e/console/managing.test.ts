import { Webhook } from 'standardwebhooks';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { expect, test } from '../support/console.ts';

test('an admin manages a project', async ({ belfry, admin, page }) => {
  test.slow();
  await belfry.start();
  await admin.setUp();

  await test.step('subscribers are added, paged, searched, edited and removed', async () => {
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

  await test.step('components are grouped, ordered, given a status and deleted', async () => {
    await admin.open('Components');
    await admin.press('Add component');
    await admin.submitDialog('Save', { Name: 'Website' });
    await admin.press('Add group');
    await admin.submitDialog('Save', { Name: 'Back end' });
    await admin.press('Add component');
    await admin.submitDialog('Save', { Name: 'Database', Group: 'Back end' });
    const keys = page.locator('tbody code');
    await expect(keys).toHaveText(['website', 'back-end', 'database']);

    await admin.rowAction('Back end', 'Move up');
    await expect(keys).toHaveText(['back-end', 'database', 'website']);
    await admin.rowAction('Database', 'Set status');
    await admin.submitDialog('Set status', { 'Status of Database': 'Major outage' });
    await expect(admin.row('Database')).toContainText('Major outage');
    await expect(page.getByRole('button', { name: 'Actions for Database' })).toBeFocused();

    await admin.rowAction('Back end', 'Delete');
    await admin.submitDialog('Delete');
    await expect(keys).toHaveText(['database', 'website']);
  });

  await test.step('a webhook keeps its hidden URL when edited, signs with both secrets after a rotation, and can be rerouted', async () => {
    const receiver = await HttpReceiver.start();
    await admin.open('Destinations');
    await admin.press('Add destination');
    await admin.dialog.getByRole('button', { name: /^Webhook/ }).click();
    await admin.fill({ Name: 'Our service', URL: 'not a URL' });
    await admin.press('Save');
    await expect(admin.field('URL')).toHaveAccessibleDescription(/This is not a URL/);
    await admin.expectAccessible();
    await admin.fill({ URL: receiver.url('/hook') });
    await admin.press('Save');
    const oldSecret = await admin.takeSecret();

    await admin.rowAction('Our service', 'Edit');
    await admin.submitDialog('Save', { Name: 'Pager' });
    await admin.rowAction('Pager', 'Rotate secret');
    await admin.press('Rotate');
    const newSecret = await admin.takeSecret();
    expect(newSecret).not.toBe(oldSecret);

    receiver.replyNext(503);
    await admin.press('Send test');
    await expect(admin.dialog.getByRole('alert')).toContainText('503');
    await admin.press('Close');
    await receiver.close();
    const { body, headers } = receiver.requests[0]!;
    for (const secret of [oldSecret, newSecret]) {
      expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'test' });
    }

    await admin.open('Routes');
    await admin.rowAction('Every event', 'Edit');
    await page.getByLabel('Critical').check();
    await admin.fill({ Name: 'Emergencies' });
    await admin.press('Save');
    await admin.submitDialog('Save anyway');
    await expect(admin.row('Emergencies')).toContainText(/Critical.*Pager/);
  });

  await test.step('an API key works until it is revoked, and sees the saved settings', async () => {
    await admin.open('Settings');
    await admin.fill({ Name: 'Acme Cloud', Severities: 'SEV' });
    await admin.press('Save');
    await expect(page.getByRole('button', { name: 'Project: Acme Cloud' })).toBeVisible();

    await admin.open('API keys');
    await admin.press('Create service account');
    await admin.fill({ Name: 'Deploy script' });
    await admin.press('Create');
    const key = await admin.takeSecret();
    async function ask() {
      const response = await fetch(`${belfry.url}/graphql`, {
        method: 'POST',
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: JSON.stringify({ query: '{ projects { notation role } }' }),
      });
      return response.json();
    }
    expect(await ask()).toEqual({ data: { projects: [{ notation: 'SEV', role: 'RESPONDER' }] } });

    await admin.rowAction('Deploy script', 'Revoke');
    await admin.submitDialog('Revoke');
    expect(await ask()).toMatchObject({ errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] });
  });
});
