import { expect, test } from 'vitest';
import { suppress } from '../../src/ledger/suppress.ts';
import { hoursAgo } from '../support/statuspage-account.ts';
import { addresses } from '../support/world.ts';
import { movingWorld } from './world.ts';

test('subscribers come with their states and components, and each side keeps its later changes', async () => {
  const world = await movingWorld();
  const { there, db, mutate, subscriber } = world;
  const [shop, pay] = [there.component('Shop'), there.component('Pay')];
  const picky = there.subscriber({ email: 'Picky@example.com', components: [shop.id] });
  const asText = there.subscriber({ email: 'text@example.com', components: `['${pay.id}']` });
  const orphan = there.subscriber({ email: 'orphan@example.com', components: ['deletedlongago'] });
  const sms = there.subscriber({ mode: 'sms', phone_number: '202-555-0143', phone_country: 'US' });
  const hook = there.subscriber({
    mode: 'webhook',
    endpoint: 'https://hooks.example.com/a',
    email: 'ops@example.com',
  });
  const slack = there.subscriber({
    mode: 'slack',
    workspace_name: 'Acme',
    obfuscated_channel_name: '#***ts',
  });
  const teams = there.subscriber({
    mode: 'teams',
    endpoint: 'https://acme.webhook.office.com/webhookb2/abc',
  });
  there.subscriber('not an address');
  there.subscriber({ email: 'partial@example.com', page_access_user_id: 'u1' });
  const waiting = there.subscriber('waiting@example.com', 'unconfirmed');
  const bounced = there.subscriber('bounced@example.com', 'quarantined');
  const revived = there.subscriber('revived@example.com', 'quarantined');
  there.subscriber('left@example.com', 'unsubscribed');
  there.subscriber('back@example.com', 'unsubscribed');
  const [back, leavesHere, leavesThere, removed, bounces] = [
    'back',
    'here',
    'there',
    'removed',
    'bounces',
  ].map((name) => there.subscriber(`${name}@example.com`));

  const dry = await world.bring({ dryRun: true });
  const { counts, omissions } = await world.bring();
  expect(dry.counts).toEqual(counts);
  expect(counts).toMatchObject({
    subscribers: { added: 14, skipped: 3 },
    optOuts: { added: 1, unchanged: 1 },
  });
  expect(omissions[`Slack channel #***ts in Acme (${slack.record.id})`]).toContain('Invite');
  expect(await subscriber(picky)).toMatchObject({
    follows: [await world.idOf(shop)],
    recipient: { address: 'picky@example.com' },
  });
  expect(await subscriber(asText)).toMatchObject({ follows: [await world.idOf(pay)] });
  expect((await subscriber(orphan))!.follows).toHaveLength(1);
  expect(await subscriber(sms)).toMatchObject({ recipient: { address: '+12025550143' } });
  expect(await subscriber(hook)).toMatchObject({
    contact: 'ops@example.com',
    recipient: { address: 'https://hooks.example.com/a' },
  });
  expect(await subscriber(teams)).toMatchObject({
    state: 'ACTIVE',
    recipient: { channel: 'subscriberTeams' },
  });
  expect(await subscriber(waiting)).toMatchObject({ state: 'UNCONFIRMED' });
  expect(await subscriber(bounced)).toMatchObject({ recipient: { suppression: 'GONE' } });
  expect(await subscriber(back!)).toMatchObject({ state: 'ACTIVE' });
  expect(await db.subscriber.count({ where: { state: 'UNSUBSCRIBED', recipient: { address: null } } })).toBe(
    1,
  );

  const act = async (name: string, { record }: { record: { id: string } }, more = {}) =>
    mutate(name, { subscriber: await world.idOf(record), ...more });
  await act('subscriberUnsubscribe', leavesHere!);
  await act('subscriberRemove', removed!);
  await act('subscriberReactivate', bounced);
  await act('subscriberUpdate', asText, { components: ['api'] });
  for (const { record } of [picky, asText, leavesHere!, removed!]) record.components = [shop.id, pay.id];
  there.subscriber('here@example.com');
  Object.assign(leavesThere!, { state: 'unsubscribed', record: { ...leavesThere!.record, email: null } });
  bounces!.state = 'quarantined';
  waiting.state = revived.state = 'active';
  revived.record.quarantined_at = null;
  await world.bring();

  expect(await subscriber(leavesHere!)).toMatchObject({
    state: 'UNSUBSCRIBED',
    follows: [],
    recipient: { address: null },
  });
  expect(await subscriber(leavesThere!)).toMatchObject({
    state: 'UNSUBSCRIBED',
    recipient: { address: null },
  });
  expect(await subscriber(removed!)).toBeNull();
  expect((await subscriber(picky))!.follows).toHaveLength(2);
  expect((await subscriber(asText))!.follows).toHaveLength(1);
  expect(await subscriber(waiting)).toMatchObject({ state: 'ACTIVE' });
  expect(await subscriber(bounces!)).toMatchObject({ recipient: { suppression: 'GONE' } });
  for (const one of [bounced, revived, back!])
    expect(await subscriber(one)).toMatchObject({ state: 'ACTIVE', recipient: { suppression: null } });
  expect(JSON.stringify(await db.alias.findMany())).not.toContain('@');
  expect(await db.event.count()).toBe(0);
});

test('an incident that is open at the switch is resolved to those who follow it', async () => {
  const world = await movingWorld({ worker: true });
  const { there } = world;
  const [shop, pay] = [there.component('Shop'), there.component('Pay')];
  const open = there.incident('Slow', [['investigating', hoursAgo(2), { [shop.id]: 'partial_outage' }]], {
    impact: 'minor',
  });
  there.subscriber('all@example.com');
  there.subscriber({ email: 'shop@example.com', components: [shop.id] });
  there.subscriber({ email: 'pay@example.com', components: [pay.id] });
  there.subscriber({ email: 'both@example.com', components: [pay.id] });
  there.subscriber('both@example.com', 'active', open.id);
  there.subscriber('follower@example.com', 'active', open.id);
  await world.bring();

  async function told({ event }: { event: string }) {
    await world.settled(event);
    return (await world.deliveries(event)).map(({ address }) => address.split('@')[0]).sort();
  }
  expect(await told(await world.resolve(await world.idOf(open)))).toEqual([
    'all',
    'both',
    'follower',
    'shop',
  ]);
  expect(await told(await world.open())).toEqual(['all', 'both', 'pay', 'shop']);
});

test('after a failure it goes on from the page that it had reached, and misses nobody', async () => {
  const world = await movingWorld();
  const { there, db } = world;
  there.subscriber({ mode: 'teams' });
  const [first] = addresses(449).map((address) => there.subscriber(address));
  there.onRequest = ({ searchParams }) => (searchParams.get('page') === '3' ? { status: 403 } : undefined);
  await expect(world.bring()).rejects.toThrow('This API key may not read /subscribers.');
  expect(await db.subscriber.count()).toBe(299);

  // Everyone behind them moves up.
  first!.state = 'unsubscribed';
  const pages: (string | null)[] = [];
  there.onRequest = ({ searchParams: query }) =>
    void (query.get('state') === 'active' && pages.push(query.get('page')));
  const { omissions } = await world.bring();
  expect(pages).toEqual(['2', '3', '4']);
  expect(await db.subscriber.count({ where: { state: 'ACTIVE' } })).toBe(448);
  expect(Object.keys(omissions)).toEqual([expect.stringContaining('Teams channel')]);
});

test('nobody is missed when someone leaves while the list is being read', async () => {
  const world = await movingWorld();
  const [first] = addresses(150).map((address) => world.there.subscriber(address));
  world.there.onRequest = ({ searchParams }) =>
    void (searchParams.has('page') && (first!.state = 'unsubscribed'));
  await world.bring();
  expect(await world.db.subscriber.count({ where: { state: 'ACTIVE' } })).toBe(149);
  expect(await world.subscriber(first!)).toMatchObject({ state: 'UNSUBSCRIBED' });
});

test('a catch-up and bulk suppressions take their people in one order', async () => {
  const world = await movingWorld();
  const { there, db, services } = world;
  const [shop] = [there.component('Shop'), there.component('Pay')];
  const emails = ['first@example.com', 'second@example.com'];
  await world.subscribe(...emails);
  const people = emails.toReversed().map((email) => there.subscriber({ email }));
  await world.bring();
  for (const { record } of people) record.components = [shop.id];
  const [first, second] = await db.recipient.findMany({ orderBy: { id: 'asc' } });
  // The first now also comes last in the table.
  await db.recipient.update({ where: { id: first.id }, data: { doubtedAt: new Date() } });

  const { others } = await db.$transaction(async (tx) => {
    await suppress(services, tx, { id: first.id }, 'GONE');
    const others = Promise.all([world.bring(), suppress(services, db, { channel: 'email' }, 'COMPLAINT')]);
    await expect.poll(world.waitingForLocks).toBe(2);
    await suppress(services, tx, { id: second.id }, 'GONE');
    return { others };
  });
  await others;
  for (const one of people)
    expect(await world.subscriber(one)).toMatchObject({
      follows: [await world.idOf(shop)],
      recipient: { suppression: 'COMPLAINT' },
    });
});
