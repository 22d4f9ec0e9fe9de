import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { HttpClient, type Lookup } from '../../../src/platform/http/client.ts';
import { HttpReceiver } from '../../support/http-receiver.ts';

let receiver: HttpReceiver;
beforeEach(async () => void (receiver = await HttpReceiver.start()));
afterEach(() => receiver.close());

function client(lookup: Lookup = () => Promise.resolve(['127.0.0.1']), allowPrivate = ['127.0.0.1/32']) {
  const http = new HttpClient({ allowPrivate, lookup });
  onTestFinished(() => http.close());
  return http;
}
const named = (scheme = 'http') => `${scheme}://hooks.example.com:${receiver.port}/s3cret-path`;

test('sends a request and reads the reply', async () => {
  receiver.replyNext({ status: 201, headers: { 'x-answer': 'yes' }, body: 'Grüße' });
  const reply = await client().request({ url: receiver.url('/a?b=c'), headers: { 'x-a': '1' }, body: 'hi' });
  expect(reply).toMatchObject({ status: 201, headers: { 'x-answer': 'yes' }, body: 'Grüße' });
  expect(receiver.requests).toMatchObject([
    { method: 'POST', path: '/a?b=c', headers: { 'x-a': '1' }, body: 'hi' },
  ]);
});

test('reuses connections', async () => {
  const http = client();
  for (let sent = 0; sent < 10; sent++) await http.request({ url: receiver.url() });
  expect(receiver.connections).toBeLessThanOrEqual(2);
});

test('never connects to a private address, named or literal', async () => {
  const http = client(undefined, []);
  for (const url of [named('https'), `https://127.0.0.1:${receiver.port}/`, receiver.url(), 'nonsense']) {
    await expect(http.request({ url })).rejects.toMatchObject({ reason: 'forbidden' });
  }
  expect(receiver.connections).toBe(0);
});

test('plain HTTP to a name outside the opened networks is refused', async () => {
  const http = client(undefined, ['127.0.0.2/32']);
  await expect(http.request({ url: named() })).rejects.toMatchObject({ reason: 'forbidden' });
  expect(receiver.connections).toBe(0);
});

test('an endpoint may be public unless it would expose secrets', async () => {
  // This only judges the name's address. Nothing connects to it.
  const open = client(() => Promise.resolve(['93.184.215.14']));
  const endpoint = { host: 'www.example.com', port: receiver.port };
  const exposing = { ...endpoint, exposesSecrets: true };
  expect(await open.endpointRefusal(endpoint)).toBeNull();
  expect(await open.endpointRefusal(exposing)).toMatch(/unencrypted/);
  expect(await client().endpointRefusal(exposing)).toBeNull();
  const closed = client(undefined, []);
  expect(await closed.endpointRefusal(exposing)).toMatch(/private/);
  await expect(closed.connect(exposing, new AbortController().signal)).rejects.toThrow(/unencrypted/);
  expect(receiver.connections).toBe(0);
});

test('connects to the address that it checked, and checks again for each connection', async () => {
  const lookup = vi.fn<Lookup>().mockResolvedValueOnce(['127.0.0.1']).mockResolvedValue(['127.0.0.2']);
  const http = client(lookup);
  receiver.replyNext({ headers: { connection: 'close' } });
  await http.request({ url: named() });
  expect(lookup).toHaveBeenCalledTimes(1);
  expect(receiver.requests[0].headers.host).toBe(`hooks.example.com:${receiver.port}`);
  await expect(http.request({ url: named() })).rejects.toMatchObject({ reason: 'forbidden' });
});

test('follows no redirect', async () => {
  receiver.replyNext({ status: 307, headers: { location: receiver.url('/elsewhere') } });
  expect((await client().request({ url: receiver.url() })).status).toBe(307);
  expect(receiver.requests).toHaveLength(1);
});

test('gives up on a server that never answers', async () => {
  receiver.hold();
  await expect(client().request({ url: receiver.url(), timeoutMs: 200 })).rejects.toThrow(
    'No answer within 0.2 s.',
  );
});

test('a request that timed out before connecting is never sent', async () => {
  let answer!: (addresses: string[]) => void;
  const http = client(() => new Promise((resolve) => (answer = resolve)));
  await expect(http.request({ url: named(), timeoutMs: 10 })).rejects.toMatchObject({
    reason: 'unreachable',
  });
  answer(['127.0.0.1']);
  await expect.poll(() => receiver.connections).toBeGreaterThan(0);
  await http.request({ url: receiver.url('/later') });
  expect(receiver.requests.map(({ path }) => path)).toEqual(['/later']);
});

test('a dripping reply ends at the deadline, and its status stands', async () => {
  receiver.replyNext({ drip: true });
  expect((await client().request({ url: receiver.url(), timeoutMs: 1000 })).status).toBe(200);
});

test('an endless reply is cut at its limit', async () => {
  receiver.replyNext({ status: 500, drip: true, body: 'x'.repeat(50_000) });
  const reply = await client().request({ url: receiver.url(), timeoutMs: 600_000 });
  expect([reply.status, reply.body.length]).toEqual([500, 64 * 1024]);
});

test('requests that hang do not hold up others to the same host', async () => {
  receiver.respondWith(({ path }) => (path === '/slow' ? new Promise(() => undefined) : 204));
  const http = client();
  for (let open = 0; open < 100; open++) http.request({ url: receiver.url('/slow') }).catch(() => undefined);
  await receiver.waitFor(100);
  expect((await http.request({ url: receiver.url('/quick') })).status).toBe(204);
});

test('errors name the cause and no part of the URL', async () => {
  const failure = (http: HttpClient, url = named(), headers = {}) =>
    http.request({ url, headers }).catch(({ reason, message }) => `${reason}: ${message}`);
  const unknown = Object.assign(new Error('getaddrinfo hooks.example.com'), { code: 'ENOTFOUND' });

  expect(await failure(client(() => Promise.reject(unknown)))).toBe(
    'unreachable: The host name does not resolve (ENOTFOUND).',
  );
  expect(await failure(client(), named('https'))).toMatch(/^unreachable: TLS failed \(\w+\)\.$/);
  expect(await failure(client(), named(), { a: 'b\r\nc: d' })).toBe(
    'forbidden: A header cannot be sent as it is.',
  );
  receiver.replyNext({ hangUp: true });
  expect(await failure(client())).toMatch(/^unanswered: The connection closed before an answer \(\w+\)\.$/);
  await receiver.close();
  expect(await failure(client())).toBe('unreachable: The connection was refused (ECONNREFUSED).');
});
