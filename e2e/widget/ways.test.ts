import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { formOf, slackWebhookStandIn, twilioStandIn } from '../../server/test/support/stand-ins.ts';
import { expect, test } from '../support/console.ts';
import { button, createShop, expectAccessible, mutate, openIncident, PHONE, startSite } from './site.ts';

const account = {
  accountSid: `AC${'a'.repeat(32)}`,
  authToken: 'the token',
  from: '+12025550100',
  perSecond: 100,
};

test('on a phone, a visitor subscribes a number and a Slack channel', async ({ belfry, admin }) => {
  const { page } = admin;
  const smtp = await startSmtpServer();
  const twilio = await HttpReceiver.start(twilioStandIn(account.accountSid, account.authToken));
  const slack = await HttpReceiver.start(slackWebhookStandIn);
  Object.assign(belfry.env, {
    BELFRY_SMTP_URL: smtp.url,
    BELFRY_MAIL_FROM: 'status@example.com',
    BELFRY_ALLOW_PRIVATE_TARGETS: '127.0.0.0/8',
    BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '127.0.0.0/8',
  });
  await belfry.start();
  await createShop(belfry);
  for (let n = 1; n <= 12; n++)
    await mutate(belfry, 'componentCreate', { project: 'shop', key: `region-${n}`, name: `Region ${n}` });
  await mutate(belfry, 'smsAccountUpdate', { project: 'shop', sms: { ...account, apiUrl: twilio.url('') } });
  const offers = { allowSms: true, smsCountries: ['US', 'DE'], allowChat: true, allowWebhooks: true };
  await mutate(belfry, 'signUpUpdate', { project: 'shop', ...offers });
  const site = await startSite(belfry);
  const dialog = page.getByRole('dialog');
  await page.setViewportSize(PHONE);

  const choose = (way: string) =>
    expect(async () => {
      await page.goto(site.url());
      await button(page, 'Subscribe').click({ timeout: 2000 });
      await dialog.getByLabel(way, { exact: true }).check({ timeout: 2000 });
    }).toPass();

  await test.step('a long list of components scrolls by itself', async () => {
    await choose('SMS');
    await dialog.getByLabel('Selected components').check();
    expect((await dialog.locator('.components').boundingBox())!.height).toBeLessThan(PHONE.height * 0.41);
    await dialog.getByLabel('Region 12').check();
  });

  await test.step('a number is confirmed by its code', async () => {
    await choose('SMS');
    await expect(dialog).toContainText('United States, Germany');
    await dialog.getByLabel('Mobile number').fill('+44 7400 123456');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText('countries named');
    await expectAccessible(page);
    await dialog.getByLabel('Mobile number').fill('+1 202 555 0101');
    await page.keyboard.press('Enter');
    await expect(dialog.getByLabel('Code')).toBeFocused();
    await expect.poll(() => twilio.accepted.length).toBe(1);
    await dialog.getByLabel('Code').fill(formOf(twilio.accepted[0]!).Body!.slice(0, 6));
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('link', { name: 'Preferences' })).toHaveAttribute(
      'href',
      /hooks\/preferences/,
    );
  });

  await test.step('a channel is confirmed by its contact', async () => {
    await choose('Slack');
    await dialog.getByLabel('Webhook URL').fill(slack.url('/services/T1/B1/token'));
    await dialog.getByLabel('Contact e-mail address').fill('ops@example.com');
    await page.keyboard.press('Enter');
    await expect.poll(() => smtp.mailsTo('ops@example.com').length).toBe(1);
    const { text } = await smtp.mailsTo('ops@example.com')[0]!.parse();
    await page.goto(/http\S+\/hooks\/confirm\/[\w./-]+/.exec(text!)![0]);
    await button(page, 'Confirm subscription').click();
    await page.getByRole('link', { name: 'Preferences' }).click();
    await expect(page.getByRole('navigation', { name: 'Your subscriptions' })).toContainText('Slack');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Subscribe by SMS' }).click();
    await expect(page.getByLabel('Mobile number')).toBeVisible();
    await page.getByRole('link', { name: 'Subscribe a chat channel' }).click();
    await expect(page.getByLabel('Microsoft Teams')).toBeVisible();
  });

  await openIncident(belfry, 'Checkout fails', 'web');
  expect([twilio, slack].map(({ accepted }) => accepted.length)).toEqual([2, 1]);
  await Promise.all([smtp.stop(), site.close(), twilio.close(), slack.close()]);
});
