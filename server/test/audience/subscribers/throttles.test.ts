import { expect, test } from 'vitest';
import { submitForm } from '../../../src/audience/subscribers/requests.ts';
import { forgetOldCounts } from '../../../src/audience/subscribers/throttles.ts';
import { addresses, project } from '../../support/world.ts';
import { DAY, MINUTE, visitorWorld } from './visitor.ts';

const reader = 'reader@example.com';

async function dropped({ gql }: Awaited<ReturnType<typeof visitorWorld>>) {
  const data = await gql(`{ project(slug: "shop") { signUp { dropped { reason last30Days } } } }`);
  return Object.fromEntries(
    data.project.signUp.dropped.map(({ reason, last30Days }) => [reason, last30Days]),
  );
}

test('a client has 10 requests across the forms, and then waits 60 minutes', async () => {
  const world = await visitorWorld({});
  const { clock } = world.services;
  await world.ask('subscribe', { email: 'not an address' });
  for (const [index, email] of addresses(8).entries())
    await world.post(`/status/shop/${index % 2 ? 'unsubscribe' : 'my-data'}`, { email });
  clock.advance(50 * MINUTE);
  const tenth = await world.ask('subscribe', { email: 'tenth@example.com' });

  clock.advance(59 * MINUTE);
  const eleventh = await world.ask('subscribe', { email: reader });
  expect([eleventh.statusCode, eleventh.body]).toEqual([200, tenth.body]);
  expect(await world.signUp(reader)).toEqual({ ok: true, userErrors: [] });
  await world.ask('subscribe', { email: 'neighbour@example.com' }, '127.0.0.2');
  expect(world.smtp.mails.map(({ to }) => to)).toEqual(['tenth@example.com', 'neighbour@example.com']);

  clock.advance(MINUTE);
  await world.signUp(reader);
  expect(world.smtp.mailsTo(reader)).toHaveLength(1);
  expect(await dropped(world)).toEqual({ IP: 2, ADDRESS: 0, SHARED: 0, HONEYPOT: 0 });
  expect([await world.tablesHolding('127.0.0.2'), await world.tablesHolding('reader0@')]).toEqual([[], []]);

  clock.advance(31 * DAY);
  await forgetOldCounts(world.services);
  expect(await world.services.db.droppedRequests.count()).toBe(0);
});

test('an address is mailed once in 10 minutes by each form, and never for a robot', async () => {
  const world = await visitorWorld({});
  await world.subscribe(reader);
  await Promise.all(['127.0.0.2', '127.0.0.3'].map((ip) => world.ask('my-data', { email: reader }, ip)));
  await world.ask('unsubscribe', { email: reader });
  world.services.clock.advance(9 * MINUTE);
  await world.ask('unsubscribe', { email: reader.toUpperCase() });
  expect(world.smtp.mails).toHaveLength(2);

  world.services.clock.advance(MINUTE);
  await world.ask('unsubscribe', { email: reader });
  expect(await world.signUp('victim@example.com', { website: 'spam' })).toEqual({ ok: true, userErrors: [] });
  expect(world.smtp.mails).toHaveLength(3);
  expect(await dropped(world)).toEqual({ IP: 0, ADDRESS: 2, SHARED: 0, HONEYPOT: 1 });
});

test('clients without an IP share an allowance, and a broken throttle stops nobody', async () => {
  const world = await visitorWorld({ sharedLimit: 2 });
  const { services } = world;
  const shop = await services.db.project.findFirstOrThrow();
  for (const email of addresses(3))
    await submitForm(services, shop, 'subscribe', { email }, { ip: null, viewer: null });
  await world.quiet();
  expect(world.smtp.mails).toHaveLength(2);
  expect(await dropped(world)).toMatchObject({ SHARED: 1 });

  await services.pool.query('DROP TABLE "Throttle"');
  await world.signUp(reader);
  expect(world.smtp.mailsTo(reader)).toHaveLength(1);
});

test('the settings have their defaults, are checked, and are for admins', async () => {
  const world = await visitorWorld({});
  const query = `{ project(slug: "shop") { signUp { mailAudience emailOpen webhooksOpen sharedLimit sharedMinutes } } }`;
  expect((await world.gql(query)).project.signUp).toEqual({
    mailAudience: 'USERS_PUBLIC',
    emailOpen: true,
    webhooksOpen: false,
    sharedLimit: 100,
    sharedMinutes: 60,
  });
  expect((await world.attempt('signUpUpdate', { project, ipLimit: 0 })).userErrors).toMatchObject([
    { code: 'INVALID', field: ['ipLimit'] },
  ]);
  const responder = world.as(await world.keyFor(project, 'RESPONDER'));
  expect((await responder.request(query)).errors[0].extensions.code).toBe('FORBIDDEN');
  expect((await responder.attempt('signUpUpdate', { project, ipLimit: 5 })).userErrors).toHaveLength(1);
});

test('using a link ends the wait, and a request that led to no mail starts none', async () => {
  const world = await visitorWorld({ ipLimit: 100 });
  const { incident, event } = await world.open();
  await world.settled(event);
  await world.ask('unsubscribe', { email: reader });
  await world.join(reader);
  await world.signUp(reader);
  await world.join(reader, { incident });
  expect(await world.stored(reader)).toMatchObject({ incidents: [incident], onlyIncidents: false });

  await world.signUp(reader, { components: ['api'] });
  await world.ask('unsubscribe', { email: reader });
  await world.post(await world.link(reader, 'unsubscribe'));
  await world.join(reader);
  expect(await world.subscribers()).toMatchObject([{ state: 'ACTIVE' }]);
  expect(await dropped(world)).toMatchObject({ ADDRESS: 0 });
});

test('during the wait, which everyone is told, the link confirms the newest choices', async () => {
  const world = await visitorWorld({ allowWebhooks: true, addressMinutes: 7 });
  const { incident, event } = await world.open();
  await world.settled(event);
  const first = await world.ask('subscribe', { email: reader, components: 'api', name: 'Typo' });
  const second = await world.ask('subscribe', { email: reader, components: 'web', name: 'Reader' });
  await world.signUp(reader, { incident });
  expect(first.body).toMatch(/7 minutes[^]*60 minutes/);
  expect(second.body).toBe(first.body);
  expect(world.smtp.mails).toHaveLength(1);
  await world.post(await world.link(reader, 'confirm'));
  expect(await world.chosen()).toEqual(['web']);
  expect(await world.stored(reader)).toMatchObject({
    name: 'Reader',
    incidents: [incident],
    onlyIncidents: false,
  });

  const hook = await world.receiver();
  const links = [];
  for (const paths of [['/typo', '/first'], ['/second']]) {
    for (const path of paths) await world.signUp(reader, { url: hook.url(path) });
    links.push(await world.link(reader, 'confirm'));
    world.services.clock.advance(7 * MINUTE);
  }
  for (const link of links) await world.post(link);
  const webhooks = await world.services.db.recipient.findMany({ where: { channel: 'subscriberWebhook' } });
  expect(webhooks.map(({ address }) => address).sort()).toEqual([hook.url('/first'), hook.url('/second')]);
});
