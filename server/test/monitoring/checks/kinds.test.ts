import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unqueuedLookup } from '../../../src/platform/http/lookup.ts';
import { keyPair } from '../../support/smtp-server.ts';
import { project, testWorld } from '../../support/world.ts';
import { addMonitor } from '../monitors/support.ts';
import { checkNow, serve } from './support.ts';

const health = JSON.stringify({ checks: [{ state: 'ok', load: 0 }], 'db.main': true });
const gzip = { 'content-encoding': 'gzip' };

const pages: Record<string, RequestListener> = {
  '/': (_, response) => response.end(health),
  '/gzip': (_, response) => response.writeHead(200, gzip).end(gzipSync(health)),
  '/br': (_, response) =>
    response.writeHead(200, { 'content-encoding': 'br' }).end(brotliCompressSync(health)),
  '/bomb': (_, response) => response.writeHead(200, gzip).end(gzipSync(Buffer.alloc(11e6))),
  '/damaged': (_, response) => response.writeHead(200, gzip).end('plain'),
  '/cut': (_, response) =>
    response.writeHead(200, { 'content-length': 99 }).write('ok', () => response.destroy()),
  '/latin': (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=ISO-8859-1' }).end('Grüße', 'latin1'),
  '/moved': (_, response) => response.writeHead(301, { location: '/' }).end(),
  '/loop': (_, response) => response.writeHead(302, { location: '/loop' }).end(),
  '/down': (_, response) => response.writeHead(503).end(),
  '/hang-up': (_, response) => response.destroy(),
  // Belfry, which is this process too, stands still for longer than the time limit.
  '/stall': (_, response) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
    response.end();
  },
  '/silent': () => undefined,
};
const site: RequestListener = (request, response) => pages[request.url!](request, response);

test('HTTP, TCP and certificate checks say what they saw', async () => {
  const world = await testWorld({ worker: false });
  const port = await serve(createServer(site));
  const http = (path: string, rest: object = {}) => ({
    http: { url: `http://127.0.0.1:${port}${path}`, ...rest },
  });
  const pem = keyPair();
  const caCertificate = pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'));
  const secure = { host: '127.0.0.1', port: await serve(createTlsServer({ key: pem, cert: pem }, site)) };
  const closed = await world.receiver();
  await closed.close();

  const cases: [object, string, string][] = [
    [http('/'), 'PASSING', 'HTTP 200'],
    [http('/down'), 'FAILING', 'HTTP 503'],
    [http('/down', { statuses: [503] }), 'PASSING', 'HTTP 503'],
    [http('/moved', { text: '"ok"' }), 'PASSING', 'HTTP 200'],
    [http('/moved', { statuses: [301] }), 'PASSING', 'HTTP 301'],
    [http('/loop'), 'FAILING', 'more than 10 times'],
    [http('/', { text: 'fine' }), 'FAILING', 'does not contain'],
    [http('/latin', { text: 'Grüße' }), 'PASSING', 'HTTP 200'],
    [http('/gzip', { jsonPath: '$.checks[0].state', jsonValue: 'ok' }), 'PASSING', 'HTTP 200'],
    [http('/gzip', { method: 'head' }), 'PASSING', 'HTTP 200'],
    [http('/br', { method: 'HEAD' }), 'PASSING', 'HTTP 200'],
    [http('/br', { jsonPath: 'checks.0.load', jsonValue: '0' }), 'PASSING', 'HTTP 200'],
    [http('/', { jsonPath: '["db.main"]', jsonValue: 'false' }), 'FAILING', 'is true instead of false'],
    [http('/', { jsonPath: 'constructor' }), 'FAILING', 'has no constructor'],
    [http('/latin', { jsonPath: 'state' }), 'FAILING', 'not JSON'],
    [http('/bomb'), 'FAILING', 'longer than 10 MB'],
    [http('/damaged'), 'FAILING', 'damaged'],
    [http('/cut'), 'FAILING', 'incomplete'],
    [http('/hang-up'), 'FAILING', 'closed before an answer'],
    [http('/stall', { timeoutSeconds: 1 }), 'PASSING', 'HTTP 200'],
    [http('/silent', { timeoutSeconds: 1 }), 'FAILING', 'within 1 s'],
    [{ http: { url: `https://127.0.0.1:${secure.port}` } }, 'FAILING', 'not trusted'],
    [{ http: { url: `https://127.0.0.1:${secure.port}`, caCertificate } }, 'PASSING', 'HTTP 200'],
    [{ http: { url: 'https://gone.example' } }, 'FAILING', 'does not resolve'],
    [{ tcp: { host: 'LOCALHOST', port } }, 'PASSING', 'accepted'],
    [{ tcp: { host: '127.0.0.1', port: closed.port } }, 'FAILING', 'refused'],
    [{ certificate: { ...secure, caCertificate, minDays: 1 } }, 'PASSING', 'in 1 day.'],
    [{ certificate: { ...secure, caCertificate } }, 'FAILING', 'in 1 day.'],
    [{ certificate: { ...secure, caCertificate, host: 'other.localhost' } }, 'FAILING', 'another host'],
    [{ certificate: { ...secure, minDays: 0 } }, 'FAILING', 'not trusted'],
    [{ certificate: { ...secure, port } }, 'FAILING', 'TLS failed'],
  ];
  for (const [check, outcome, words] of cases) {
    expect.soft(await checkNow(world, check), JSON.stringify(check).slice(0, 120)).toMatchObject({
      outcome,
      message: expect.stringContaining(words),
    });
  }
  expect((await checkNow(world, http('/down'))).responseMs).toEqual(expect.any(Number));
  expect((await checkNow(world, http('/hang-up'))).responseMs).toBeNull();

  const mistakes: [object, string][] = [
    [{}, 'check'],
    [{ ...http('/'), tcp: secure }, 'check.tcp'],
    [{ ...http('/'), everySeconds: 9 }, 'check.everySeconds'],
    [{ ...http('/', { timeoutSeconds: 30 }), everySeconds: 10 }, 'check.http.timeoutSeconds'],
    [{ http: { url: 'example.com' } }, 'check.http.url'],
    [http('/', { headers: [{ name: 'a', value: 'b\r\nc: d' }] }), 'check.http.headers.0.value'],
    [http('/', { headers: [{ name: 'a' }] }), 'check.http.headers.0.value'],
    [http('/', { method: 'HEAD', text: 'ok' }), 'check.http.method'],
    [http('/', { caCertificate: pem }), 'check.http.caCertificate'],
    [{ tcp: { host: 'localhost:80', port } }, 'check.tcp.host'],
    [{ prometheus: { ...http('/').http, query: 'up' } }, 'threshold'],
  ];
  for (const [check, field] of mistakes) {
    const { userErrors } = await world.attempt('monitorCreate', { project, key: 'new', name: 'New', check });
    expect.soft(userErrors.map(({ field }) => field.join('.'))).toEqual([field]);
  }
  expect(await world.services.db.monitor.count()).toBe(0);
});

test('the guard holds for every kind and redirect, and a secret goes only to its own server', async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_ALLOW_PRIVATE_TARGETS: '127.0.0.1/32' } });
  const forbidden = createServer((_, response) => response.end());
  let visits = 0;
  forbidden.on('connection', () => visits++);
  const port = await serve(forbidden, '127.0.0.2');
  const url = `http://127.0.0.2:${port}/`;
  for (const check of [
    { http: { url } },
    { prometheus: { url, query: 'up' } },
    { tcp: { host: '127.0.0.2', port } },
    { tcp: { host: '0x7f.2', port } },
    { certificate: { host: '[::ffff:127.0.0.2]', port } },
  ]) {
    const input = { project, key: 'new', name: 'New', threshold: 1, check };
    expect((await world.attempt('monitorCreate', input)).userErrors).toMatchObject([{ code: 'NOT_ALLOWED' }]);
    expect(await checkNow(world, check)).toMatchObject({ code: 'NOT_ALLOWED' });
  }
  const [own, other] = [await world.receiver(), await world.receiver()];
  const redirect = (location: string, status = 302) => own.replyNext({ status, headers: { location } });
  for (const location of [url, url.replace('http', 'https')]) {
    redirect(location);
    expect(await checkNow(world, { http: { url: own.url() } })).toMatchObject({ outcome: 'ERROR' });
  }
  expect(visits).toBe(0);

  const http = {
    url: own.url('/health?token=sesame-query').replace('//', '//ops:sesame%2Flogin@'),
    method: 'POST',
    headers: [{ name: 'X-Key', value: 'sesame-header' }],
    body: '{"password":"sesame-body"}',
  };
  const { named, read } = await addMonitor(world, { check: { http } });
  const { check: shown } = await read('check { http { url headerNames hasBody } }');
  const hidden = own.url('/health?token=***').replace('//', '//***@');
  expect(shown.http).toEqual({ url: hidden, headerNames: ['X-Key'], hasBody: true });

  const form = { url: hidden.replace('health', 'ready'), method: 'POST', headers: [{ name: 'x-key' }] };
  await world.mutate('monitorUpdate', { ...named, check: { http: form } });
  expect(await checkNow(world, undefined, named)).toMatchObject({ outcome: 'PASSING' });
  expect(own.requests.at(-1)).toMatchObject({
    path: '/ready?token=sesame-query',
    body: http.body,
    headers: {
      'x-key': 'sesame-header',
      authorization: `Basic ${btoa('ops:sesame/login')}`,
      'content-type': 'application/json',
    },
  });

  redirect('/next', 307);
  await checkNow(world, undefined, named);
  expect(own.requests.at(-1)).toMatchObject({
    path: '/next',
    body: http.body,
    headers: { 'x-key': 'sesame-header' },
  });
  redirect(other.url(), 307);
  expect(await checkNow(world, undefined, named)).toMatchObject({ outcome: 'ERROR' });
  redirect(other.url());
  expect(await checkNow(world, undefined, named)).toMatchObject({ outcome: 'PASSING' });
  expect(other.requests).toMatchObject([{ method: 'GET', path: '/', body: '' }]);
  expect(JSON.stringify(other.requests[0].headers)).not.toMatch(/sesame|authorization/);

  // The guard is told of each hop that would carry a secret unencrypted.
  const connect = vi.spyOn(world.services.http.team, 'connect');
  const exposing = async (http: object) => {
    connect.mockClear();
    await checkNow(world, { http });
    return connect.mock.calls.map(([endpoint]) => endpoint.exposesSecrets);
  };
  expect(await exposing({ url: own.url('/?verbose=1') })).toEqual([false]);
  expect(await exposing({ ...http, secretsOverHttp: true })).toEqual([false]);
  for (const secret of [
    { url: http.url.split('?')[0] },
    { headers: http.headers },
    { method: 'PUT', body: http.body },
  ])
    expect(await exposing({ url: own.url(), ...secret })).toEqual([true]);
  const elsewhere = await world.receiver();
  redirect(elsewhere.url('/?page=home'));
  expect(await exposing(http)).toEqual([true, false]);
  redirect(elsewhere.url('/?token=sesame-query'));
  expect(await exposing(http)).toEqual([true, true]);

  const bare = { url: other.url(), headers: [], body: null };
  for (const moved of [
    { ...bare, headers: undefined },
    { ...bare, headers: [{ name: 'X-Key' }] },
    { ...bare, body: undefined },
    { ...form, secretsOverHttp: true },
    { ...bare, url: other.url('/?token=***') },
    { ...bare, url: other.url().replace('//', '//***@') },
    { ...form, headers: [...form.headers, { name: 'Host', value: 'other.example' }] },
  ]) {
    const { userErrors } = await world.attempt('monitorUpdate', { ...named, check: { http: moved } });
    expect(userErrors).toMatchObject([{ message: expect.stringContaining('another server') }]);
    expect(await checkNow(world, { http: moved }, named)).toEqual(userErrors[0]);
  }
  expect(other.requests).toHaveLength(1);

  own.replyNext({ body: { said: 'sesame-header sesame/login sesame-query sesame-body' } });
  const echo = await checkNow(world, { http: { ...form, jsonPath: 'said', jsonValue: 'ok' } }, named);
  expect(echo.message).toBe('HTTP 200, but said is "*** *** *** ***" instead of ok.');
  const { rows } = await world.services.pool.query(
    'SELECT a::text FROM "AuditEntry" a UNION ALL SELECT p::text FROM "Probe" p',
  );
  expect(JSON.stringify(rows)).toContain('monitorCreate');
  expect(JSON.stringify([rows, world.services.logged])).not.toContain('sesame');
});

test('names whose server hangs hold up no other look-up', async () => {
  const silent = createSocket('udp4').bind(0, '127.0.0.1');
  await once(silent, 'listening');
  onTestFinished(() => void silent.close());
  const resolver = new Resolver({ timeout: 300, tries: 1 });
  resolver.setServers([`127.0.0.1:${silent.address().port}`]);
  const lookup = unqueuedLookup(resolver);

  const hanging = Promise.allSettled(Array.from({ length: 8 }, (_, index) => lookup(`host${index}.example`)));
  expect(await lookup('localhost')).toContain('127.0.0.1');
  expect(await hanging).toMatchObject(Array(8).fill({ reason: { code: 'EAI_AGAIN' } }));
});
