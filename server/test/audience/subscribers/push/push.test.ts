import { expect, it } from 'vitest';
import { visitor } from '../../../graphql/public/visitor.ts';
import { affecting, testShop } from '../../../status/shop.ts';
import type { TestApi } from '../../../support/api.ts';
import { pushBrowser, pushServiceStandIn } from '../../../support/stand-ins.ts';
import { project, testWorld } from '../../../support/world.ts';
import { signedIn } from '../../../web/viewers/browser.ts';

const subject = 'mailto:ops@example.com';

async function setUp(api: Pick<TestApi, 'mutate'>, input = {}) {
  const selection = 'project { push { publicKey browsers } }';
  return (await api.mutate('pushSetupUpdate', { project, subject, ...input }, selection)).project.push;
}

async function pushWorld() {
  const world = await testWorld();
  const { publicKey } = await setUp(world);
  const standIn = pushServiceStandIn(publicKey);
  /** How the push service answers for a path, where not with 201. */
  const answers: Record<string, number> = {};
  const service = await world.receiver((request) => answers[request.path] ?? standIn(request));
  const { mistakes, ask } = visitor(world);
  const { keys, read } = pushBrowser();
  const identify = (path: string) => ({ endpoint: service.url(path), auth: keys.auth });
  return {
    ...world,
    publicKey,
    keys,
    answers,
    mistakes,
    identify,
    join: (path: string, input = {}) => mistakes('pushSubscribe', { ...identify(path), ...keys, ...input }),
    shown: (path: string) => service.accepted.filter((request) => request.path === path).map(read),
    async choices(path: string, input = {}) {
      const query =
        'query ($input: PushBrowserInput!) { pushSubscription(input: $input) { components incidents onlyIncidents } }';
      return (await ask(query, { input: { project, ...identify(path), ...input } })).pushSubscription;
    },
  };
}

it('sends each browser what it chose, encrypted for it and signed with the keys', async () => {
  const world = await pushWorld();
  await world.join('/all');
  await world.join('/api', { components: ['api'] });
  await world.join('/german', { language: 'de-AT' });
  const { incident, event } = await world.open(affecting({ web: 'MAJOR_OUTAGE' }));
  await world.settled(event);
  expect(world.shown('/all')).toMatchObject([
    {
      title: expect.stringContaining('Checkout fails'),
      url: expect.stringContaining(`/status/shop/incidents/${incident}`),
    },
  ]);
  expect(world.shown('/german')[0].title).toContain('Schwer');
  expect(world.shown('/api')).toEqual([]);

  for (const path of ['/api', '/one']) expect(await world.join(path, { incident })).toEqual([]);
  expect(await world.choices('/api')).toEqual({
    components: ['api'],
    incidents: [incident],
    onlyIncidents: false,
  });
  await world.settled((await world.resolve(incident)).event);
  await world.settled((await world.open({ title: 'Something else' })).event);
  expect(['/all', '/api', '/one'].map((path) => world.shown(path).length)).toEqual([3, 2, 1]);
});

it('moves a subscription that its browser replaced, with its choices and the resolution that it is owed', async () => {
  const world = await pushWorld();
  await world.join('/old', { components: ['api'], ...pushBrowser().keys, auth: world.identify('').auth });
  await world.join('/other');
  const { incident, event } = await world.open(affecting({ api: 'MAJOR_OUTAGE' }));
  await world.settled(event);
  const renew = (endpoint: string, proof = {}) =>
    world.mistakes('pushRenew', {
      ...world.identify('/old'),
      ...proof,
      successor: { endpoint, ...world.keys },
    });
  const { endpoint } = world.identify('/new');

  expect(await renew(endpoint, { auth: 'x'.repeat(22) })).toEqual(['NOT_FOUND endpoint']);
  expect(await renew(world.identify('/other').endpoint)).toEqual(['TAKEN successor endpoint']);
  expect(await renew((await world.receiver()).url('/new'))).toEqual(['INVALID successor endpoint']);
  expect(await renew(endpoint)).toEqual([]);
  expect([await world.choices('/old'), await world.choices('/new')]).toMatchObject([
    null,
    { components: ['api'] },
  ]);
  await world.settled((await world.resolve(incident)).event);
  expect(world.shown('/new')).toHaveLength(1);
});

it('is not paused by a long run of expired subscriptions, while it reaches others', async () => {
  const world = await pushWorld();
  const { db, pool } = world.services;
  await world.join('/alive');
  await world.join('/expired');
  await pool.query(
    `WITH copies AS (
       INSERT INTO "Recipient" SELECT (jsonb_populate_record(r, jsonb_build_object('id', r.id + n, 'fingerprint', sha256(n::text::bytea)))).*
       FROM "Recipient" r, generate_series(1000, 1099) n WHERE address LIKE '%/expired' RETURNING id)
     INSERT INTO "Subscriber" SELECT (jsonb_populate_record(s, jsonb_build_object('id', copies.id))).*
     FROM copies, "Subscriber" s JOIN "Recipient" r USING (id) WHERE address LIKE '%/expired'`,
  );
  world.answers['/expired'] = 410;

  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1, failed: 101 });
  expect(world.services.logged.filter(({ msg }) => msg === 'lane_paused')).toEqual([]);
  expect(await db.event.count({ where: { type: 'delivery.trouble' } })).toBe(0);
});

it('removes a subscription on 404 and 410 and on nothing else, and takes it back if it subscribes again', async () => {
  const world = await pushWorld();
  const statuses = [410, 404, 500, 403, 400, 201];
  for (const status of statuses) {
    if (status !== 201) world.answers[`/${status}`] = status;
    await world.join(`/${status}`);
  }
  const { event } = await world.open();
  await world.tried(event, statuses.length);
  const kept = await Promise.all(
    statuses.map(async (status) => (await world.choices(`/${status}`)) && status),
  );
  expect(kept).toEqual([null, null, 500, 403, 400, 201]);
  expect(world.shown('/201')).toHaveLength(1);

  for (const status of statuses) delete world.answers[`/${status}`];
  await world.skipWaits();
  expect(await world.settled(event)).toMatchObject({ sent: 3 });
  expect(world.shown('/500')).toHaveLength(1);

  await world.join('/410');
  await world.settled((await world.open()).event);
  expect([world.shown('/410').length, world.shown('/404').length]).toEqual([1, 0]);
});

it('lets only the browser itself see, change or end its subscription', async () => {
  const world = await pushWorld();
  const { auth } = pushBrowser().keys;
  await world.join('/mine', { components: ['api'] });
  expect(await world.join('/mine', { auth })).toEqual(['NOT_ALLOWED auth']);
  expect(await world.choices('/mine', { auth })).toBeNull();
  expect(await world.mistakes('pushUnsubscribe', { ...world.identify('/mine'), auth })).toEqual([]);
  expect(await world.choices('/mine')).toMatchObject({ components: ['api'] });

  await world.mistakes('pushUnsubscribe', world.identify('/mine'));
  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 0 });
  expect(await world.services.db.recipient.findMany()).toMatchObject([{ address: null }]);
});

it('keeps the keys when the subject changes, and drops every browser with them', async () => {
  const world = await pushWorld();
  await world.subscribe('reader@example.com');
  await world.join('/old');
  const { userErrors } = await world.attempt('pushSetupUpdate', {
    project,
    subject: 'mailto:ops@localhost',
    replaceKeys: true,
  });
  expect(userErrors).toMatchObject([{ code: 'INVALID', field: ['subject'] }]);
  expect(await setUp(world, { subject: 'https://example.com' })).toEqual({
    publicKey: world.publicKey,
    browsers: 1,
  });

  const responder = world.as(await world.keyFor(project, 'RESPONDER'));
  await expect(setUp(responder, { replaceKeys: true })).rejects.toThrow('NOT_FOUND');
  await expect(responder.mutate('pushSetupDelete', { project })).rejects.toThrow('NOT_FOUND');
  await expect(responder.gql('{ project(slug: "shop") { push { browsers } } }')).rejects.toThrow('FORBIDDEN');

  expect(await setUp(world, { replaceKeys: true })).toMatchObject({ browsers: 0 });
  expect(await world.join('/late', { applicationServerKey: world.publicKey })).toEqual([
    'NOT_FOUND applicationServerKey',
  ]);
  await world.join('/new');
  await world.mutate('pushSetupDelete', { project });
  expect(await world.join('/new')).toEqual(['NOT_ALLOWED project']);
  const left = await world.services.db.subscriber.findMany({ include: { recipient: true } });
  expect(left).toMatchObject([{ recipient: { address: 'reader@example.com' } }]);
});

// No worker runs here and nothing is published, so no endpoint is ever called.
it('refuses bad endpoints and keys, a flood from one client, and ever more push services', async () => {
  const shop = await testShop({ BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '' });
  await setUp(shop);
  const { keys } = pushBrowser();
  const join = (input: object, ip?: string) =>
    visitor(shop, ip).mistakes('pushSubscribe', {
      endpoint: 'https://push0.example.com/a',
      ...keys,
      ...input,
    });

  const wrong: [object, string][] = [
    [{ endpoint: 'https://127.0.0.1/a' }, 'INVALID endpoint'],
    [{ endpoint: 'http://push.example.com/a' }, 'INVALID endpoint'],
    [{ endpoint: 'nonsense' }, 'INVALID endpoint'],
    [{ endpoint: `https://push.example.com/${'a'.repeat(2000)}` }, 'TOO_LONG endpoint'],
    [{ p256dh: `B${'A'.repeat(86)}` }, 'INVALID p256dh'],
    [{ auth: 'short' }, 'INVALID auth'],
    [{ components: ['nope'] }, 'NOT_FOUND components 0'],
    [{ project: 'nope' }, 'NOT_FOUND project'],
  ];
  for (const [input, mistake] of wrong) expect(await join(input, '203.0.113.1')).toEqual([mistake]);

  const answers = [];
  for (let index = 0; index < 61; index++)
    answers.push((await join({ endpoint: `https://push${index}.example.com/a` })).join());
  expect(answers).toEqual([...Array(20).fill(''), ...Array(40).fill('TOO_MANY endpoint'), 'THROTTLED']);
  for (const endpoint of ['https://push0.example.com/b', 'https://web.push.apple.com/a']) {
    expect(await join({ endpoint }, '203.0.113.2')).toEqual([]);
  }
});

it('names a restricted component that a browser follows only while its viewer is signed in', async () => {
  const world = await pushWorld();
  await world.mutate('customerGroupCreate', {
    project,
    key: 'acme',
    name: 'Acme',
    domains: ['acme.example'],
  });
  await world.mutate('componentCreate', { project, key: 'own', name: 'Own', onlyFor: ['acme'] });
  const browser = await signedIn(world, 'ann@acme.example');
  const input = { project, ...world.identify('/ann') };
  await browser.graphql('mutation ($input: PushSubscribeInput!) { pushSubscribe(input: $input) { ok } }', {
    input: { ...input, ...world.keys, components: ['api', 'own'] },
  });
  const query = 'query ($input: PushBrowserInput!) { pushSubscription(input: $input) { components } }';
  expect((await browser.graphql(query, { input })).json().data.pushSubscription.components).toEqual([
    'api',
    'own',
  ]);
  expect((await world.choices('/ann')).components).toEqual(['api']);
});
