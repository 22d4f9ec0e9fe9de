import { request } from 'undici';
import { expect, test, vi } from 'vitest';
import { editionsOf } from '../../src/page/editions/editions.ts';
import { testShop } from '../status/shop.ts';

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
