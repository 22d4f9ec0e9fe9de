import { expect, test } from 'vitest';
import { subscriberUrls } from '../../../src/audience/subscribers/links.ts';
import { hexOf } from '../../../src/ledger/recipients.ts';
import { textingWorld } from './sms/texting.ts';

const contact = 'ops@example.com';
const phone = '+12025550101';

test("one page lists all that a contact has, and reaches nobody else's and no secret", async () => {
  const world = await textingWorld({ allowChat: true, allowWebhooks: true });
  const hook = await world.receiver();
  const { preferences } = await world.join(contact);
  const ofWebhook = await world.join(contact, { url: hook.url('/private-path') });
  await world.join(contact, { service: 'DISCORD', url: hook.url('/room') });
  await world.subscribe('other@example.com', {
    webhook: hook.url('/old'),
    contact,
    webhookFormat: 'STATUSPAGE',
  });

  // A number joins the page by being signed up from it.
  const smsForm = /href="([^"]*\/sms\?for=[^"]*)"/.exec((await world.get(preferences)).body)![1];
  await world.submit(smsForm, { phone });
  await world.quiet();
  expect((await world.ask('sms', { phone, code: 'wrong' })).statusCode).toBe(400);
  expect((await world.ask('sms', { phone, code: world.texts()[0].Body.slice(0, 6) })).body).toContain(
    'You are subscribed',
  );

  const listed = async (page: string) =>
    [...(await world.get(page)).body.matchAll(/<strong>(.*?)<\/strong>/g)].map(([, kind]) => kind);
  const all = ['E-mail', 'Webhook', 'Discord', 'Webhook', 'SMS'];
  expect([await listed(preferences), await listed(ofWebhook.preferences)]).toEqual([all, all]);
  for (const address of [phone, hook.url('/old')]) {
    const { recipient } = await world.stored(address);
    const { preferencesUrl } = subscriberUrls(
      world.services,
      { linkHostname: null },
      hexOf(recipient.fingerprint),
    );
    expect((await world.get(new URL(preferencesUrl).pathname)).body).not.toContain(contact);
  }

  const pageOf = async (address: string) => `${preferences}?of=${(await world.stored(address)).id}`;
  const webhookPage = await pageOf(hook.url('/private-path'));
  expect((await world.get(webhookPage)).body).not.toMatch(/private-path|2025550101/);
  const before = await world.stored(hook.url('/private-path'));
  for (const action of ['url', 'secret'])
    await world.submit(webhookPage, { minSeverity: 'CRITICAL', action, url: hook.url('/stolen') });
  expect(await world.stored(hook.url('/private-path'))).toEqual({ ...before, minSeverity: 'CRITICAL' });

  for (const address of ['other@example.com', phone])
    await world.post(await pageOf(address), { action: 'unsubscribe' });
  expect(await world.stored('other@example.com')).toMatchObject({ state: 'ACTIVE' });
  expect(await listed(preferences)).toEqual(all.slice(0, -1));
  expect(await world.tablesHolding(phone)).toEqual([]);
});
