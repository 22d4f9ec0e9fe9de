import { expect, test } from 'vitest';
import { forgetStaleDevices } from '../../src/audience/paging/devices.ts';
import { pushBrowser, pushServiceStandIn } from '../support/stand-ins.ts';
import { project } from '../support/world.ts';
import { onDefaultRoute } from './routes/support.ts';
import { textingWorld } from './subscribers/sms/texting.ts';

const phone = '+12025550142';
const personalLink = /\/hooks\/ack\/\S+/;

async function pagingWorld() {
  const world = await textingWorld();
  const setUp = await world.mutate(
    'pushSetupUpdate',
    { project, subject: 'mailto:ops@example.com', membersOnly: true },
    'project { push { publicKey } }',
  );
  const standIn = pushServiceStandIn(setUp.project.push.publicKey);
  const service = await world.receiver((request) => (request.path === '/expired' ? 410 : standIn(request)));
  const { keys, read } = pushBrowser();
  const [ada, ben] = [
    await world.memberOf(project, 'RESPONDER', 'Ada'),
    await world.memberOf(project, 'RESPONDER', 'Ben'),
  ];
  const members = { emails: [ada.email, ben.email] };
  const { destination } = await world.mutate(
    'destinationCreate',
    { project, name: 'On call', members },
    'destination { id }',
  );
  await world.mutate('routeCreate', { project, name: 'Paging', destinations: [destination.id] });

  await ada.mutate('pagingPhoneAdd', { project, phone });
  const code = world.texts().at(-1)!.Body.slice(0, 6);
  return {
    ...world,
    ada,
    ben,
    code,
    keys,
    service,
    destination: destination.id,
    shown: () => service.accepted.map(read),
    addBrowser: (member: typeof ada, path: string) =>
      member.mutate('pagingBrowserAdd', { project, name: 'Laptop', endpoint: service.url(path), ...keys }),
    devices: async () =>
      (await ada.gql(`{ project(slug: "${project}") { myPaging { devices { id name problem } } } }`)).project
        .myPaging.devices,
    pagingWarning: async () =>
      (await world.warnings()).find(({ code }) => code === 'MEMBER_UNREACHABLE')?.message,
  };
}

test('members are paged on their own devices and by mail, each with a link that acknowledges in their name', async () => {
  const world = await pagingWorld();
  const { ada, ben, code } = world;
  const mistakes = async (who: { gql: typeof ada.gql }, name: string, type: string, input: object) =>
    (
      await who.gql(`mutation ($input: ${type}!) { it: ${name}(input: $input) { userErrors { code } } }`, {
        input: { project, ...input },
      })
    ).it.userErrors;

  expect(await world.devices()).toEqual([]);
  expect(await mistakes(ben, 'pagingPhoneConfirm', 'PagingPhoneConfirmInput', { code })).toEqual([
    { code: 'INVALID' },
  ]);
  expect(await mistakes(ada, 'pagingPhoneConfirm', 'PagingPhoneConfirmInput', { code: '1' })).toEqual([
    { code: 'INVALID' },
  ]);
  expect(
    await mistakes(world, 'destinationCreate', 'DestinationCreateInput', {
      name: 'X',
      members: { emails: ['who@example.com'] },
    }),
  ).toEqual([{ code: 'NOT_FOUND' }]);
  await ada.mutate('pagingPhoneConfirm', { project, code });
  await world.addBrowser(ada, '/old');
  const successor = { endpoint: world.service.url('/ada'), ...world.keys };
  await world.send('pushRenew', { endpoint: world.service.url('/old'), auth: world.keys.auth, successor });
  await world.addBrowser(ben, '/expired');
  expect(await world.pagingWarning()).toBeUndefined();
  for (const { id: device } of await world.devices()) {
    expect(await ada.mutate('pagingDeviceTest', { project, device }, 'ok')).toMatchObject({ ok: true });
    expect(await mistakes(ben, 'pagingDeviceRemove', 'PagingDeviceInput', { device })).toEqual([
      { code: 'NOT_FOUND' },
    ]);
  }

  const { incident } = await world.open({ internal: true, title: 'Disk is full' });
  await world.quiet();
  const text = world.texts().at(-1)!;
  expect(text).toMatchObject({
    To: phone,
    Body: expect.stringContaining(`/admin/shop/incidents/${incident}\nAcknowledge: `),
  });
  const link = personalLink.exec(text.Body)![0];
  expect(world.service.accepted.at(-1)!.path).toBe('/ada');
  expect(world.shown().at(-1)).toMatchObject({
    title: expect.stringContaining('Disk is full'),
    acknowledge: { url: expect.stringContaining(link) },
  });
  const [mail, ...more] = await Promise.all(world.smtp.mailsTo(ben.email).map((one) => one.parse()));
  expect(more).toEqual([]);
  expect(mail!.text).toContain('pages you');
  expect(personalLink.exec(mail!.text!)![0]).not.toBe(link);
  expect(await world.pagingWarning()).toBe(
    `On "On call": Ben is paged by mail alone. The browser's subscription has expired.`,
  );

  const before = world.texts().length;
  await world.update(incident, { internal: true });
  await world.app.inject({
    method: 'POST',
    url: link,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: '',
  });
  await world.quiet();
  expect(await world.services.db.incident.findFirst()).toMatchObject({ acknowledgedById: ada.id });
  const { event } = await world.resolve(incident);
  await world.quiet();
  expect(
    world
      .texts()
      .slice(before)
      .map(({ Body }) => personalLink.test(Body)),
  ).toEqual([false, false]);
  expect((await world.deliveries(event)).find(({ address }) => address === ben.email).why).toContain(
    'Ben is paged by mail alone',
  );
  expect(
    await world.mutate('destinationTest', { destination: world.destination }, 'ok detail'),
  ).toMatchObject({ ok: true, detail: expect.stringContaining('4 of 4') });
  expect(
    JSON.stringify(await world.services.db.auditEntry.findMany(), (_key, value) =>
      typeof value === 'bigint' ? 0 : value,
    ),
  ).not.toContain(phone);
});

test("a member's number is not a subscriber's, but STOP holds for both, and leaving erases it", async () => {
  const world = await pagingWorld();
  const { ada, ben, services } = world;
  const fallback = await onDefaultRoute(world);
  await ada.mutate('pagingPhoneConfirm', { project, code: world.code });
  expect(await world.subscribers()).toEqual([]);
  await world.subscribe({ phone });
  const textsFor = async (input: object) => {
    const before = world.texts().length;
    await world.open(input);
    await world.quiet();
    return world
      .texts()
      .slice(before)
      .map(({ Body }) => Body);
  };

  const both = await textsFor({ summary: 'Root password leaked' });
  expect(both.map((body) => [body.includes('Root password'), personalLink.test(body)]).sort()).toEqual([
    [false, false],
    [true, true],
  ]);

  await world.reply(phone, 'STOP');
  expect(await textsFor({})).toEqual([]);
  expect(await world.pagingWarning()).toContain('Ada is paged by mail alone. The phone replied STOP.');
  await world.reply(phone, 'START');
  expect(await world.devices()).toMatchObject([{ name: phone, problem: null }]);

  await ben.mutate('pagingPhoneAdd', { project, phone: '+12025550143' });
  await world.mutate('memberRemove', { project, member: ada.id });
  services.clock.advance(3_600_000);
  await forgetStaleDevices(services);
  const numbers = await services.db.recipient.findMany({
    where: { channel: 'sms', address: { not: null } },
    include: { subscriber: true },
  });
  expect(numbers).toMatchObject([{ address: phone, subscriber: { state: 'ACTIVE' } }]);
  expect(fallback.types()).toEqual([]);

  await world.mutate('memberDeactivate', { member: ben.id });
  expect(await textsFor({ internal: true })).toEqual([]);
  expect(fallback.types()).toEqual(['incident.opened']);
  expect(await world.pagingWarning()).toMatch(/is no member of the project.*Ben is deactivated/);
});

test('keys that are only for members offer visitors no bell, even once they are replaced', async () => {
  const world = await pagingWorld();
  const ask = async (query: string, variables = {}) =>
    (await world.app.inject({ method: 'POST', url: '/public/graphql', payload: { query, variables } })).json()
      .data;
  const hasBell = async () => (await ask(`{ page(project: "${project}") { pushEnabled } }`)).page.pushEnabled;
  const setUp = async (input: object) =>
    (
      await world.mutate(
        'pushSetupUpdate',
        { project, subject: 'mailto:ops@example.com', ...input },
        'project { push { membersOnly membersBrowsers } }',
      )
    ).project.push;

  await world.addBrowser(world.ada, '/ada');
  expect(await setUp({})).toEqual({ membersOnly: true, membersBrowsers: 1 });
  expect(await setUp({ replaceKeys: true })).toEqual({ membersOnly: true, membersBrowsers: 0 });
  expect(await hasBell()).toBe(false);
  const { pushSubscribe } = await ask(
    'mutation ($input: PushSubscribeInput!) { pushSubscribe(input: $input) { userErrors { code } } }',
    { input: { project, endpoint: world.service.url('/visitor'), ...world.keys } },
  );
  expect(pushSubscribe.userErrors).toEqual([{ code: 'NOT_ALLOWED' }]);
  await setUp({ membersOnly: false });
  await expect.poll(hasBell).toBe(true);
});
