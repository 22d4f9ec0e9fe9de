import { expect, test } from 'vitest';
import { foldSubscriberCounts } from '../../src/audience/subscribers/segments.ts';
import { canBeSampled } from '../../src/insight/preview/samples.ts';
import { suppress } from '../../src/ledger/suppress.ts';
import { PAGES_TOPIC } from '../../src/page/editions/changes.ts';
import { formOf, twilioStandIn } from '../support/stand-ins.ts';
import { addresses, project, testWorld } from '../support/world.ts';
import { preview } from './questions.ts';
import { addMember, planAll } from './random-project.ts';

const opening = { project, title: 'Checkout fails', body: 'We are <b>looking</b>.', severity: 'MAJOR' };
const account = { accountSid: `AC${'0'.repeat(32)}`, authToken: 'a-token-for-tests', from: '+12025550100' };

test('the messages, segments and skips are those that sending then has', async () => {
  const world = await testWorld();
  const twilio = await world.receiver(twilioStandIn(account.accountSid, account.authToken));
  await world.subscribe('reader@example.com', { phone: '+12025550101' }, { phone: '+12025550102' });
  await addMember(world, 'member@example.com');
  await world.webhook(undefined, { includeSummary: false });
  const template = { project, eventType: 'incident.opened', medium: 'MAIL', language: 'en' };
  await world.mutate('templateSave', { ...template, title: 'Oh no: {{ incident.title }}', body: 'Sorry.' });
  const input = { ...opening, body: 'Это долго. '.repeat(12), summary: 'A secret cause' };
  const forecast = async () => (await preview(world, { incidentOpen: input })).events[0];
  const sms = (rows) => rows.find(({ channel, medium }) => channel === 'sms' || medium === 'SMS');

  const without = await forecast();
  expect(sms(without.reach)).toMatchObject({
    count: 2,
    state: 'SKIPPED',
    cause: expect.stringContaining('no provider'),
  });
  expect([without.smsSegments, sms(without.wordings)]).toEqual([0, undefined]);

  await world.mutate('smsAccountUpdate', {
    project,
    sms: { ...account, apiUrl: twilio.url(''), perSecond: 100 },
  });
  const { wordings, smsSegments, routes, countedAt } = await forecast();
  const texted = { recipient: { address: '+12025550102' } };
  await world.services.db.subscriber.updateMany({ where: texted, data: { language: 'de' } });
  expect((await forecast()).countedAt).not.toBe(countedAt);
  await world.services.db.subscriber.updateMany({ where: texted, data: { language: null } });
  const { event, incident } = await world.open(input);
  expect(await world.settled(event)).toMatchObject({ total: 5, sent: 5 });

  const anyId = (text: string) => text.replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, incident);
  expect(anyId(sms(wordings).message.text)).toBe(formOf(twilio.accepted[0]).Body);
  expect(sms(wordings).message.segments).toBeGreaterThan(1);
  expect(smsSegments).toBe(2 * sms(wordings).message.segments);
  for (const [audience, to] of [
    ['SUBSCRIBER', 'reader@example.com'],
    ['MEMBER', 'member@example.com'],
  ]) {
    const { message } = wordings.find((one) => one.audience === audience && one.medium === 'MAIL');
    expect(message.title).toBe((await world.smtp.mails.find((mail) => mail.to === to)!.parse()).subject);
    if (audience === 'SUBSCRIBER') expect(message.title).toBe('Oh no: Checkout fails');
  }
  const chat = wordings.find(({ medium }) => medium === 'CHAT');
  expect(chat.variant).toBe('without summary');
  expect(JSON.stringify([chat, sms(wordings)])).not.toContain('secret cause');
  expect(routes).toContainEqual({ route: { name: 'All' }, fires: true });

  await world.mutate('projectSetRehearsal', { project, rehearsal: true });
  const rehearsed = await forecast();
  expect(rehearsed).toMatchObject({ rehearsal: true, smsSegments: 0 });
  expect(new Set(rehearsed.reach.map(({ state }) => state))).toEqual(new Set(['CAPTURED']));

  await world.mutate('projectSetRehearsal', { project, rehearsal: false });
  await world.mutate('mailSetupUpdate', { project, choice: 'NONE' });
  const mail = (await forecast()).reach.filter(({ channel }) => channel === 'email');
  expect(mail.map(({ state }) => state)).toEqual(['SKIPPED', 'SKIPPED']);
});

test('a preview stores and announces nothing, and counts again only when the audience may differ', async () => {
  const world = await testWorld({ worker: false });
  const { pool, clock } = world.services;
  await world.subscribe('reader@example.com');
  await addMember(world, 'member@example.com');
  async function everything() {
    const { rows } = await pool.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
    const tables = [...rows.map(({ tablename }) => `"${tablename}"`), 'graphile_worker.jobs'];
    return Promise.all(tables.map(async (table) => (await pool.query(`SELECT * FROM ${table}`)).rows));
  }
  const listener = await pool.connect();
  const heard: string[] = [];
  listener.on('notification', ({ payload }) => heard.push(payload!));
  await listener.query('LISTEN belfry');

  const before = await everything();
  const forecast = async (changes = {}) =>
    (await preview(world, { incidentOpen: { ...opening, ...changes } })).events;
  const [first] = await forecast();
  const held = await forecast({
    severity: 'MINOR',
    components: [{ component: 'api', status: 'MAJOR_OUTAGE' }],
  });
  expect(held).toMatchObject([
    { heldUntil: null, countedAt: null, reach: [{ audience: 'MEMBER' }] },
    { heldUntil: expect.any(String), reach: [{ audience: 'SUBSCRIBER', count: 1 }] },
  ]);
  expect(await everything()).toEqual(before);
  await listener.query(`NOTIFY belfry, 'end'`);
  listener.release(true);
  expect(heard).not.toContain(PAGES_TOPIC);
  expect(heard).toContain('end');

  clock.advance(1000);
  const [retyped] = await forecast({ title: 'Other words' });
  expect(retyped.countedAt).toBe(first.countedAt);
  expect(retyped.wordings[0].message.title).toContain('Other words');
  await world.subscribe('another@example.com');
  expect((await forecast())[0].reach[0]).toMatchObject({ audience: 'SUBSCRIBER', count: 2 });

  const { incident } = await world.open({ idempotencyKey: 'once' });
  expect(await forecast({ idempotencyKey: 'once' })).toEqual([]);
  const resolution = await preview(world, {
    incidentUpdate: { incident, body: 'Fixed.', status: 'RESOLVED' },
  });
  expect(resolution.events).toMatchObject([{ type: 'incident.resolved', provisional: true }]);
});

test('subscribers who are alike are counted together, unless what they heard sets them apart', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { db } = services;
  const emails = addresses(10);
  await world.subscribe(...emails);
  await addMember(world, emails[0]);
  const ids = (await db.subscriber.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id);
  const choose = (from: number, to: number, data: object) =>
    db.subscriber.updateMany({ where: { id: { in: ids.slice(from, to) } }, data });
  async function subscribersOf(input: object) {
    const { reach, leftOut } = (await preview(world, input)).events.at(-1);
    const rows = [...reach, ...leftOut].filter(({ audience }) => audience === 'SUBSCRIBER');
    return Object.fromEntries(rows.map(({ rule = 'told', count }) => [rule, count]));
  }

  await choose(7, 10, { minSeverity: 'CRITICAL' });
  await suppress(services, db, { id: ids[1] }, 'GONE');
  await foldSubscriberCounts(services);
  await db.subscriber.delete({ where: { id: ids[2] } });
  expect(await subscribersOf({ incidentOpen: opening })).toEqual({
    told: 4,
    SUPPRESSED: 1,
    BELOW_SEVERITY: 3,
  });

  // Of five who now want only what is critical, two have heard that it was, and are told that it no longer is.
  await choose(7, 10, { state: 'UNCONFIRMED' });
  const { incident } = await world.open({ severity: 'CRITICAL' });
  await planAll(world);
  await choose(5, 10, { state: 'ACTIVE', minSeverity: 'CRITICAL' });
  await foldSubscriberCounts(services);
  const update = { incidentUpdate: { incident, body: 'Better.', severity: 'MAJOR' } };
  expect(await subscribersOf(update)).toEqual({ told: 4, SUPPRESSED: 1, BELOW_SEVERITY: 3 });
  const totals = await db.likenessCount.findMany({ orderBy: { count: 'asc' } });
  expect(totals.map(({ count }) => count)).toEqual([1, 3, 5]);

  // Where hardly two are alike, the whole list is read.
  const event = await db.event.findFirstOrThrow({ where: { threadId: incident } });
  expect(await canBeSampled(db, event, 9)).toBe(true);
  await world.subscribe(...addresses(1000, 'particular'));
  await db.$executeRaw`UPDATE "Subscriber" SET incidents = ARRAY[gen_random_uuid()] WHERE id > ${ids.at(-1)}`;
  expect(await canBeSampled(db, event, 1009)).toBe(false);
  expect(await subscribersOf(update)).toEqual({ told: 1004, SUPPRESSED: 1, BELOW_SEVERITY: 3 });
});

test('counting holds no lock that publishing needs, and a preview gives way to other work', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe('reader@example.com');
  const other = await world.services.pool.connect();
  const waiting = async () =>
    (await other.query(`SELECT FROM pg_locks WHERE NOT granted AND relation = '"Subscriber"'::regclass`))
      .rowCount;

  await other.query('BEGIN; LOCK "Subscriber"');
  const counting = preview(world, { incidentOpen: opening });
  await expect.poll(waiting).toBe(1);
  await world.open();
  await other.query('ROLLBACK');
  expect((await counting).events[0].reach).toMatchObject([{ count: 1 }]);

  // One wait is in a query of Prisma's, and the other in plain SQL.
  for (const lock of ['LOCK "Destination"', 'LOCK graphile_worker._private_jobs']) {
    await other.query(`BEGIN; ${lock}`);
    const { userErrors } = await preview(world, { incidentOpen: opening });
    expect(userErrors).toMatchObject([{ code: 'THROTTLED' }]);
    await other.query('ROLLBACK');
  }
  other.release();
});

test('a preview is refused as its mutation would be, and follows maintenance to its end', async () => {
  const world = await testWorld();
  await world.subscribe('reader@example.com');
  const errors = async (input: object, caller = world.as(key)) => (await preview(caller, input)).userErrors;
  const key = await world.keyFor(project, 'RESPONDER');
  const window = {
    project,
    title: 'Work',
    body: 'Soon.',
    startsAt: '2099-01-01T10:00',
    endsAt: '2099-01-01T11:00',
  };

  expect(await errors({ incidentOpen: opening })).toEqual([]);
  expect(await errors({ incidentOpen: { ...opening, title: ' ' } })).toMatchObject([{ field: ['title'] }]);
  expect(await errors({})).toMatchObject([{ code: 'INVALID' }]);
  expect(await errors({ incidentOpen: opening, maintenanceSchedule: window })).toMatchObject([
    { code: 'INVALID' },
  ]);
  const viewer = world.as(await world.keyFor(project, 'VIEWER'));
  expect(await errors({ incidentOpen: opening }, viewer)).toMatchObject([{ code: 'NOT_FOUND' }]);

  const scheduled = await world.mutate('maintenanceSchedule', window, 'maintenance { id } event { id }');
  await world.settled(scheduled.event.id);
  const step = { maintenance: scheduled.maintenance.id };
  expect((await preview(world, { maintenanceUpdate: { ...step, title: 'Quietly' } })).events).toEqual([]);
  expect((await preview(world, { maintenanceCancel: step })).events).toMatchObject([
    { type: 'maintenance.cancelled', reach: [{ audience: 'SUBSCRIBER', state: 'SENT', count: 1 }] },
  ]);
});
