import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { formOf, pushBrowser, twilioStandIn } from '../../server/test/support/stand-ins.ts';
import { fullBrowser } from '../support/browser.ts';
import { ADMIN, expect, test } from '../support/console.ts';
import { deliver, subscribeAt, workerOf } from '../support/push.ts';
import { createShop } from '../widget/site.ts';

test.use({ launchOptions: fullBrowser });

test('a member adds a browser and a phone, and a route that waits pages both', async ({
  belfry,
  admin,
  page,
  context,
}) => {
  belfry.env.BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS = '127.0.0.0/8';
  await belfry.start();
  await admin.createAdmin();
  await createShop(belfry);
  const account = `AC${'a'.repeat(32)}`;
  const [service, twilio] = [
    await HttpReceiver.start(),
    await HttpReceiver.start(twilioStandIn(account, 'token')),
  ];
  const { keys, read } = pushBrowser();
  await subscribeAt(context, service.url(), keys);
  await context.grantPermissions(['notifications']);
  await belfry.graphql(`mutation {
    smsAccountUpdate(input: { project: "shop", sms: { accountSid: "${account}", authToken: "token",
      from: "+12025550100", perSecond: 100, apiUrl: "${twilio.url('')}" } }) { userErrors { message } }
  }`);

  await admin.visit('shop/destinations');
  await admin.press('Add destination');
  await admin.dialog.getByRole('button', { name: /^Members/ }).click();
  await admin.dialog.getByLabel(ADMIN.email).check();
  await admin.expectAccessible();
  await admin.submitDialog('Save', { Name: 'Second line' });
  const warning = page.getByText('is paged by mail alone');
  await expect(warning).toBeVisible();

  await admin.open('Being paged');
  await page.getByRole('link', { name: 'Set up web push for members' }).click();
  await expect(page.getByLabel('Only for paging members')).toBeChecked();
  await admin.fill({ Contact: 'mailto:ops@example.com' });
  await admin.press('Generate keys');
  await expect(page.getByRole('region', { name: 'Keys' })).toBeVisible();
  await admin.open('Being paged');
  await admin.press('Page me in this browser');
  await expect(page.getByText('This browser takes your pages.')).toBeVisible();
  await admin.fill({ 'Mobile number': '+1 202 555 0142' });
  await admin.press('Text me a code');
  await expect(admin.field('Code')).toBeVisible();
  await admin.fill({ Code: formOf(twilio.accepted[0]!).Body!.slice(0, 6) });
  await admin.press('Confirm');
  await admin.row('+12025550142').getByRole('button', { name: 'Send test' }).click();
  await expect(page.getByText('The test was accepted.')).toBeVisible();
  await expect(warning).toBeHidden();
  await admin.expectAccessible();

  async function waitFor(minutes: string) {
    await admin.visit('shop/routes');
    await admin.rowAction('Critical incidents', 'Edit');
    await admin.fill({ 'Only if still unacknowledged after': minutes });
    await admin.press('Save');
  }
  await waitFor('10');
  await expect(admin.dialog).toContainText('Second line, of critical severity, until a wait has run out');
  await admin.submitDialog('Save anyway');
  await admin.fill({ Severity: 'CRITICAL' });
  await expect(page.getByRole('group', { name: 'Destinations that get it' })).toContainText(
    'LaterSecond line',
  );

  const { incidentOpen } = await belfry.graphql(`mutation {
    incidentOpen(input: { project: "shop", title: "Checkout fails", body: "Looking.", severity: CRITICAL }) { incident { id } }
  }`);
  await admin.visit(`shop/incidents/${incidentOpen.incident.id}`);
  await expect(page.getByText(/Pages Second line at \d\d:\d\d unless acknowledged/)).toBeVisible();
  expect(service.accepted).toEqual([]);

  await waitFor('0.02');
  await expect.poll(() => twilio.accepted.map(formOf).at(-1)!.Body).toContain('Checkout fails');
  await expect.poll(() => service.accepted.length).toBe(1);
  await deliver(page, read(service.accepted[0]!), '/belfry-paging/shop/');
  const shown = `registration.getNotifications().then((all) => all.map(({ actions }) => actions[0].title))`;
  await expect.poll(() => workerOf(page).evaluate(shown)).toEqual(['Acknowledge']);
  await Promise.all([service.close(), twilio.close()]);
});
