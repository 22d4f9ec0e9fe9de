import { expect, it } from 'vitest';
import { testShop } from '../status/shop.ts';
import { ADMIN_KEY } from '../support/api.ts';

const host = 'status.example.com';

it.each(['', '/belfry'])(
  "serves a project's page on its host name, and nothing of the team's (path '%s')",
  async (base) => {
    const shop = await testShop({
      BELFRY_PUBLIC_URL: `https://belfry.example.com${base}`,
      BELFRY_TRUST_PROXY: '127.0.0.1',
    });
    await shop.mutate('projectCreate', { slug: 'shop2', name: 'Other' });
    await shop.mutate('hostnameSet', { project: 'shop', hostname: 'Status.Example.com.' });
    const get = (url: string, headers = {}) => shop.app.inject({ url, headers: { host, ...headers } });
    const post = (url: string, headers = {}) =>
      shop.app.inject({
        method: 'POST',
        url,
        headers: { host, authorization: `Bearer ${ADMIN_KEY}`, ...headers },
        body: { query: '{ __typename }' },
      });

    expect((await get('/?from=mail')).body).toContain('<h1>Shop status</h1>');
    expect((await get('/', { host: 'STATUS.example.com:443' })).body).toContain(`src="${base}/widget.js"`);
    expect((await get('/history.atom')).headers['content-type']).toContain('application/atom+xml');
    expect((await get('/api/v2/summary.json')).json().page.name).toBe('Shop');
    expect((await get('/hooks/unsubscribe/wrong')).body).toContain('not valid');
    expect((await get('/public/widget-words/de')).json().words.subscribe).toBe('Abonnieren');
    expect((await get('/public/widget-words/constructor')).json().language).toBe('en');
    for (const prefix of ['', base]) {
      expect((await post(`${prefix}/public/graphql`)).json()).toEqual({ data: { __typename: 'Query' } });
      expect((await post(`${prefix}/graphql`)).statusCode).toBe(404);
      for (const path of ['/admin', '/admin/shop', '/metrics', '/status/shop2', '/hooks/../admin']) {
        expect((await get(prefix + path)).statusCode, path).toBe(404);
      }
    }
    expect((await post(`${base}/graphql`, { 'x-forwarded-host': 'belfry.example.com' })).statusCode).toBe(
      404,
    );
    expect((await post(`${base}/graphql`, { host: '127.0.0.1', 'x-forwarded-host': host })).statusCode).toBe(
      404,
    );
    expect((await post(`${base}/graphql`, { host: 'belfry.example.com' })).statusCode).toBe(200);

    await shop.mutate('hostnameSet', { project: 'shop', hostname: '' });
    await expect.poll(async () => (await get('/history.atom')).statusCode).toBe(302);
  },
);

it("refuses a host name that is malformed, another project's or Belfry's own, and keeps the old one", async () => {
  const shop = await testShop({ BELFRY_PUBLIC_URL: 'https://belfry.example.com' });
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await shop.mutate('hostnameSet', { project: 'blog', hostname: host });
  await shop.mutate('hostnameSet', { project: 'shop', hostname: 'störung.example.com' });
  const wrong = {
    [host]: 'TAKEN',
    'belfry.example.com': 'TAKEN',
    'https://a.example.com': 'INVALID',
    'a.example.com/status': 'INVALID',
    'a b.example.com': 'INVALID',
    localhost: 'INVALID',
    '127.0.0.1': 'INVALID',
  };
  for (const [hostname, code] of Object.entries(wrong)) {
    const { userErrors } = await shop.attempt('hostnameSet', { project: 'shop', hostname });
    expect(userErrors, hostname).toMatchObject([{ code, field: ['hostname'] }]);
  }
  const responder = shop.as(await shop.keyFor('shop', 'RESPONDER'));
  expect((await responder.attempt('hostnameSet', { project: 'shop' })).userErrors).toHaveLength(1);
  expect((await shop.gql('{ project(slug: "shop") { hostname } }')).project.hostname).toBe(
    'xn--strung-xxa.example.com',
  );
});
