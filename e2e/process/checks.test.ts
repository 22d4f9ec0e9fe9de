// Belfry's checks beside Debian's Prometheus and blackbox exporter.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { keyPair } from '../../server/test/support/smtp-server.ts';
import { createProject } from '../support/audience.ts';
import { type Belfry, expect, test } from '../support/belfry.ts';
import { hasApt, unpackedPackage, unpackedPackages } from '../support/debian.ts';
import { needs } from '../support/needs.ts';
import { freePort, listening } from '../support/process.ts';

test('checks agree with the blackbox exporter, and read a real Prometheus', async ({ belfry }) => {
  needs('apt, to fetch Prometheus and its blackbox exporter', hasApt);
  await belfry.start({ env: { BELFRY_ALLOW_PRIVATE_TARGETS: '127.0.0.0/8,::1' } });
  await createProject(belfry, 'shop');
  await addMonitor(belfry, 'backup', { check: { heartbeat: { periodSeconds: 10, graceSeconds: 0 } } });

  unpackedPackages('prometheus', 'prometheus-blackbox-exporter');
  await test.step('the blackbox exporter', () => compareWithBlackbox(belfry));
  await test.step('Prometheus', () => queryPrometheus(belfry));
  await test.step('meanwhile, a heartbeat was missed', () =>
    expect.poll(() => healthOf(belfry, 'backup'), { timeout: 60_000 }).toBe('FAILING'));
});

/** Starts the program of a Debian package with a configuration, which as YAML may be JSON. */
async function startPeer(belfry: Belfry, name: string, config: object, ...args: string[]) {
  const [port, file] = [await freePort(), join(belfry.folder, `${name}.yml`)];
  writeFileSync(file, JSON.stringify(config));
  const flags = [`--config.file=${file}`, `--web.listen-address=127.0.0.1:${port}`, ...args];
  const peer = belfry.run(join(unpackedPackage(name), 'usr/bin', name), flags);
  await listening(port, peer);
  return { peer, url: `http://127.0.0.1:${port}` };
}

function addMonitor(belfry: Belfry, key: string, settings: object) {
  const query =
    'mutation ($input: MonitorCreateInput!) { monitorCreate(input: $input) { userErrors { message } } }';
  return belfry.graphql(query, { input: { project: 'shop', key, name: key, ...settings } });
}

async function healthOf(belfry: Belfry, key: string) {
  return (await belfry.graphql(`{ project(slug: "shop") { monitor(key: "${key}") { health } } }`)).project
    .monitor.health;
}

async function checkNow(belfry: Belfry, input: object) {
  const query = `mutation ($input: MonitorCheckNowInput!) {
    monitorCheckNow(input: $input) { result { outcome value message } userErrors { message } } }`;
  return (await belfry.graphql(query, { input: { project: 'shop', ...input } })).monitorCheckNow.result;
}

const site: http.RequestListener = ({ url = '' }, response) => {
  const [, page, rest] = url.split('/');
  const gzip = { 'content-encoding': 'gzip' };
  if (page === 'hops')
    response.writeHead(302, { location: rest === '1' ? '/' : `/hops/${Number(rest) - 1}` }).end();
  else if (page === 'to') response.writeHead(307, { location: decodeURIComponent(rest) }).end();
  else if (page === 'gzip')
    response.writeHead(200, gzip).end(rest === 'damaged' ? 'healthy' : gzipSync(rest));
  else if (page === 'down') response.writeHead(503).end('healthy');
  else if (page === 'endless') {
    const dripping = setInterval(() => response.write('healthy'), 20);
    response.on('close', () => clearInterval(dripping));
  } else response.end(page || 'healthy');
};

async function compareWithBlackbox(belfry: Belfry) {
  const pem = keyPair();
  const [ca, caFile] = [pem.slice(pem.indexOf('-----BEGIN CERTIFICATE')), join(belfry.folder, 'ca.pem')];
  writeFileSync(caFile, ca);
  const servers: http.Server[] = [];
  async function serve(host: string, server: http.Server = http.createServer(site)) {
    servers.push(server);
    await once(server.listen(0, host), 'listening');
    return `${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  }
  const secureSite = () => https.createServer({ key: pem, cert: pem }, site);
  const [plain, six] = [await serve('127.0.0.1'), await serve('::1')];
  const [secure, misnamed] = [await serve('127.0.0.1', secureSite()), await serve('127.0.0.2', secureSite())];
  const closed = `127.0.0.1:${await freePort()}`;

  const page = { fail_if_body_not_matches_regexp: ['healthy'] };
  const trust = { tls_config: { ca_file: caFile } };
  const endpoint = (target: string) => ({
    host: target.replace(/:\d+$/, ''),
    port: Number(target.split(':').at(-1)),
  });
  /** The same check, as the exporter's module and as Belfry's input. */
  const ways = {
    page: [{ prober: 'http', http: page }, (url) => ({ http: { url, text: 'healthy' } })],
    brief: [{ prober: 'http', timeout: '1s' }, (url) => ({ http: { url, timeoutSeconds: 1 } })],
    packed: [
      { prober: 'http', http: { ...page, compression: 'gzip' } },
      (url) => ({ http: { url, text: 'healthy' } }),
    ],
    trusting: [{ prober: 'http', http: trust }, (url) => ({ http: { url, caCertificate: ca } })],
    tcp: [{ prober: 'tcp' }, (target) => ({ tcp: endpoint(target) })],
    tls: [
      { prober: 'tcp', tcp: { tls: true, ...trust } },
      (target) => ({ certificate: { ...endpoint(target), minDays: 0, caCertificate: ca } }),
    ],
  } satisfies Record<string, [object, (target: string) => object]>;
  const via = (url: string) => `http://${plain}/to/${encodeURIComponent(url)}`;
  const cases: [keyof typeof ways, string, boolean][] = [
    ['page', `http://${plain}/`, true],
    ['page', `http://${plain}/ailing`, false],
    ['page', `http://${plain}/down`, false],
    ['page', `http://${closed}/`, false],
    ['page', `http://${plain}/hops/10`, true],
    ['page', `http://${plain}/hops/11`, false],
    ['page', via(`http://${six}/`), true],
    ['page', via(`http://${plain}/down`), false],
    ['page', via(`https://${secure}/`), false],
    ['packed', `http://${plain}/gzip/healthy`, true],
    ['packed', `http://${plain}/gzip/ailing`, false],
    ['packed', `http://${plain}/gzip/damaged`, false],
    ['brief', `http://${plain}/endless`, false],
    ['page', `https://${secure}/`, false],
    ['trusting', `https://${secure}/`, true],
    ['trusting', `https://${misnamed}/`, false],
    ['page', `http://${six}/`, true],
    ['tcp', six, true],
    ['tcp', closed, false],
    ['tls', secure, true],
    ['tls', misnamed, false],
    ['tls', plain, false],
  ];

  try {
    const modules = Object.fromEntries(Object.entries(ways).map(([name, [module]]) => [name, module]));
    const exporter = await startPeer(belfry, 'prometheus-blackbox-exporter', { modules });
    for (const [module, target, passes] of cases) {
      const [metrics, ours] = await Promise.all([
        fetch(`${exporter.url}/probe?${new URLSearchParams({ module, target })}`).then((reply) =>
          reply.text(),
        ),
        checkNow(belfry, { check: ways[module][1](target) }),
      ]);
      expect
        .soft(
          [/^probe_success (\d)$/m.exec(metrics)?.[1], ours.outcome],
          `${module} ${target}: ${ours.message}`,
        )
        .toEqual(passes ? ['1', 'PASSING'] : ['0', 'FAILING']);
    }
  } finally {
    for (const server of servers) server.close().closeAllConnections();
  }
}

async function queryPrometheus(belfry: Belfry) {
  const { peer, url } = await startPeer(
    belfry,
    'prometheus',
    {},
    `--storage.tsdb.path=${join(belfry.folder, 'tsdb')}`,
  );
  await expect.poll(() => peer.errors).toContain('Server is ready');
  const ask = (query: string, failsWhen = 'ABOVE') =>
    checkNow(belfry, { threshold: 1, failsWhen, check: { prometheus: { url, query } } });
  const zones = Object.entries({ a: '0', b: '5', c: 'NaN' })
    .map(([zone, value]) => `label_replace(vector(${value}), "zone", "${zone}", "", "")`)
    .join(' or ');

  expect(await ask('vector(0)')).toMatchObject({ outcome: 'PASSING', value: 0 });
  expect(await ask('1 + 1')).toMatchObject({ outcome: 'FAILING', value: 2 });
  expect(await ask('vector(1) / 0')).toMatchObject({
    outcome: 'FAILING',
    message: 'The answer is Infinity.',
  });
  expect(await ask('vector(-1) / 0')).toMatchObject({ outcome: 'PASSING' });
  expect(await ask(zones)).toEqual({
    outcome: 'FAILING',
    value: 5,
    message: '{zone="b"} is 5, the worst of 2 series.',
  });
  expect(await ask(zones, 'BELOW')).toMatchObject({ outcome: 'FAILING', value: 0 });
  expect(await ask('vector(0) / 0')).toMatchObject({ outcome: 'NO_DATA' });
  expect(await ask('no_such_metric')).toMatchObject({ outcome: 'NO_DATA' });
  expect(await ask('sum(')).toMatchObject({
    outcome: 'ERROR',
    message: expect.stringContaining('parse error'),
  });
  expect(await ask('vector(1)[5m:1m]')).toMatchObject({
    outcome: 'ERROR',
    message: expect.stringContaining('range'),
  });

  await addMonitor(belfry, 'errors', { threshold: 1, check: { prometheus: { url, query: zones } } });
  await expect.poll(() => healthOf(belfry, 'errors')).toBe('FAILING');
  await peer.kill();
  expect(await checkNow(belfry, { monitor: 'errors' })).toMatchObject({ outcome: 'ERROR' });
}
