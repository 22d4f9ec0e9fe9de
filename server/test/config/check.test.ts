import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load.ts';
import { load, SIGNING_SECRET } from './files.ts';

const ops = '[projects.shop.destinations.ops]\n';
const discord = `${ops}discord.url = "https://example.com/hook"\n`;
const route = `${discord}[projects.shop.routes.all]\ndestinations = ["ops"]\n`;
const monitor = '[projects.shop.monitors.api]\n';

test.each([
  [`${monitor}check.http.uri = "https://example.com"`, 'api.check.http.uri: There is no key "uri".'],
  [`${monitor}check.http.url = "\${MISSING}"`, 'api.check.http.url: The environment variable MISSING'],
  [`${monitor}check.tcp = { host = "127.0.0.2", port = 22 }`, 'api.check.tcp.host: '],
  [
    `${monitor}check.prometheus = { url = "https://example.com", query = "up" }`,
    'api.threshold: A query needs',
  ],
  [`${monitor}measure = "mean"\nthreshold = 1`, 'api.windowMinutes: This measure needs a window.'],
  [`${monitor}component = "web"`, 'api.component: There is no component "web".'],
  ['', 'projects: This is missing.'],
  [
    `${ops}webhook = { url = "https://example.com", signingSecret = "whsec_${'a'.repeat(43)}=" }`,
    'signingSecret: Use "whsec_"',
  ],
  ['[project.shop]', 'project: There is no key "project". The nearest is "projects".'],
  ['[[projects]]\nslug = "shop"', 'projects: This must be a table, as in [projects.NAME].'],
  ['[projects.Shop]', 'projects.Shop: Use lower-case letters'],
  [
    '[projects.shop]\ntime_zone = "UTC"',
    'projects.shop.time_zone: There is no key "time_zone". The nearest is "timeZone".',
  ],
  ['[projects.shop]\ntimeZone = "Berlin"', 'projects.shop.timeZone: Use a time zone'],
  ['[projects.shop]\nname = "Shop', 'line 2, column 8'],
  ['[projects.shop.components."a.b"]\ngroup = "core"', 'components."a.b".group: There is no group "core".'],
  [
    `${ops}discrod.url = "https://example.com"`,
    'ops.discrod: There is no channel or key "discrod". The nearest is "discord".',
  ],
  [
    `${ops}discord.uri = "https://example.com"`,
    'ops.discord.uri: There is no key "uri". The nearest is "url".',
  ],
  [`${discord}teams.url = "https://example.com"`, 'ops: Give the settings of exactly one channel'],
  [`${ops}discord.url = "\${MISSING}"`, 'ops.discord.url: The environment variable MISSING is not set.'],
  [`${ops}discord.url = "https://127.0.0.2/hook"`, 'ops.discord.url: '],
  [`${ops}webhook.url = "https://example.com"`, 'ops.webhook.signingSecret: This is missing.'],
  [
    `${ops}emailList.addresses = ["a@example.com", "b"]`,
    'ops.emailList.addresses: Item 2: This is not an e-mail address.',
  ],
  [
    `${discord}eventTypes = ["subscription.confirmation"]`,
    'ops.eventTypes: Item 1: There is no routable event type',
  ],
  [
    `${route}eventTypes = ["incident.created"]`,
    'There is no routable event type "incident.created". The nearest is "incident.',
  ],
  [
    `${route}severities = ["critcal"]`,
    'all.severities: There is no severity "critcal". The nearest is "critical".',
  ],
  [
    route.replace('["ops"]', '["opps"]'),
    'all.destinations: Item 1: There is no destination "opps". The nearest is "ops".',
  ],
  [
    `${discord}[projects.shop.destinations.chat]\nname = "OPS"\ndiscord.url = "https://example.com/other"`,
    'destinations.chat.name: Another destination is called "OPS".',
  ],
  [Buffer.from('[projects.shop]\nname = "Café"', 'latin1'), 'It is not in UTF-8.'],
])('%j is refused, with the place', async (toml, message) => {
  await expect(load(toml)).rejects.toThrow(message);
});

test('every mistake is reported at once, and no secret with it', async () => {
  const toml = `${ops}discord.url = "\${URL}"\n[projects.shop.routes.all]\nseverity = "x"`;
  const { message } = await load(toml, { URL: 'hunter2' }).catch((error) => error);
  expect(message.split('\n')).toHaveLength(4);
  expect(message).not.toContain('hunter2');
  await expect(load('token = hunter2')).rejects.not.toThrow('hunter2');
});

test('a file that is named must exist', async () => {
  await expect(loadConfig({ configFile: 'missing.toml', allowPrivateTargets: [] }, {})).rejects.toThrow(
    'Cannot read missing.toml',
  );
});

test("the manual's example is valid, also as Windows saves it", async () => {
  const manual = readFileSync(new URL('../../../docs/config-file.md', import.meta.url), 'utf8');
  const example = [...manual.matchAll(/```toml\n([^`]+)```/g)].map(([, toml]) => toml).join('\n');
  const env = {
    HEALTH_TOKEN: 'a-token',
    PAGERDUTY_KEY: 'key',
    HOOK_URL: 'https://example.com/hook',
    HOOK_SECRET: SIGNING_SECRET,
  };
  const [acme] = (await load(`\uFEFF${example.replaceAll('\n', '\r\n')}`, env)).projects;
  expect(acme.destinations[0].settings).toMatchObject({ routingKey: 'key' });
  expect(acme.routes[0].details.severities).toEqual(['CRITICAL']);
});
