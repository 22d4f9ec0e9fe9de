import { expect, test } from 'vitest';
import { leaveLists } from '../../src/audience/destinations/lists.ts';
import { sendDueDigests } from '../../src/audience/digests/send.ts';
import { pruneHistory } from '../../src/ledger/prune.ts';
import { suppress } from '../../src/ledger/suppress.ts';
import { project, type TestWorld, testWorld } from '../support/world.ts';
import { why } from './questions.ts';
import { addMember, planAll } from './random-project.ts';

const DAY = 86_400_000;

async function idOf(world: TestWorld, email: string) {
  return (await world.subscribers()).find((one) => one.email === email).id;
}

test('a planned message is explained by what became of it', async () => {
  const world = await testWorld();
  const { db, clock } = world.services;
  const names = ['sent', 'full', 'gone', 'daily'];
  await world.subscribe(...names.map((name) => `${name}@example.com`), { phone: '+12025550101' });
  await db.subscriber.update({
    where: { id: Number(await idOf(world, 'daily@example.com')) },
    data: { digestHour: 8 },
  });
  const replies = {
    'full@example.com': '452 4.2.2 Mailbox full',
    'gone@example.com': '550 5.1.1 No such user',
  };
  world.smtp.script.recipient = (address) => replies[address];
  const hook = await world.webhook();
  const { event } = await world.open();
  const ask = (address: string) => why(world, event, { address });
  const saying = (words: string) => expect.stringContaining(words);

  await expect
    .poll(() => ask(' Sent@Example.com'))
    .toMatchObject({ outcome: 'SENT', at: expect.any(String) });
  await expect
    .poll(() => ask('full@example.com'))
    .toMatchObject({ outcome: 'FAILING', summary: saying('Mailbox full') });
  await expect
    .poll(() => ask('gone@example.com'))
    .toMatchObject({ outcome: 'FAILED', summary: saying('No such user') });
  await expect
    .poll(() => ask('+1 (202) 555-0101'))
    .toMatchObject({ outcome: 'SKIPPED', summary: saying('no provider') });
  expect(await ask('daily@example.com')).toMatchObject({ outcome: 'WAITING', summary: saying('digest') });

  await expect.poll(() => why(world, event, { destination: hook.id })).toMatchObject({ outcome: 'SENT' });
  await world.mutate('destinationDelete', { destination: hook.id });
  expect(await why(world, event, { destination: hook.id })).toMatchObject({ outcome: 'SENT' });
  await suppress(world.services, db, { address: 'sent@example.com' }, 'GONE');
  expect(await ask('sent@example.com')).toMatchObject({ outcome: 'SENT', summary: saying('undeliverable') });
  await world.mutate('subscriberUnsubscribe', { subscriber: await idOf(world, 'sent@example.com') });
  expect(await ask('sent@example.com')).toMatchObject({ outcome: 'SENT' });

  clock.advance(DAY);
  await sendDueDigests(world.services);
  await expect
    .poll(() => ask('daily@example.com'))
    .toMatchObject({ outcome: 'CARRIED', toldBy: { type: 'digest' } });

  await world.mutate('projectSetRehearsal', { project, rehearsal: true });
  const rehearsed = await world.open();
  await expect
    .poll(() => why(world, rehearsed.event, { address: 'full@example.com' }))
    .toMatchObject({ outcome: 'CAPTURED' });
});

test('someone without a message is explained as things stood then, or told what is no longer known', async () => {
  const world = await testWorld({ worker: false });
  const { db, clock, settings } = world.services;
  const picky = ['picky', 'leaves', 'removed'].map((name) => ({
    email: `${name}@example.com`,
    minSeverity: 'CRITICAL',
  }));
  await world.subscribe(...picky, 'left@example.com', 'reader@example.com');
  const member = await addMember(world, 'member@example.com');
  const list = { project, name: 'Ops', emailList: { addresses: ['ops@example.com'] } };
  await world.mutate('destinationCreate', list);
  await world.mutate('componentSetNotifications', {
    project,
    component: 'db',
    extraAddress: 'copy@example.com',
  });
  await world.mutate('subscriberUnsubscribe', { subscriber: await idOf(world, 'left@example.com') });
  const rules = async (event: string, name: string) =>
    (await why(world, event, { address: `${name}@example.com` })).findings.map(({ rule }) => rule).join();

  const { event, incident } = await world.open({
    components: [{ component: 'api', status: 'MAJOR_OUTAGE' }],
  });
  expect([await rules(event, 'reader'), await rules(event, 'member')]).toEqual(['PLANNING', 'PLANNING']);
  await planAll(world);
  await world.mutate('subscriberUpdate', {
    subscriber: await idOf(world, 'picky@example.com'),
    minSeverity: 'INFO',
  });
  await world.mutate('subscriberUnsubscribe', { subscriber: await idOf(world, 'leaves@example.com') });
  await world.mutate('subscriberRemove', { subscriber: await idOf(world, 'removed@example.com') });
  await world.subscribe('late@example.com');
  await addMember(world, 'new-member@example.com');
  for (const [name, rule] of Object.entries({
    picky: 'BELOW_SEVERITY',
    left: 'UNSUBSCRIBED',
    leaves: 'ERASED',
    removed: 'ERASED',
    late: 'NOT_ON_LIST',
    stranger: 'NOT_ON_LIST',
    'new-member': 'NOT_ON_TEAM',
    ops: 'ROUTES',
    copy: 'OTHER_COMPONENTS',
  }))
    expect(await rules(event, name), name).toBe(rule);

  await db.member.update({ where: { id: member.id }, data: { email: 'renamed@example.com' } });
  expect((await why(world, event, { member: member.id })).deliveries).toMatchObject([{ reason: 'MEMBER' }]);

  const note = await world.update(incident, { internal: true });
  const quiet = await world.update(incident, { notify: false });
  const held = await world.open({ severity: 'MINOR' });
  await world.mutate('messageSwitchUpdate', {
    project,
    eventType: 'incident.updated',
    medium: 'MAIL',
    on: false,
  });
  await planAll(world);
  expect(await rules(note.event, 'reader')).toBe('INTERNAL');
  expect(await rules(quiet.event, 'reader')).toBe('NOT_NOTIFIED');
  expect(await rules(quiet.event, 'renamed')).toBe('SWITCHED_OFF');
  const released = await world.change('incidentSendNow', { incident: held.incident });
  expect(await why(world, held.event, { address: 'reader@example.com' })).toMatchObject({
    outcome: 'HELD',
    toldBy: { id: released.event },
  });

  clock.advance((settings.retentionDays + 1) * DAY);
  await pruneHistory(world.services);
  expect(await why(world, event, { address: 'picky@example.com' })).toMatchObject({ outcome: 'UNKNOWN' });
});

test('an extra address is explained by the rules that planned its copies', async () => {
  const world = await testWorld({ worker: false });
  const address = 'copy@example.com';
  const set = (switches: object) =>
    world.mutate('componentSetNotifications', { project, component: 'api', ...switches });
  const open = (component: string) => world.open({ components: [{ component, status: 'MAJOR_OUTAGE' }] });
  async function ruleFor({ event }: { event: string }) {
    await planAll(world);
    const { deliveries, findings } = await why(world, event, { address });
    return deliveries[0]?.reason ?? findings.map(({ rule }) => rule).join();
  }

  await set({ extraAddress: address });
  const [told, toldAndLeft] = [await open('api'), await open('api')];
  expect(await ruleFor(told)).toBe('COPY');
  expect(await ruleFor(await open('db'))).toBe('OTHER_COMPONENTS');
  await set({ mail: false });
  const untold = await open('api');
  expect(await ruleFor(untold)).toBe('MUTED');
  expect(await ruleFor(await world.resolve(untold.incident))).toBe('NOT_TOLD_BEFORE');
  expect(await ruleFor(await world.resolve(told.incident))).toBe('COPY');

  const recipient = await world.services.db.recipient.findFirstOrThrow({ where: { address } });
  await leaveLists(world.services, recipient);
  expect(await ruleFor(await world.resolve(toldAndLeft.incident))).toBe('NOT_LISTED');
});

test('a list is judged by the address that failed, even while another waits for its bundle', async () => {
  const world = await testWorld({ worker: false });
  const { db } = world.services;
  const addresses = ['waits@example.com', 'fails@example.com'];
  const input = { project, name: 'Ops', emailList: { addresses } };
  const { destination: list } = await world.mutate('destinationCreate', input, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [list.id] });
  const { event } = await world.open();
  await planAll(world);
  const [waits, fails] = await db.delivery.findMany({ where: { eventId: event }, orderBy: { id: 'asc' } });
  await db.delivery.update({ where: { id: waits.id }, data: { state: 'DEFERRED' } });
  await db.delivery.update({ where: { id: fails.id }, data: { state: 'FAILED', cause: 'No such user' } });

  expect(await why(world, event, { destination: list.id })).toMatchObject({
    outcome: 'FAILED',
    summary: 'For 1 of its 2 addresses: It was given up: No such user',
  });
});

test("only a project's admins may ask about people, and only about its own", async () => {
  const world = await testWorld({ worker: false });
  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  await world.mutate('subscribersAdd', { project: 'other', subscribers: [{ email: 'theirs@example.com' }] });
  const { db } = world.services;
  const theirs = await db.subscriber.findFirstOrThrow();
  const outsider = await db.member.create({
    data: { email: 'outsider@example.com', name: 'Other', passwordHash: '' },
  });
  const hook = await world.webhook();
  const { event } = await world.open();
  await planAll(world);
  const responder = world.as(await world.keyFor(project, 'RESPONDER'));
  const reviewer = world.as(await world.keyFor(project, 'ADMIN', true));

  expect(await why(responder, event, { address: 'reader@example.com' })).toMatchObject({ code: 'NOT_FOUND' });
  expect(await why(responder, event, { destination: hook.id })).toMatchObject({ outcome: 'WAITING' });
  for (const address of ['theirs@example.com', outsider.email])
    expect((await why(reviewer, event, { address })).findings).toMatchObject([{ rule: 'NOT_ON_LIST' }]);
  for (const [who, code] of [
    [{ subscriber: String(theirs.id) }, 'NOT_FOUND'],
    [{ member: outsider.id }, 'NOT_FOUND'],
    [{ destination: outsider.id }, 'NOT_FOUND'],
    [{ destination: 'no id' }, 'NOT_FOUND'],
    [{ address: 'no address' }, 'INVALID'],
    [{}, 'INVALID'],
  ] as const)
    expect(await why(reviewer, event, who)).toMatchObject({ code });
});
