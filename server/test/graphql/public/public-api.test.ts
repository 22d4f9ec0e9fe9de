import { getIntrospectionQuery } from 'graphql';
import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { affecting, testShop } from '../../status/shop.ts';
import { visitor } from './visitor.ts';

it('tells any origin the public status and the ways to subscribe, and nothing internal', async () => {
  const shop = await testShop();
  await shop.mutate('componentGroupCreate', { project: 'shop', key: 'core', name: 'Core' });
  await shop.mutate('componentUpdate', { project: 'shop', component: 'db', group: 'core' });
  await shop.open({ title: 'Secret', internal: true, ...affecting({ db: 'MAJOR_OUTAGE' }) });
  const id = await shop.open(affecting({ api: 'PARTIAL_OUTAGE' }));
  const { page, request, ask } = visitor(shop);

  expect(
    await page('name status emailEnabled pushEnabled components { key group } incidents { id }'),
  ).toEqual({
    name: 'Shop',
    status: 'PARTIAL_OUTAGE',
    emailEnabled: true,
    pushEnabled: false,
    components: [
      { key: 'api', group: null },
      { key: 'web', group: null },
      { key: 'db', group: 'core' },
    ],
    incidents: [{ id }],
  });
  for (const slug of ['nope', '\\u0000'])
    expect(await ask(`{ page(project: "${slug}") { name } }`)).toEqual({ page: null });

  await shop.mutate('mailSetupUpdate', { project: 'shop', choice: 'NONE' });
  shop.services.clock.advance(1000);
  expect(await page('emailEnabled')).toEqual({ emailEnabled: false });

  const { headers } = (await request('{ __typename }')).response;
  expect(headers['access-control-allow-origin']).toBe('*');
  expect(headers).not.toHaveProperty('access-control-allow-credentials');
  const preflight = { origin: 'https://site.example.com', 'access-control-request-method': 'POST' };
  const allowed = async (url: string) =>
    (await shop.app.inject({ method: 'OPTIONS', url, headers: preflight })).headers[
      'access-control-allow-origin'
    ];
  expect([await allowed('/public/graphql'), await allowed('/graphql')]).toEqual(['*', undefined]);
});

it('counts maintenance and incidents that touch no component in the status', async () => {
  const shop = await testShop();
  const { page } = visitor(shop);
  const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const work = {
    project: 'shop',
    title: 'Upgrade',
    body: 'Orders pause.',
    startsAt: inHours(1),
    endsAt: inHours(2),
  };
  await shop.mutate('maintenanceSchedule', work);
  expect(await page('status maintenance { title inProgress }')).toEqual({
    status: 'OPERATIONAL',
    maintenance: [{ title: 'Upgrade', inProgress: false }],
  });
  await shop.services.db.maintenance.updateMany({ data: { status: 'IN_PROGRESS' } });
  await expect.poll(() => page('status')).toEqual({ status: 'UNDER_MAINTENANCE' });
  await shop.open();
  await expect.poll(() => page('status')).toEqual({ status: 'INCIDENT' });
});

it('takes what ordinary clients send: fragments, aliases, and queries by GET', async () => {
  const shop = await testShop();
  const query = `query Pages($slug: String!) { ours: page(project: $slug) { ...Head } other: page(project: "nope") { ...Head } }
    fragment Head on Page { __typename title: name }`;
  const pages = { ours: { __typename: 'Page', title: 'Shop' }, other: null };
  expect(await visitor(shop).ask(query, { slug: 'shop' })).toEqual(pages);

  const get = (query: Record<string, string>) => shop.app.inject({ url: '/public/graphql', query });
  expect((await get({ query, variables: '{"slug": "shop"}' })).json()).toEqual({ data: pages });
  const signUp = 'mutation { subscribe(input: { project: "shop", email: "a@example.com" }) { ok } }';
  expect((await get({ query: signUp })).statusCode).toBe(405);
});

it('refuses many aliases and large requests, and has nothing of the admin API', async () => {
  const { request, ask } = visitor(await testShop());
  const six = (field: string) => [...'abcdef'].map((alias) => `${alias}: ${field}`).join(' ');
  const multiplied = `{ ${six('page(project: "shop") { ...names }')} } fragment names on Page { ${six('name')} }`;
  expect((await request(multiplied)).errors).toMatchObject([{ extensions: { code: 'QUERY_TOO_COMPLEX' } }]);
  expect((await request(`{ __typename }${' '.repeat(300_000)}`)).errors).toMatchObject([
    { message: 'A request has at most 256 KB.' },
  ]);
  const types = (await ask(getIntrospectionQuery())).__schema.types.map(({ name }) => name);
  expect(types).toContain('SubscribeInput');
  expect(types.filter((name: string) => /^(Project|Incident|Subscriber|Member)$/.test(name))).toEqual([]);
});

it("reads the database once for a crowd's pages, feeds and widgets, yet shows a change at once", async () => {
  const shop = await testShop();
  const { page } = visitor(shop);
  // With the clock stopped, only the announcement of a change can end a reading.
  const now = vi.spyOn(shop.services.clock, 'now').mockReturnValue(new Date());
  const read = () =>
    Promise.all([shop.app.inject('/status/shop'), shop.app.inject('/status/shop/feed.atom'), page('status')]);
  await read();
  await shop.setStatus('api', 'MAJOR_OUTAGE');
  await expect.poll(() => page('status')).toEqual({ status: 'MAJOR_OUTAGE' });

  // Each query or transaction, on either pool, takes a connection.
  const connect = vi.spyOn(pg.Pool.prototype, 'connect');
  onTestFinished(() => connect.mockRestore());
  async function queriesFor(visitors: number) {
    now.mockReturnValue(new Date(shop.services.clock.now().getTime() + 1000));
    connect.mockClear();
    await Promise.all(Array.from({ length: visitors }, read));
    await read();
    return connect.mock.calls.length;
  }
  await queriesFor(1);
  const forOne = await queriesFor(1);
  expect(forOne).toBeGreaterThan(0);
  expect(await queriesFor(40)).toBe(forOne);
});

it('shares an answer only between those who ask the same, of one page alone', async () => {
  const shop = await testShop();
  await shop.mutate('projectCreate', { slug: 'other', name: 'Other' });
  vi.spyOn(shop.services.clock, 'now').mockReturnValue(new Date());
  const ask = (query: string, variables = {}, accept = 'application/json') =>
    shop.app.inject({
      method: 'POST',
      url: '/public/graphql',
      headers: { accept },
      body: { query, variables },
    });

  const byName = 'query ($slug: String!) { page(project: $slug) { name } }';
  const [first, again] = [await ask(byName, { slug: 'other' }), await ask(byName, { slug: 'other' })];
  expect([again.body, { ...again.headers, date: 0 }]).toEqual([first.body, { ...first.headers, date: 0 }]);
  expect((await ask(byName, { slug: 'shop' })).body).not.toContain('Other');
  const modern = await ask(byName, { slug: 'other' }, 'application/graphql-response+json');
  expect(modern.headers['content-type']).toContain('application/graphql-response+json');

  const both = '{ shop: page(project: "shop") { status } other: page(project: "other") { status } }';
  await ask(both);
  await shop.setStatus('api', 'MAJOR_OUTAGE');
  await expect.poll(async () => (await ask(both)).json().data.shop.status).toBe('MAJOR_OUTAGE');
});
