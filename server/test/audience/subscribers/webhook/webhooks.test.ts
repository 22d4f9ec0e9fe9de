import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { checkWebhookHealth } from '../../../../src/audience/subscribers/endpoints/health.ts';
import { DAY, MINUTE, usualPreferences, visitorWorld } from '../visitor.ts';

const contact = 'ops@example.com';
const settings = { allowWebhooks: true, ipLimit: 1000, addressLimit: 1000 };
const secretIn = (page: string) => /whsec_[\w+/=]+/.exec(page)?.[0];

test('a confirmed webhook gets its secret for an hour, and signed events by its filters', async () => {
  const world = await visitorWorld(settings);
  const hook = await world.receiver();
  const url = hook.url('/private-path');
  await world.signUp(contact, { url, components: ['api'] });
  expect(JSON.stringify(await world.lastMail(contact))).not.toContain('private-path');
  await world.settled((await world.open()).event);
  expect(hook.requests).toEqual([]);

  const link = await world.link(contact, 'confirm');
  const [{ body }, secondClick] = await Promise.all([world.post(link), world.post(link)]);
  expect([secretIn(secondClick.body), secretIn((await world.post(link)).body)]).toEqual([
    secretIn(body)!,
    expect.stringMatching(/^whsec_/),
  ]);
  const reopened = (await world.get(link)).body;
  expect([secretIn(reopened), reopened]).toEqual([
    undefined,
    expect.stringContaining('Show the signing secret'),
  ]);
  world.services.clock.advance(60 * MINUTE);
  const preferences = /\/hooks\/preferences\/[\w.-]+/.exec(body)![0];
  for (const again of [await world.post(link), await world.get(preferences)])
    expect(secretIn(again.body)).toBeUndefined();
  world.services.clock.advance(-60 * MINUTE);

  await world.settled(
    (await world.open({ components: [{ component: 'web', status: 'MAJOR_OUTAGE' }] })).event,
  );
  await world.post(preferences, { ...usualPreferences, minSeverity: 'MAJOR' });
  await world.settled((await world.open({ severity: 'MINOR' })).event);
  const renewed = secretIn((await world.post(preferences, { action: 'secret' })).body)!;
  await world.settled((await world.open({ title: 'Wanted' })).event);
  expect(hook.requests).toHaveLength(1);
  expect(renewed).not.toBe(secretIn(body));
  for (const secret of [secretIn(body)!, renewed]) {
    const payload = new Webhook(secret).verify(hook.requests[0].body, hook.requests[0].headers);
    expect(payload).toMatchObject({ type: 'incident.opened', data: { incident: { title: 'Wanted' } } });
  }
  expect(world.smtp.mails).toHaveLength(1);

  await world.ask('my-data', { email: contact });
  const data = await world.post(await world.link(contact, 'my-data'), { format: 'json' });
  expect(data.json().subscriptions).toMatchObject([{ address: url, contact }]);
  expect(secretIn(data.body)).toBeUndefined();

  await world.post(preferences.replace('preferences', 'unsubscribe'));
  expect([await world.tablesHolding(contact), await world.tablesHolding('private-path')]).toEqual([[], []]);
  expect(await world.services.db.subscriber.findMany()).toMatchObject([{ credentials: null }]);
  await world.join(contact, { url });
  expect(await world.stored(url)).toMatchObject({ state: 'ACTIVE', contact });
});

test('a webhook moves to a URL that its contact has left, but not to one in use', async () => {
  const world = await visitorWorld(settings);
  const hook = await world.receiver();
  const first = await world.join(contact, { url: hook.url('/first') });
  const second = await world.join(contact, { url: hook.url('/second') });
  const move = () => world.post(first.preferences, { action: 'url', url: hook.url('/second') });
  expect((await move()).body).toContain('You have subscribed this URL already.');

  await world.post(second.preferences.replace('preferences', 'unsubscribe'));
  expect((await move()).statusCode).toBe(303);
  await world.settled((await world.open()).event);
  expect(hook.accepted.map(({ path }) => path)).toEqual(['/second']);
  expect((await world.get(first.preferences)).body).toContain('no longer belongs');
});

test('knowing a URL gives no hold on its subscription', async () => {
  const world = await visitorWorld(settings);
  const url = (await world.receiver()).url();
  const own = await world.join(contact, { url });
  const before = await world.stored(url);
  const strangers = await world.join('stranger@example.com', { url });
  expect(secretIn(strangers.body)).not.toBe(secretIn(own.body));
  await world.post(strangers.preferences.replace('preferences', 'unsubscribe'));
  expect(await world.stored(url)).toEqual(before);
});

test("it is off by default, and the team's private network is not open to visitors", async () => {
  const world = await visitorWorld({}, { BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '' });
  const hook = await world.receiver();
  expect((await world.signUp(contact, { url: hook.url() })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);
  await world.configure(settings);
  for (const url of [hook.url(), hook.url().replace('http', 'https'), 'not a URL'])
    expect((await world.signUp(contact, { url })).userErrors).toEqual([{ code: 'INVALID', field: ['url'] }]);
  expect([world.smtp.mails, hook.connections]).toEqual([[], 0]);
});

test('after 7 days of failure the contact is told, and 14 days later the webhook is disabled', async () => {
  const world = await visitorWorld(settings);
  const { services } = world;
  const [broken, recovering, mended] = [
    await world.receiver(),
    await world.receiver(),
    await world.receiver(),
  ];
  await world.join(contact, { url: broken.url() });
  await world.join('other@example.com', { url: recovering.url() });
  await world.settled((await world.open()).event);
  for (const hook of [broken, recovering]) hook.respondWith(() => 500);
  const failing = await world.open();
  await world.tried(failing.event, 2);
  await services.db.delivery.updateMany({ where: { eventId: failing.event }, data: { state: 'FAILED' } });

  /** Ages the ledger and the subscribers' own marks alike. */
  async function after(days: number) {
    const ago = `- interval '${days * DAY} ms'`;
    await services.pool.query(`
      UPDATE "Attempt" SET at = at ${ago};
      UPDATE "Delivery" SET "dueAt" = "dueAt" ${ago};
      UPDATE "Subscriber" SET "warnedAt" = "warnedAt" ${ago}, "freshStartAt" = "freshStartAt" ${ago}`);
    await Promise.all([checkWebhookHealth(services), checkWebhookHealth(services)]);
    await world.quiet();
  }

  await after(6.9);
  expect(world.smtp.mailsTo(contact)).toHaveLength(1);
  await after(0.2);
  expect(world.smtp.mailsTo(contact)).toHaveLength(2);
  const warning = await services.db.event.findFirstOrThrow({
    where: { type: 'subscription.webhook_failing' },
  });
  expect(warning.teamView).toMatchObject({ data: { failureCount: 1, lastSuccessAt: expect.any(String) } });

  recovering.respondWith(() => 200);
  const next = await world.open();
  await world.tried(next.event, 2);
  await services.db.delivery.updateMany({
    where: { eventId: next.event, state: 'PENDING' },
    data: { state: 'FAILED' },
  });
  await after(13.9);
  expect((await world.stored(broken.url())).recipient.suppression).toBeNull();
  await after(0.2);
  expect(await world.stored(recovering.url())).toMatchObject({
    warnedAt: null,
    recipient: { suppression: null },
  });
  expect((await world.settled((await world.open()).event)).total).toBe(1);

  const page = await world.link(contact, 'preferences');
  expect((await world.get(page)).body).toContain('This webhook is disabled');
  expect((await world.post(page, { action: 'url', url: 'not a URL' })).statusCode).toBe(400);
  const changed = await world.post(page, { action: 'url', url: mended.url() });
  expect((await world.get(changed.headers.location!)).body).toContain('Your changes are saved');
  await after(30);
  await world.settled((await world.open()).event);
  expect(mended.accepted).toHaveLength(1);
  expect(world.smtp.mailsTo(contact)).toHaveLength(2);
});

test("a webhook's page keeps every edit, and a repeated post makes no second secret and finds the moved page", async () => {
  const world = await visitorWorld(settings);
  const hook = await world.receiver();
  const { preferences } = await world.join(contact, { url: hook.url('/old') });
  const replaces = /name="replaces" value="(\w+)"/.exec((await world.get(preferences)).body)![1];
  const clicks = await Promise.all([1, 2].map(() => world.post(preferences, { action: 'secret', replaces })));
  const [first, second] = clicks.map(({ body }) => secretIn(body)!);
  expect(second).toBe(first);

  const save = await world.openForm(preferences);
  const edits = { url: hook.url('/new'), minSeverity: 'MAJOR' };
  const [moved, again] = [await save(edits), await save(edits)];
  expect([again.statusCode, again.headers.location]).toEqual([303, moved.headers.location]);
  expect((await save({ url: hook.url('/other') })).body).toContain('no longer belongs');
  expect(await world.stored(hook.url('/new'))).toMatchObject({ minSeverity: 'MAJOR' });

  await world.settled((await world.open()).event);
  const [{ body, headers }] = hook.requests;
  expect(new Webhook(first).verify(body, headers)).toMatchObject({ type: 'incident.opened' });
});

test('a contact who asks to leave gets a link that ends each subscription in turn', async () => {
  const world = await visitorWorld(settings);
  const hook = await world.receiver();
  for (const path of ['/first', '/second']) await world.join(contact, { url: hook.url(path) });
  await world.ask('unsubscribe', { email: contact });
  const link = await world.link(contact, 'unsubscribe');
  expect((await world.post(link)).body).toMatch(/first[^]*second/);

  const subscription = String((await world.stored(hook.url('/first'))).id);
  for (let click = 0; click < 2; click++)
    expect((await world.post(link, { subscription })).body).toContain('which still run');
  expect((await world.get(link)).body).toContain(`${hook.url('/second')} will get no more`);
  expect((await world.post(link)).body).toContain('You are unsubscribed');
  expect(await world.tablesHolding(contact)).toEqual([]);
});
