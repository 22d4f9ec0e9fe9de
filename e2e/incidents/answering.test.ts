import { ADMIN, AdminConsole, expect, test } from '../support/console.ts';

test('a page is answered from a phone, and an update promises the next', async ({
  belfry,
  admin,
  page,
  browser,
}) => {
  await belfry.start();
  await admin.setUp();
  const { incidentOpen } = await belfry.graphql(`mutation {
    destinationCreate(input: { project: "acme", name: "On-call", enabled: false, pagerDuty: { routingKey: "key", eventsUrl: "https://pager.invalid/enqueue" } }) { userErrors { message } }
    incidentOpen(input: { project: "acme", title: "Checkout fails", body: "Looking.", severity: MAJOR }) { incident { id } }
  }`);
  const { id } = incidentOpen.incident;

  const phone = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const woken = new AdminConsole(await phone.newPage(), belfry);
  await woken.visit(`acme/incidents/${id}/acknowledge`);
  await woken.signIn();
  await woken.expectPage('Checkout fails');
  await woken.expectAccessible();
  expect(await belfry.sql('SELECT "acknowledgedAt" FROM "Incident"')).toEqual([{ acknowledgedAt: null }]);
  await woken.press('Acknowledge');
  await expect(woken.page.getByText(`${ADMIN.name} acknowledged it`)).toBeVisible();

  for (const title of ['Disk is full', 'Queue is long', 'Search is slow'])
    await belfry.graphql(`mutation {
      incidentOpen(input: { project: "acme", title: "${title}", body: "Looking.", severity: MINOR }) { incident { id } }
    }`);
  await woken.visit('acme/incidents/acknowledge');
  await woken.press('Acknowledge #2');
  await expect(woken.page.getByText('Disk is full')).toBeHidden();
  await woken.expectAccessible();
  await woken.press('Acknowledge these 2');
  await expect(woken.page.getByText('Nothing to acknowledge')).toBeVisible();

  await admin.visit(`acme/incidents/${id}`);
  await admin.fill({ Message: 'We are rolling back.', 'Promise the next update': 'In 30 minutes' });
  await admin.press('Post update');
  await expect(page.getByText('The next update is promised by')).toBeVisible();
  await expect(admin.field('Promise the next update')).toHaveValue('');

  await admin.visit('acme/widget');
  await expect(page.getByText('Next update by')).toBeVisible();

  await woken.page.clock.install();
  await woken.page.goto(`${belfry.url}/status/acme/`);
  await expect(woken.page.getByRole('paragraph').filter({ hasText: 'Next update by' })).toBeVisible();
  await woken.page.clock.fastForward('31:00');
  await expect(woken.page.getByRole('paragraph').filter({ hasText: 'Next update by' })).toBeHidden();
  await phone.close();

  await admin.open('Destinations');
  await expect(admin.field('Webhook URL for On-call')).toHaveValue(/\/hooks\/pagerduty\/[\w-]{36}$/);
  await admin.rowAction('On-call', 'Edit');
  await admin.submitDialog('Save', { 'Webhook secret': 'from PagerDuty' });
  await expect(page.getByText('The secret is saved.')).toBeVisible();
  await admin.expectAccessible();
});
