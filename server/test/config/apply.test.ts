import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyConfig } from '../../src/config/apply.ts';
import { signedWebhookStandIn } from '../support/stand-ins.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';
import { folder, load, SIGNING_SECRET } from './files.ts';

const file = `
[projects.shop]
name = "The Shop"
timeZone = "Europe/Berlin"
useModel = false
customEvents.deployed = "A release went out."
groups.core.name = "Core"
components.api = { name = "The API", group = "core", notifications = { extraAddress = "copy@example.com" } }
components.cdn = {}

[projects.shop.destinations]
hook.webhook = { url = "\${URL}", signingSecret = "\${SECRET}" }
log.script = { program = "./log.sh", arguments = ["\${LOG}"] }

[projects.shop.routes]
core = { components = ["core"], eventTypes = ["incident.opened", "deployed"], destinations = ["hook", "log"] }
default.destinations = ["hook"]

[projects.blog]
`;

const state = async ({ gql }: TestWorld) =>
  (
    await gql(`{ project(slug: "${project}") {
      name timeZone useModel declared
      components { key name declared notifications { declared extraAddress } }
      destinations { id name channel declared }
      routes { id name declared eventTypes destinations { name } } } }`)
  ).project;

async function declaredWorld(options = {}) {
  const world = await testWorld(options);
  const hook = await world.receiver(signedWebhookStandIn(SIGNING_SECRET));
  const where = folder();
  writeFileSync(join(where, 'log.sh'), '#!/bin/sh\ncat > "$1"\n', { mode: 0o755 });
  const env = { URL: hook.url(), SECRET: SIGNING_SECRET, LOG: join(where, 'log.json') };
  const apply = async (toml: string, more = {}) =>
    applyConfig(world.services, await load(toml, { ...env, ...more }, where));
  return { world, hook, env, apply };
}

test('what the file declares works, is read-only, and is the same however often it is applied', async () => {
  const { world, hook, env, apply } = await declaredWorld();
  const config = await load(file, env, join(env.LOG, '..'));
  await Promise.all([applyConfig(world.services, config), applyConfig(world.services, config)]);
  const first = await state(world);
  await apply(file);
  expect(await state(world)).toEqual(first);
  expect(first).toMatchObject({
    name: 'The Shop',
    useModel: false,
    declared: true,
    components: [
      { name: 'The API', declared: true },
      { declared: false },
      { declared: false },
      { name: 'cdn', declared: true },
    ],
    destinations: [{ channel: 'webhook', declared: true }, { channel: 'script' }],
    routes: [
      { name: 'core', declared: true },
      { name: 'Default', declared: true, eventTypes: ['incident.opened', 'incident.resolved'] },
    ],
  });

  const destination = first.destinations[1].id;
  for (const [name, input] of Object.entries({
    projectUpdate: { project, name: 'Other' },
    componentUpdate: { project, component: 'api', name: 'Other' },
    componentDelete: { project, component: 'api' },
    componentGroupDelete: { project, group: 'core' },
    componentSetNotifications: { project, component: 'api', enabled: false },
    destinationUpdate: { destination, enabled: false },
    destinationDelete: { destination },
    destinationRotateSecret: { destination: first.destinations[0].id },
    routeUpdate: { route: first.routes[1].id, destinations: [] },
    routeDelete: { route: first.routes[0].id },
  }))
    expect((await world.attempt(name, input)).userErrors, name).toMatchObject([
      { message: expect.stringMatching(/configuration file/) },
    ]);
  await world.mutate('componentSetNotifications', { project, component: 'cdn', enabled: false });

  const { event } = await world.open({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] });
  expect(await world.settled(event)).toMatchObject({ total: 3, sent: 3 });
  expect(JSON.parse(readFileSync(env.LOG, 'utf8')).type).toBe('incident.opened');

  // The receiver knows only the old secret, which still signs.
  await apply(file, { SECRET: SIGNING_SECRET.replace('a', 'b') });
  await world.settled((await world.open({ source: 'other' })).event);
  expect(hook.accepted.at(-1)!.headers['webhook-signature'].split(' ')).toHaveLength(2);
});

test('the API cannot name a program', async () => {
  const world = await testWorld({ worker: false });
  const input = { project, name: 'Script', script: { program: 'true' } };
  await expect(world.attempt('destinationCreate', input)).rejects.toThrow(/script.* is not defined/);
});

test('a change keeps ids, a failure changes nothing, and what is removed is deleted or handed over', async () => {
  const { world, apply } = await declaredWorld({ worker: false });
  await apply(file);
  const first = await state(world);

  await apply(
    file
      .replace('timeZone = "Europe/Berlin"', '')
      .replace(', eventTypes = ["incident.opened", "deployed"]', '')
      .replace(/log\.script.*/, 'log.emailList.addresses = ["log@example.com"]'),
  );
  const second = await state(world);
  expect(second).toMatchObject({
    timeZone: 'UTC',
    destinations: [first.destinations[0], { channel: 'emailList' }],
  });
  expect(second.routes[0]).toEqual({ ...first.routes[0], eventTypes: [] });

  const clash = file.replace('The Shop', 'Renamed').replace('components.cdn = {}', 'groups.web = {}');
  await expect(apply(clash)).rejects.toThrow(
    'projects.shop.groups.web: Another component or group has this key.',
  );
  expect(await state(world)).toEqual(second);

  await apply('[projects]');
  expect(await state(world)).toMatchObject({
    declared: false,
    components: [{ declared: false, notifications: { extraAddress: null } }, {}, {}, { key: 'cdn' }],
    destinations: [],
    routes: [{ name: 'Default', declared: false }],
  });
});

test('the file gives a component its start date, archives it, and brings it back', async () => {
  const { world, apply } = await declaredWorld({ worker: false });
  const lists = async () =>
    (await world.gql(`{ project(slug: "shop") { components { key startDate } archivedComponents { key } } }`))
      .project;
  const api = '[projects.shop.components.api]\n';

  await apply(`${api}archived = true`);
  expect((await lists()).archivedComponents).toEqual([{ key: 'api' }]);
  expect((await world.attempt('componentRestore', { project, component: 'api' })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);

  for (const [written, startDate] of [
    ['2024-03-01', '2024-03-01'],
    ['"2024-04-01"', '2024-04-01'],
  ]) {
    await apply(`${api}startDate = ${written}`);
    expect(await lists()).toEqual({
      components: expect.arrayContaining([{ key: 'api', startDate }]),
      archivedComponents: [],
    });
  }
  await expect(apply(`${api}startDate = "March"`)).rejects.toThrow(/startDate.*Use a day such as/);
});

test('a declared monitor is read-only, keeps its heartbeat and hides its secrets, and is paused when withdrawn', async () => {
  const { world, apply } = await declaredWorld({ worker: false });
  const backup = '[projects.shop.monitors]\nbackup.check.heartbeat.periodSeconds = 3600\n';
  const checkout = `${backup}checkout.check.http.url = "https://127.0.0.1/health?key=\${TOKEN}"\n`;
  const full = `${checkout}
    checkout.check.http.headers = [{ name = "Authorization", value = "Bearer \${TOKEN}" }]
    checkout.check.everySeconds = 30
    checkout.component = "api"
    checkout.severity = "critical"
    checkout.showResponseTime = true
    [projects.shop.components.api]`;
  const read = async () =>
    (
      await world.gql(`{ project(slug: "shop") { monitor(key: "checkout") {
        declared severity showResponseTime check { everySeconds paused http { url headerNames } } } } }`)
    ).project.monitor;

  await apply(full, { TOKEN: 'hush-hush' });
  expect(await read()).toEqual({
    declared: true,
    severity: 'CRITICAL',
    showResponseTime: true,
    check: {
      everySeconds: 30,
      paused: false,
      http: { url: 'https://127.0.0.1/health?key=***', headerNames: ['Authorization'] },
    },
  });
  const { db, vault } = world.services;
  const { sealed } = await db.probe.findFirstOrThrow({ where: { kind: 'http' } });
  expect(vault.unseal(sealed)).toMatchObject({ headers: [{ value: 'Bearer hush-hush' }] });
  for (const mutation of ['monitorUpdate', 'monitorDelete']) {
    const { userErrors } = await world.attempt(mutation, { project, monitor: 'checkout' });
    expect(userErrors).toMatchObject([{ code: 'NOT_ALLOWED' }]);
  }
  await world.mutate('monitorHeartbeatRotate', { project, monitor: 'backup' });
  const pingHash = async () => (await db.probe.findFirstOrThrow({ where: { kind: 'heartbeat' } })).pingHash;
  const firstHash = await pingHash();

  await apply(checkout.replace('3600', '7200'), { TOKEN: 'hush-hush' });
  expect(await read()).toMatchObject({
    severity: 'MAJOR',
    showResponseTime: false,
    check: { everySeconds: 60, http: { headerNames: [] } },
  });
  expect(await pingHash()).toEqual(firstHash);

  await apply(backup);
  expect(await read()).toMatchObject({ declared: false, check: { paused: true } });
});

test("the file declares a wait, members to page, a pager's secret and reminders, and takes them back", async () => {
  const { world, apply } = await declaredWorld({ worker: false });
  const { email } = await world.memberOf(project, 'RESPONDER', 'Ada');
  const applied = async (reminders: string, secret: string, wait: string) => {
    await apply(`
      [projects.shop]
      ${reminders}
      destinations.second.members.emails = ["${email}"]
      destinations.pager.pagerDuty = { routingKey = "key"${secret} }
      routes.late = { destinations = ["second"]${wait} }`);
    const { project: found } = await world.gql(`{ project(slug: "${project}") {
      reminderMinutes routes { waitSeconds destinations { channel } } destinations { answerHook { hasSecret } } } }`);
    const [{ hasSecret }] = found.destinations.flatMap(({ answerHook }) => answerHook ?? []);
    return [found.reminderMinutes, hasSecret, found.routes[0]];
  };
  const destinations = [{ channel: 'members' }];
  expect(
    await applied('reminderMinutes = 30', ', webhookSecret = "${SECRET}"', ', waitSeconds = 600'),
  ).toEqual([30, true, { waitSeconds: 600, destinations }]);
  expect((await applied('', '', '')).slice(1)).toEqual([false, { waitSeconds: null, destinations }]);
});
