import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { getOperationAST, Kind, parse, validate } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { applyConfig } from '../../src/config/apply.ts';
import { loadConfig } from '../../src/config/load.ts';
import { schema } from '../../src/graphql/schema.ts';
import { packageRoot } from '../../src/platform/paths.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { personalKey } from '../access/team.ts';
import { ADMIN_KEY } from '../support/api.ts';
import { testServices } from '../support/services.ts';
import { testWorld } from '../support/world.ts';
import { pages } from './pages.ts';

/** The files that the examples' reader is taken to have. */
const files = {
  'subscribers.csv': 'email\nfirst@example.com\n',
  'list.csv': 'email\nsecond@example.com\n',
  'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>',
  'siren.sh': '#!/bin/sh\n',
  'bounce.eml': [
    'Content-Type: multipart/report; report-type=delivery-status; boundary=b\n',
    '--b\nContent-Type: message/delivery-status\n',
    'Reporting-MTA: dns; mail.example.com\n',
    'Final-Recipient: rfc822; reader@example.com\nAction: failed\nStatus: 5.1.1\n',
    '--b--\n',
  ].join('\n'),
};

function readersFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'belfry-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'public'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, { mode: 0o755 });
  return folder;
}

function examples(wanted: (block: { language: string; code: string }) => boolean) {
  const found = pages.flatMap(({ path, blocks }) =>
    blocks.filter(wanted).map(({ code }) => ({ path, code })),
  );
  expect(found).not.toEqual([]);
  return found;
}

/** The projects "shop" and "acme". No worker runs, so no example's message goes anywhere. */
async function readersWorld() {
  const world = await testWorld({ worker: false });
  await world.mutate('projectCreate', { slug: 'acme', name: 'Acme' });
  await world.mutate('componentCreate', { project: 'acme', key: 'api', name: 'API' });
  await world.mutate('customEventTypeDeclare', { project: 'acme', type: 'certificate_issued' });
  return world;
}

test('every GraphQL example runs without an error', async () => {
  const world = await readersWorld();
  await world.mutate('projectCreate', { slug: 'old-shop', name: 'Old shop' });
  const owner = world.as(await world.ownerCookie());
  const pager = { project: 'acme', name: 'Pager', emailList: { addresses: ['pager@example.com'] } };
  const bank = { project: 'acme', key: 'bank', name: 'Bank', addresses: ['contact@bank.example'] };
  await world.mutate('customerGroupCreate', bank);
  const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString();
  const upgrade = {
    project: 'acme',
    title: 'Upgrade',
    body: 'A new version.',
    startsAt: inDays(1),
    endsAt: inDays(2),
  };
  const ids: Record<string, string> = {
    ...(await world.open()),
    mistake: (await world.open()).incident,
    maintenance: (await world.mutate('maintenanceSchedule', upgrade, 'maintenance { id }')).maintenance.id,
    pager: (await world.mutate('destinationCreate', pager, 'destination { id }')).destination.id,
  };

  for (const { path, code } of examples(({ language }) => language === 'graphql')) {
    const document = parse(code);
    expect.soft(validate(schema, document).map(String), path).toEqual([]);
    const needed = (getOperationAST(document)?.variableDefinitions ?? [])
      .filter(({ type }) => type.kind === Kind.NON_NULL_TYPE)
      .map(({ variable }) => variable.name.value);
    expect
      .soft(Object.keys(ids), `${path} needs an id that this test lacks`)
      .toEqual(expect.arrayContaining(needed));

    const { data = {}, errors } = await owner.request(code, ids);
    expect.soft(errors, path).toBeUndefined();
    expect.soft(Object.values(data ?? {}), path).not.toContain(null);
    expect.soft(JSON.stringify(data), path).not.toContain('"userErrors":[{');
  }
});

test("an agent's read-only key is enough for the routing review", async () => {
  const world = await readersWorld();
  const agent = world.as(await world.keyFor('acme', 'VIEWER', true));
  const queries = examples(({ language, code }) => language === 'graphql' && code.startsWith('{')).filter(
    ({ path }) => ['docs/agents.md', 'docs/routing.md'].includes(path),
  );
  expect(queries.map(({ code }) => code).join()).toContain('routeTest');
  for (const { code } of queries) expect((await agent.gql(code)).project).not.toBeNull();
});

test('every curl and "belfry send" line is accepted', async () => {
  const world = await readersWorld();
  const origin = await world.listen();
  const { project } = await world.mutate(
    'bounceHooksReplace',
    { project: 'shop' },
    'project { bounceHooks { jsonUrl reportUrl } }',
  );
  const hook = (url: string) => origin + new URL(url).pathname;
  const env = {
    PATH: process.env.PATH,
    BELFRY: origin,
    KEY: ADMIN_KEY,
    PERSONAL_KEY: (await personalKey(world, await world.memberOf('shop', 'VIEWER'))).token,
    JSON_HOOK: hook(project.bounceHooks.jsonUrl),
    REPORT_HOOK: hook(project.bounceHooks.reportUrl),
  };
  // Whichever host an example names, curl reaches only the server of this test.
  const prelude = `set -euo pipefail
    curl() { command curl --silent --show-error --fail-with-body --connect-to ::${new URL(origin).host} "$@"; }
    belfry() { node '${packageRoot}/bin/belfry.js' "$@" --url ${origin} --key $KEY; }\n`;
  const cwd = readersFolder();

  const calls = examples(({ language, code }) => language === 'sh' && /^\s*(curl|belfry send) /m.test(code));
  for (const { path, code } of calls) {
    const script = prelude + code.replace(/https:\/\/\w+\.example\.com/g, origin);
    const { stdout, stderr } = await promisify(execFile)('bash', ['--norc', '-c', script], {
      cwd,
      env,
    }).catch((failure) => ({ stdout: failure.stdout, stderr: `${failure.stdout}${failure.message}` }));
    expect.soft(stderr, path).toBe('');
    expect.soft(stdout, path).not.toMatch(/"(errors|userErrors)":\[\{|"data":\{"\w+":null/);
  }
});

test("a page's TOML examples together are a configuration file that can be applied", async () => {
  const secrets = {
    PAGERDUTY_KEY: 'a'.repeat(32),
    MIRROR_KEY_ID: 'an-access-key',
    MIRROR_SECRET: 'a-secret-key',
    HOOK_URL: 'https://hooks.example.com/belfry',
    HEALTH_TOKEN: 'a-token',
    HOOK_SECRET: `whsec_${Buffer.alloc(32, 1).toString('base64')}`,
  };
  const blocks = examples(({ language }) => language === 'toml');
  for (const page of new Set(blocks.map(({ path }) => path))) {
    const file = join(readersFolder(), 'belfry.toml');
    writeFileSync(file, blocks.flatMap(({ path, code }) => (path === page ? code : [])).join('\n'));
    const services = await testServices({ BELFRY_CONFIG: file });
    await applyConfig(services, (await loadConfig(services.settings, secrets))!);
    expect(await services.db.project.count(), page).toBeGreaterThan(0);
  }
});
