import { Webhook } from 'standardwebhooks';
import { expect, test, vi } from 'vitest';
import { readNotices } from '../../src/channels/email/relay-notices.ts';
import { suppressRepeatedFailures } from '../../src/audience/subscribers/sms/repeated-failures.ts';
import { HOUR_MS } from '../../src/platform/time.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';
import { listOf, newList } from './support.ts';

function post({ app }: TestWorld, url: string, body: string, headers: object = {}) {
  return app.inject({ method: 'POST', url: new URL(url).pathname, body, headers: { ...headers } });
}

const bounceReport = `Content-Type: multipart/report; report-type=delivery-status; boundary=part

--part
Content-Type: message/delivery-status

Final-Recipient: rfc822; Gone@example.com
Action: failed
Status: 5.1.1

--part--
`;

test("a report or a notice at a project's secret hook suppresses at once, in that project alone", async () => {
  const world = await testWorld();
  const [list, other] = [listOf(world), await newList(world)];
  await world.subscribe('gone@example.com', 'spam@example.com', 'fine@example.com');
  await other.import('gone@example.com');
  const { reportUrl, jsonUrl } = await list.ofProject('bounceHooks { reportUrl jsonUrl }');
  const notice = (email: string, type: string) => post(world, jsonUrl, JSON.stringify({ email, type }));

  expect((await post(world, reportUrl, bounceReport)).json()).toEqual({ found: 1, suppressed: 1 });
  for (const type of ['bounce', 'complaint', 'bounce']) await notice('spam@example.com', type);
  await notice('fine@example.com', 'soft');
  const delivered = JSON.stringify({ RecordType: 'Delivery', Recipient: 'fine@example.com' });
  expect((await post(world, jsonUrl, delivered)).statusCode).toBe(200);
  expect((await notice('stranger@example.com', 'bounce')).json()).toEqual({ found: 1, suppressed: 0 });
  expect((await post(world, jsonUrl, '{"to": "fine@example.com"')).statusCode).toBe(400);

  await world.mutate('bounceHooksReplace', { project });
  expect((await notice('fine@example.com', 'bounce')).statusCode).toBe(404);
  const fresh = (await list.ofProject('bounceHooks { reportUrl }')).reportUrl;
  expect((await post(world, fresh, bounceReport)).json()).toEqual({ found: 1, suppressed: 0 });
  expect((await post(world, fresh.replace('_1.', '_0.'), bounceReport)).statusCode).toBe(404);

  expect((await list.people('suppression')).map(({ suppression }) => suppression)).toEqual([
    null,
    'COMPLAINT',
    'GONE',
  ]);
  expect(await other.states()).toEqual(['gone@example.com ACTIVE']);
  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 1, sent: 1 });
});

test.each([
  [['gone'], ['gone']],
  [['gone', 'other'], []],
])('when reports twice call %j unknown in words alone, %j is suppressed', async (names, suppressed) => {
  const world = await testWorld();
  const list = listOf(world);
  await world.subscribe('gone@example.com', 'other@example.com');
  await world.settled((await world.open()).event);
  const { reportUrl } = await list.ofProject('bounceHooks { reportUrl }');
  const inWords = bounceReport.replace('5.1.1', '5.0.0\nDiagnostic-Code: smtp; 550 No such user here');
  const afterReports = async () => {
    for (const name of names) await post(world, reportUrl, inWords.replace('Gone', name));
    return (await list.people('email', 'state: SUPPRESSED')).map(({ email }) => email.split('@')[0]);
  };

  expect([await afterReports(), await afterReports()]).toEqual([[], []]);
  world.services.clock.advance(2 * HOUR_MS);
  expect(await afterReports()).toEqual(suppressed);
});

const email = 'reader@example.com';

const bySns = (event: object) => ({ Type: 'Notification', Message: JSON.stringify({ mail: {}, ...event }) });
const named = [{ emailAddress: email }];
const byPostmark = (SuppressionReason: string | null, changes = {}) => ({
  RecordType: 'SubscriptionChange',
  Recipient: email,
  Origin: 'Recipient',
  SuppressSending: true,
  SuppressionReason,
  ...changes,
});
const failedAtMailgun = (reason: string, severity = 'permanent') => ({
  'event-data': { event: 'failed', severity, reason, recipient: email },
});

test.each([
  [bySns({ bounce: { bounceType: 'Permanent', bouncedRecipients: named } }), 'gone'],
  [bySns({ bounce: { bounceType: 'Transient', bouncedRecipients: named } }), undefined],
  [bySns({ complaint: { complaintFeedbackType: 'not-spam', complainedRecipients: named } }), undefined],
  [bySns({ delivery: { recipients: [email] } }), undefined],
  [{ mail: {}, complaint: { complainedRecipients: named } }, 'complaint'],
  [[{ email, event: 'bounce', type: 'bounce' }], 'gone'],
  [[{ email, event: 'bounce', type: 'blocked' }], undefined],
  [
    [
      { email, event: 'delivered' },
      { email, event: 'spamreport' },
    ],
    'complaint',
  ],
  [{ RecordType: 'Bounce', Type: 'HardBounce', Email: email }, 'gone'],
  [{ RecordType: 'Bounce', Type: 'SoftBounce', Email: email }, undefined],
  [{ RecordType: 'SpamComplaint', Type: 'SpamComplaint', Email: email }, 'complaint'],
  [{ 'event-data': { event: 'failed', severity: 'permanent', reason: 'bounce', recipient: email } }, 'gone'],
  [
    { 'event-data': { event: 'failed', severity: 'permanent', reason: 'espblock', recipient: email } },
    undefined,
  ],
  [{ 'event-data': { event: 'complained', recipient: email } }, 'complaint'],
  [
    { Type: 'Notification', Message: 'Successfully validated SNS topic for Amazon SES event publishing.' },
    undefined,
  ],
  [{ Type: 'UnsubscribeConfirmation', Message: 'You have chosen to deactivate a subscription.' }, undefined],
  [{ notificationType: 'AmazonSnsSubscriptionSucceeded' }, undefined],
  ...['Send', 'Reject', 'Open', 'Click', 'Rendering Failure', 'DeliveryDelay', 'Subscription'].map(
    (eventType) => [bySns({ eventType }), undefined],
  ),
  ...['Delivery', 'Open', 'Click'].map((RecordType) => [{ RecordType, Recipient: email }, undefined]),
  [{ RecordType: 'Bounce', Type: 'SMTPApiError', Email: email }, undefined],
  [byPostmark('HardBounce'), 'gone'],
  [byPostmark('SpamComplaint'), 'complaint'],
  [byPostmark('ManualSuppression'), 'optOut'],
  [byPostmark('ManualSuppression', { Origin: 'Customer' }), 'gone'],
  [byPostmark(null, { SuppressSending: false }), undefined],
  [[], undefined],
  [[{ event: 'account_status_change', type: 'compliance_suspend' }], undefined],
  ...['processed', 'deferred', 'open', 'click', 'group_unsubscribe', 'group_resubscribe'].map((event) => [
    [{ email, event }],
    undefined,
  ]),
  [[{ email, event: 'unsubscribe' }], 'optOut'],
  [[{ email, event: 'dropped', reason: 'Bounced Address' }], 'gone'],
  [[{ email, event: 'dropped', reason: 'Invalid' }], 'gone'],
  [[{ email, event: 'dropped', reason: 'Spam Reporting Address' }], 'complaint'],
  [[{ email, event: 'dropped', reason: 'Unsubscribed Address' }], 'optOut'],
  [[{ email, event: 'dropped', reason: 'Recipient List over Package Quota' }], undefined],
  ...['accepted', 'delivered', 'opened', 'clicked', 'unsubscribed', 'stored'].map((event) => [
    { 'event-data': { event } },
    undefined,
  ]),
  [failedAtMailgun('suppress-bounce'), 'gone'],
  [failedAtMailgun('suppress-complaint'), 'complaint'],
  [failedAtMailgun('suppress-unsubscribe'), 'optOut'],
  [failedAtMailgun('bounce', 'temporary'), undefined],
])('the notice %j means %s', (json, kind) => {
  expect(readNotices(json)).toEqual(kind ? [{ address: email, kind }] : []);
});

test('the secret hook confirms its subscription to Amazon SNS, and opens no other link', async () => {
  const world = await testWorld({ worker: false });
  const { jsonUrl } = await listOf(world).ofProject('bounceHooks { jsonUrl }');
  const request = vi
    .spyOn(world.services.http.team, 'request')
    .mockResolvedValue({ status: 200, headers: {}, body: '' });
  const link = (host: string) => `https://${host}/?Action=ConfirmSubscription&Token=1`;
  const confirm = async (host: string, url = jsonUrl) =>
    (await post(world, url, JSON.stringify({ Type: 'SubscriptionConfirmation', SubscribeURL: link(host) })))
      .statusCode;

  const sns = 'sns.eu-west-1.amazonaws.com';
  expect(await confirm(`${sns}.example.com`)).toBe(400);
  expect(await confirm(sns, jsonUrl.replace('_0.', '_1.'))).toBe(404);
  expect(await confirm(sns)).toBe(200);
  expect(request.mock.calls).toEqual([[{ method: 'GET', url: link(sns) }]]);
});

test("Resend's callback suppresses only if it is signed with the project's secret", async () => {
  const world = await testWorld({ worker: false });
  const list = listOf(world);
  await world.subscribe(email);
  const secret = `whsec_${btoa('a secret of twenty-four.')}`;
  const settings = {
    from: 'shop@example.com',
    primary: { resend: { apiKey: 're_key', webhookSecret: secret } },
  };
  await world.mutate('mailSetupUpdate', { project, choice: 'OWN', settings });
  const { resendUrl } = await list.ofProject('bounceHooks { resendUrl }');
  const body = `{ "type": "email.complained",  "data": { "to": ["${email}"] } }`;
  function call(key: string, url = resendUrl) {
    const now = new Date();
    return post(world, url, body, {
      'content-type': 'application/json',
      'svix-id': 'msg_1',
      'svix-timestamp': String(Math.floor(now.getTime() / 1000)),
      'svix-signature': new Webhook(key).sign('msg_1', now, body),
    });
  }

  expect((await call(`whsec_${btoa('another, just as long...')}`)).statusCode).toBe(403);
  expect((await call(secret, `${resendUrl}x`)).statusCode).toBe(403);
  expect(await list.states()).toEqual([`${email} ACTIVE`]);
  expect((await call(secret)).json()).toEqual({ suppressed: 1 });
  expect(await list.states()).toEqual([`${email} SUPPRESSED`]);
});

test('a mailbox that is full three times in a row is suppressed, and starts afresh when reactivated', async () => {
  const world = await testWorld();
  const list = listOf(world);
  await world.subscribe(
    'alive@example.com',
    'full@example.com',
    'emptied@example.com',
    'filtered@example.com',
  );
  let round = 0;
  world.smtp.script.recipient = (address) => {
    if (address.startsWith('alive')) return undefined;
    if (address.startsWith('filtered')) return '550 5.7.1 Refused';
    return address.startsWith('emptied') && round === 1 ? undefined : '552 5.2.2 Mailbox full';
  };
  const suppressed = async () => {
    await suppressRepeatedFailures(world.services);
    return list.people('id email', 'state: SUPPRESSED');
  };

  for (; round < 3; round++) {
    expect(await suppressed()).toEqual([]);
    await world.settled((await world.open()).event);
  }
  const found = await suppressed();
  expect(found).toMatchObject([{ email: 'full@example.com' }]);
  const [{ latestDeliveries }] = await list.people('latestDeliveries { state }', 'startsWith: "emptied"');
  expect(latestDeliveries.map(({ state }) => state)).toEqual(['FAILED', 'SENT', 'FAILED']);

  await world.mutate('subscriberReactivate', { subscriber: found[0].id });
  await world.settled((await world.open()).event);
  expect(await list.states()).toContain('full@example.com ACTIVE');
});

test("an imported webhook gets Statuspage's body, and is listed while it fails", async () => {
  const world = await testWorld();
  const list = listOf(world);
  let status = 500;
  const hook = await world.receiver(() => status);
  await list.import(`webhook,${hook.url('/hook')},ops@example.com`);
  const { event } = await world.open();
  await world.tried(event);
  expect(await list.ofProject('failingWebhooks { contact }')).toEqual([{ contact: 'ops@example.com' }]);

  status = 200;
  await world.skipWaits();
  await world.settled(event);
  expect(await list.ofProject('failingWebhooks { contact }')).toEqual([]);
  expect(hook.accepted[0].json).toMatchObject({ page: {}, incident: { name: 'Checkout fails' } });
});
