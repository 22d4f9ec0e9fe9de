import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { StatuspageClient } from '../../src/moving/statuspage/client.ts';
import { HttpClient } from '../../src/platform/http/client.ts';
import { PAGE } from '../support/statuspage-account.ts';
import { STATUSPAGE_KEY, StatuspageStandIn } from '../support/statuspage.ts';

async function setUp(standInPace: number, options: object = {}, allowPrivate = ['127.0.0.0/8']) {
  const there = await StatuspageStandIn.start(standInPace);
  const http = new HttpClient({ allowPrivate });
  onTestFinished(async () => void (await Promise.all([http.close(), there.server.close()])));
  const baseUrl = `${there.apiUrl}/pages/${PAGE}`;
  const client = new StatuspageClient(http, { baseUrl, apiKey: STATUSPAGE_KEY, ...options });
  return { there, client, page: () => client.get('', z.object({ id: z.string() })) };
}

test('it keeps to one request a second', async () => {
  const { there, page } = await setUp(1000);
  for (let count = 0; count < 3; count++) await page();
  expect(there.server.requests.map(({ status }) => status)).toEqual([200, 200, 200]);
});

test('it waits on 420 and 429 for as long as it is told, and outlasts a failure', async () => {
  const { there, page } = await setUp(0, { paceMs: 1 });
  there.server.replyNext(420, { status: 429, headers: { 'retry-after': '1' } }, 503, { hangUp: true });
  const began = performance.now();
  expect(await page()).toEqual({ id: PAGE });
  expect(performance.now() - began).toBeGreaterThanOrEqual(1000);
});

test.each([0, 99, 100, 101, 200, 250])(
  'it reads each of %i once, whichever way the list counts',
  async (count) => {
    const { there, client } = await setUp(0, { paceMs: 0 });
    const ids = Array.from(
      { length: count },
      (_, index) => there.subscriber(`r${index}@example.com`).record.id,
    );
    async function read(list: Parameters<typeof client.pages>[0]) {
      const found = [];
      for await (const { items } of client.pages(list)) found.push(...items.map(({ id }) => id));
      return found;
    }
    expect(await read({ path: '/subscribers', size: 'limit', query: { sort_field: 'created_at' } })).toEqual(
      ids,
    );
    for (const subscriber of there.subscribers) subscriber.state = 'unsubscribed';
    expect(await read({ path: '/subscribers/unsubscribed', size: 'per_page' })).toEqual(ids);
  },
);

test('it says what is wrong', async () => {
  const { there, page } = await setUp(0, { paceMs: 0, apiKey: 'another' });
  await expect(page()).rejects.toThrow('Statuspage does not accept this API key.');
  there.server.replyNext({ body: '<html>' }, { status: 302, headers: { location: '/elsewhere' } });
  await expect(page()).rejects.toThrow("is not Statuspage's JSON");
  await expect(page()).rejects.toThrow('This URL redirects.');
  there.server.respondWith(() => 500);
  await expect(page()).rejects.toThrow('Statuspage answers 500');
});

test('it goes through the address guard', async () => {
  const { there, page } = await setUp(0, {}, []);
  await expect(page()).rejects.toThrow('Statuspage cannot be reached.');
  expect(there.server.requests).toEqual([]);
});
