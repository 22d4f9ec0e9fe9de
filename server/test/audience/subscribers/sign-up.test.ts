import { expect, test } from 'vitest';
import { purgeSignUps } from '../../../src/audience/subscribers/purge.ts';
import { project } from '../../support/world.ts';
import { DAY, visitorWorld } from './visitor.ts';

const reader = 'reader@example.com';
const accepted = { ok: true, userErrors: [] };

test('only the button confirms, and until then the confirmation is the only mail', async () => {
  const world = await visitorWorld();
  await world.webhook();
  await world.signUp(' Reader@Example.com', {
    name: 'Cheap pills',
    language: 'de-AT',
    timeZone: 'Europe/Vienna',
  });
  const link = await world.link(reader, 'confirm');
  const mail = await world.lastMail(reader);
  expect(JSON.stringify(mail)).not.toContain('Cheap pills');
  expect(await world.services.db.delivery.count()).toBe(1);
  expect(await world.tablesHolding(link.split('.').at(-1)!)).toEqual([]);

  await world.app.inject({ method: 'HEAD', url: link });
  const { body } = await world.get(link);
  expect(body).toContain('Abonnement bestätigen');
  expect(body).not.toContain('<script');
  await world.settled((await world.open()).event);
  expect(world.smtp.mails).toHaveLength(1);
  expect(await world.subscribers()).toMatchObject([{ state: 'UNCONFIRMED', name: null }]);

  world.services.clock.advance(DAY);
  const pages = await Promise.all([world.post(link), world.post(link)]);
  expect(pages.map((page) => /<h1>(.*)<\/h1>/.exec(page.body)![1]).sort()).toEqual([
    'Sie sind angemeldet',
    'Sie sind bereits angemeldet',
  ]);
  const stored = await world.stored(reader);
  expect(stored).toMatchObject({
    state: 'ACTIVE',
    name: 'Cheap pills',
    language: 'de',
    timeZone: 'Europe/Vienna',
  });
  expect(stored.confirmedAt!.getTime() - stored.createdAt.getTime()).toBeGreaterThanOrEqual(DAY);
  await world.settled((await world.open()).event);
  expect((await world.lastMail(reader)).text).toContain('Europe/Vienna');
});

test('a link lasts 7 days, a used one is remembered for 30, and an unconfirmed address is purged', async () => {
  const world = await visitorWorld();
  const { services } = world;
  await world.join(reader);
  await world.signUp('late@example.com');
  const [used, late] = [await world.link(reader, 'confirm'), await world.link('late@example.com', 'confirm')];
  const after = async (days: number) => {
    services.clock.advance(days * DAY);
    await purgeSignUps(services);
  };

  await after(6.9);
  expect((await world.get(late)).body).toContain('Confirm subscription');
  const invalid = await world.post(late.slice(0, -2));
  expect([invalid.statusCode, invalid.body]).toEqual([
    404,
    expect.stringMatching(/not valid[^]*name="email"/),
  ]);

  services.clock.advance(0.2 * DAY);
  for (let round = 0; round < 2; round++) {
    const expired = await world.post(late);
    expect([expired.statusCode, expired.body]).toEqual([
      410,
      expect.stringMatching(/expired[^]*name="email"/),
    ]);
    await after(0);
  }
  expect(await world.tablesHolding('late@example.com')).toEqual([]);
  expect(await world.subscribers()).toMatchObject([{ email: reader, state: 'ACTIVE' }]);

  await after(22);
  expect((await world.get(used)).body).toContain('already subscribed');
  await after(1);
  expect((await world.get(used)).statusCode).toBe(410);
  expect(await world.subscribers()).toMatchObject([{ email: reader, state: 'ACTIVE' }]);
});

test('a stranger changes nothing and learns nothing, unless the project chooses to tell', async () => {
  const world = await visitorWorld();
  await world.signUp(reader, { components: ['api'], name: 'Owner' });
  const confirmOwn = await world.openForm(await world.link(reader, 'confirm'));
  await world.signUp(reader, { components: ['db'], name: 'Stranger' });
  const strangers = await world.link(reader, 'confirm');
  expect((await confirmOwn()).body).toMatch(/Other choices were asked for[^]*Stranger/);
  expect(await world.subscribers()).toMatchObject([{ state: 'UNCONFIRMED' }]);

  await world.signUp(reader, { name: 'Owner' });
  await world.submit(await world.link(reader, 'confirm'));
  const before = await world.stored(reader);
  expect(before.name).toBe('Owner');

  expect((await world.post(strangers)).body).toContain('already subscribed');
  expect(await world.signUp(reader, { language: 'de' })).toEqual(accepted);
  expect(world.smtp.mailsTo(reader)).toHaveLength(3);
  expect(await world.signUp(reader, { components: ['web'], language: 'de' })).toEqual(accepted);
  expect(await world.stored(reader)).toEqual(before);

  for (const form of ['subscribe', 'unsubscribe', 'my-data']) {
    const [known, unknown] = [
      await world.ask(form, { email: reader }),
      await world.ask(form, { email: 'new@example.com' }),
    ];
    expect([unknown.statusCode, unknown.body]).toEqual([200, known.body]);
  }
  expect(world.smtp.mailsTo('new@example.com')).toHaveLength(1);

  await world.configure({ showAlreadySubscribed: true });
  expect((await world.signUp(reader)).userErrors).toEqual([{ code: 'TAKEN', field: ['email'] }]);
  expect((await world.ask('subscribe', { email: reader })).body).toContain('already subscribed');
  expect(await world.signUp('new@example.com')).toEqual(accepted);
});

test('mistakes are codes, and what a browser supplies unasked is never one', async () => {
  const world = await visitorWorld();
  const { incident: internal } = await world.open({ internal: true });
  const { incident: held } = await world.open({ severity: 'MINOR' });
  for (const [choices, code, field] of [
    [{ email: 'nobody' }, 'INVALID', 'email'],
    [{ name: 'x'.repeat(201) }, 'TOO_LONG', 'name'],
    [{ components: ['nope'] }, 'NOT_FOUND', 'components'],
    [{ groups: ['api'] }, 'NOT_FOUND', 'groups'],
    [{ incident: internal }, 'NOT_FOUND', 'incident'],
    [{ incident: held }, 'NOT_FOUND', 'incident'],
    [{ incident: 'nope' }, 'NOT_FOUND', 'incident'],
    [{ project: 'no\u0000pe' }, 'NOT_FOUND', 'project'],
  ] as const) {
    const { ok, userErrors } = await world.signUp(reader, choices);
    expect([ok, userErrors[0].code, userErrors[0].field[0]]).toEqual([false, code, field]);
  }
  expect(world.smtp.mails).toEqual([]);

  await world.join(reader, { language: 'tlh', timeZone: 'Mars/Olympus' });
  expect(await world.stored(reader)).toMatchObject({ language: null, timeZone: null });

  await world.mutate('projectUpdate', { project, language: 'de' });
  const page = await world.ask('subscribe', { email: '"><b>', components: 'web' });
  expect(page.statusCode).toBe(400);
  expect(page.body).toContain('gültige E-Mail-Adresse');
  expect(page.body).toMatch(/value="web"\s+checked/);
  expect(page.body).not.toContain('<b>');
});

test('sign-up needs subscribers in the audience, and a mail provider', async () => {
  const world = await visitorWorld();
  await world.subscribe('added@example.com');
  await world.signUp(reader);
  async function expectOff() {
    expect((await world.signUp('other@example.com')).userErrors).toEqual([
      { code: 'NOT_ALLOWED', field: ['project'] },
    ]);
    for (const page of [
      await world.get('/status/shop/subscribe'),
      await world.post(await world.link(reader, 'confirm')),
    ])
      expect(page.body).toContain('E-mail subscriptions are off.');
  }

  for (const mailAudience of ['NONE', 'USERS']) {
    await world.configure({ mailAudience });
    await expectOff();
    expect(await world.told(await world.open())).toEqual([]);
  }
  await world.configure({ mailAudience: 'USERS_PUBLIC' });
  expect(await world.told(await world.open())).toEqual(['added']);
  await world.mutate('mailSetupUpdate', { project, choice: 'NONE' });
  await expectOff();
});

test('without a provider, the Mailbox holds the confirmation until the sign-up is purged', async () => {
  const world = await visitorWorld({}, { BELFRY_SMTP_URL: '', BELFRY_MAIL_FROM: '' });
  expect(await world.signUp(reader)).toEqual(accepted);
  expect(await world.tablesHolding(reader)).toEqual(['CapturedMessage', 'Recipient']);
  world.services.clock.advance(7 * DAY);
  await purgeSignUps(world.services);
  expect(await world.tablesHolding(reader)).toEqual([]);
});

test("purging a stranger's sign-up leaves the team's address in the history", async () => {
  const world = await visitorWorld();
  await world.mutate('componentSetNotifications', {
    project,
    component: 'api',
    extraAddress: 'team@example.com',
  });
  const opened = await world.open({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] });
  expect(await world.told(opened)).toEqual(['team']);
  await world.signUp('team@example.com');
  world.services.clock.advance(7 * DAY);
  await purgeSignUps(world.services);
  expect([await world.told(opened), await world.subscribers()]).toEqual([['team'], []]);
});

test("a stranger's sign-up does not keep an admin from adding the address", async () => {
  const world = await visitorWorld();
  await world.signUp(reader, { components: ['db'] });
  await world.subscribe(reader);
  expect((await world.post(await world.link(reader, 'confirm'))).body).toContain('already subscribed');
  expect(await world.stored(reader)).toMatchObject({ state: 'ACTIVE', follows: [] });
});

test('who left or was suppressed comes back by their own confirmation only', async () => {
  const world = await visitorWorld();
  const people = ['complained@example.com', 'left@example.com'];
  await world.subscribe(...people);
  await world.mutate('subscriberUnsubscribe', { subscriber: (await world.stored(people[1])).id });
  await world.services.db.recipient.updateMany({
    where: { address: people[0] },
    data: { suppression: 'COMPLAINT' },
  });

  for (const email of people) await world.signUp(email);
  expect(await world.told(await world.open())).toEqual([]);
  world.services.clock.advance(7 * DAY);
  await purgeSignUps(world.services);
  expect(await world.tablesHolding(people[1])).toEqual([]);
  expect(await world.subscribe(people[1])).toMatchObject({ added: 0 });

  for (const email of people) await world.join(email);
  expect(await world.told(await world.open())).toEqual(['complained', 'left']);
});

test('a visitor follows just one incident, and a subscriber one more', async () => {
  const world = await visitorWorld();
  await world.join('api@example.com', { components: ['api'], name: 'Kept' });
  const web = [{ component: 'web', status: 'MAJOR_OUTAGE' }];
  const { incident } = await world.open({ components: web });
  expect((await world.get(`/status/shop/subscribe?incident=${incident}`)).body).toContain('Checkout fails');
  await world.join('one@example.com', { incident });
  await world.signUp('api@example.com', { incident });
  const link = await world.link('api@example.com', 'confirm');
  expect(await world.told(await world.update(incident))).toEqual(['one']);

  await world.post(link);
  expect((await world.stored('api@example.com')).name).toBe('Kept');
  expect(await world.told(await world.open({ components: web }))).toEqual([]);
  expect(await world.told(await world.open())).toEqual(['api']);
  expect(await world.told(await world.resolve(incident))).toEqual(['api', 'one']);

  await world.join('one@example.com');
  expect(await world.told(await world.open({ components: web }))).toEqual(['one']);
});

test('a subscriber who asks for more components confirms them, and one who asks for fewer is led to the preferences', async () => {
  const world = await visitorWorld({});
  const { preferences } = await world.join(reader, { components: ['api'] });
  await world.signUp(reader, { components: ['web'] });
  expect((await world.lastMail(reader)).text).toContain('already');
  const link = await world.link(reader, 'confirm');
  expect(await world.chosen()).toEqual(['api']);
  await world.submit(link);
  expect(await world.chosen()).toEqual(['api', 'web']);

  await world.signUp(reader, { components: ['web'] });
  expect(world.smtp.mails).toHaveLength(3);
  expect((await world.get(await world.link(reader, 'confirm'))).body).toContain(preferences);
});
