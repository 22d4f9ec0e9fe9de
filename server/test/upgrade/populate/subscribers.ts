import { ADMIN_KEY } from '../../support/api.ts';
import { pushBrowser, twilioStandIn } from '../../support/stand-ins.ts';
import { project } from '../../support/world.ts';
import type { Installation } from './installation.ts';

export const READERS = ['first@example.com', 'second@example.com'];
export const DIGEST_READER = 'daily@example.com';

/** Subscribers of every channel, who came in every way. Gives the stand-in that takes the text messages. */
export async function addSubscribers(world: Installation) {
  const { set, app } = world;
  const account = { accountSid: `AC${'0'.repeat(32)}`, authToken: 'a-token-that-only-tests-use' };
  const twilio = await world.receiver(twilioStandIn(account.accountSid, account.authToken));
  const sms = { ...account, from: '+12025550100', apiUrl: twilio.url(''), perSecond: 100 };
  await set('smsAccountUpdate', { sms });
  await set('pushSetupUpdate', { subject: 'mailto:status@example.com' });
  await set('signUpUpdate', { addressLimit: 4 });

  const endpoint = await world.receiver();
  await world.subscribe(
    ...READERS.map((email) => ({ email, name: 'Reader ë "\\N" 读者' })),
    DIGEST_READER,
    { phone: '+12025550101' },
    { webhook: endpoint.url('/webhook'), contact: 'developer@example.com' },
    { slack: endpoint.url('/services/T0/B0/slack'), contact: 'developer@example.com' },
  );
  const second = (await world.subscribers()).find(({ email }) => email === READERS[1]);
  await world.mutate('subscriberUpdate', { subscriber: second.id, minSeverity: 'MINOR' });

  await world.visitor.graphql(
    `mutation ($push: PushSubscribeInput!) { pushSubscribe(input: $push) { ok } }`,
    { push: { project, endpoint: endpoint.url('/push'), ...pushBrowser().keys } },
  );
  await world.visitor.graphql(`mutation ($mail: SubscribeInput!) { subscribe(input: $mail) { ok } }`, {
    mail: { project, email: 'unsure@example.com' },
  });

  await set('subscribersImport', { csv: 'email,status\nleft@example.com,unsubscribed\n' });
  await app.inject({
    method: 'POST',
    url: `/lists/${project}/imports?name=list.csv`,
    headers: { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'text/csv' },
    body: 'email,status\nuploaded@example.com,\nnot an address,\nrefused@example.com,no status\n',
  });
  return twilio;
}
