import { request } from 'undici';
import { expect, test, vi } from 'vitest';
import { editionsOf } from '../../src/page/editions/editions.ts';
import { testShop } from '../status/shop.ts';
import { project, testWorld } from '../support/world.ts';
import { feedToken, signedIn } from './viewers/browser.ts';

test('repeats an answer only to those who ask the same, and only while it is true', async () => {
  const shop = await testShop();
  const origin = await shop.app.listen({ host: '127.0.0.1', port: 0 });
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await shop.mutate('hostnameSet', { project: 'blog', hostname: 'blog.example.com' });
  async function ask(headers = {}, path = '/status/shop') {
    const answer = await request(origin + path, { headers, reset: true });
    return {
      status: answer.statusCode,
      headers: { ...answer.headers, date: '' },
      body: await answer.body.text(),
    };
  }
  const print = vi.spyOn(editionsOf(shop.services), 'print');
  /** Asks until the shortcut has answered. */
  async function repeated(headers = {}, path?: string) {
    let answer!: Awaited<ReturnType<typeof ask>>;
    await expect
      .poll(async () => {
        await ask(headers, path);
        print.mockClear();
        answer = await ask(headers, path);
        return print.mock.calls.length;
      })
      .toBe(0);
    return answer;
  }

  const first = await ask();
  expect(await repeated()).toEqual(first);
  expect((await ask({ host: 'blog.example.com' })).status).toBe(404);
  expect((await ask({ 'if-none-match': first.headers['etag'] })).status).toBe(304);
  expect((await repeated({ 'accept-language': 'de' })).body).toContain('lang="de"');
  expect((await repeated({ 'accept-encoding': 'br' })).headers['content-encoding']).toBe('br');
  expect((await repeated({ host: 'blog.example.com' }, '/')).body).toContain('Blog');

  await repeated();
  await shop.open();
  expect((await ask()).body).toContain('Checkout fails');
});

test('keeps viewers and strangers apart, and ends on every host name when the page goes private', async () => {
  const world = await testWorld();
  const { mutate } = world;
  const origin = await world.app.listen({ host: '127.0.0.1', port: 0 });
  await mutate('customerGroupCreate', { project, key: 'acme', name: 'Acme', domains: ['acme.example'] });
  await mutate('componentCreate', { project, key: 'own', name: 'Zebra', onlyFor: ['acme'] });
  const browser = await signedIn(world, 'ann@acme.example');
  const token = await feedToken(browser);
  const cookie = `theme=dark; belfry_viewer_shop=${browser.cookies['belfry_viewer_shop']}`;
  for (const hostname of ['old.example.com', 'new.example.com']) {
    await mutate('hostnameSet', { project, hostname });
    await world.services.db.project.updateMany({ data: { linkHostname: hostname } });
  }
  async function ask(path: string, given = {}) {
    const { statusCode, headers, body } = await request(origin + path, { headers: given, reset: true });
    return { statusCode, headers, body: await body.text() };
  }
  expect((await ask('/status/shop')).body).toMatch(/<a href="[^"]*feed\.atom">/);
  expect((await ask('/status/shop', { cookie })).body).toMatch(/<a href="[^"]*account[^"]*">Atom feed/);
  const print = vi.spyOn(editionsOf(world.services), 'print');
  const untilRepeated = (path: string, headers: object) =>
    expect
      .poll(async () => {
        await ask(path, headers);
        print.mockClear();
        return [(await ask(path, headers)).statusCode, print.mock.calls.length];
      })
      .toEqual([200, 0]);

  for (const [path, host] of [
    ['/status/shop', {}],
    ['/api/v2/summary.json', { host: 'new.example.com' }],
  ] as const) {
    await mutate('pageAccessSet', { project, access: 'PUBLIC' });
    for (const [query, credentials] of [
      ['', { cookie }],
      ['', { authorization: `Bearer ${token}` }],
      [`?token=${token}`, {}],
    ] as const) {
      await untilRepeated(path, host);
      const { etag, vary } = (await ask(path, host)).headers;
      expect(vary).toContain('authorization, cookie');
      for (const revalidation of [{}, { 'if-none-match': etag }]) {
        const own = await ask(path + query, { ...host, ...credentials, ...revalidation });
        expect(own.body).toContain('Zebra');
        expect(own.headers['cache-control']).toContain('no-store');
      }
      expect((await ask(path, host)).body).not.toContain('Zebra');
    }
    await untilRepeated(path, host);
    await mutate('pageAccessSet', { project, access: 'PRIVATE' });
    expect((await ask(path, host)).statusCode).toBe(401);
    expect((await ask(path, { ...host, cookie })).body).toContain('Zebra');
    expect((await ask(path, host)).statusCode).toBe(401);
  }
  expect(await ask('/feed.atom', { host: 'old.example.com' })).toMatchObject({ statusCode: 302, body: '' });
  expect((await ask('/status/shop/feed.atom', { host: 'old.example.com' })).statusCode).toBe(401);
});
