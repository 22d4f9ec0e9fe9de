import { expect, test } from 'vitest';
import { sendDueDigests } from '../../../src/audience/digests/send.ts';
import { DAY, MINUTE, testTeam } from '../../audience/inbox/team.ts';
import { addresses, project, testWorld } from '../../support/world.ts';
import { firstUpdateOf, RIGHT, textsTo, TYPO } from './support.ts';

test('what waited while the mail server was down has the corrected words, tried or not', async () => {
  const world = await testWorld();
  const { smtp, services } = world;
  await world.subscribe(...addresses(40));
  await smtp.stop();
  const { incident, event } = await world.open({ title: `Call ${TYPO}`, body: `Dial ${TYPO}.` });
  await world.tried(event);

  await world.mutate('incidentEdit', { incident, title: `Call ${RIGHT}`, severity: 'CRITICAL' });
  await world.mutate('incidentEditUpdate', {
    update: await firstUpdateOf(world, incident),
    body: `Dial ${RIGHT}.`,
  });
  await smtp.start();
  await expect.poll(async () => (await world.skipWaits(), smtp.mails.length)).toBe(40);

  for (const text of await textsTo(world)) {
    expect(text).toMatch(/^\[Critical\] Shop: Call 555-0100[^]*Dial 555-0100/);
    expect(text).not.toContain(TYPO);
  }
  const stored = await services.db.event.findUniqueOrThrow({ where: { id: event } });
  expect(stored.publicView.incident.title).toContain(TYPO);
});

test('a retry says the same as a try that may have arrived, and the ledger knows who got which', async () => {
  const world = await testWorld();
  const { smtp, services } = world;
  const { db } = services;
  await world.subscribe('unsure@example.com', 'refused@example.com');
  const [broken, busy] = [await world.webhook(() => 500), await world.webhook(() => 429)];
  smtp.script = {
    recipient: (address) => (address.startsWith('refused') ? '450 4.2.0 Greylisted' : undefined),
    data: () => 'hang up',
  };
  const { incident, event } = await world.open({ title: TYPO });
  await expect
    .poll(() => db.delivery.count({ where: { eventId: event, cause: { not: null }, claim: null } }))
    .toBe(4);

  await world.mutate('incidentEdit', { incident, title: RIGHT });
  smtp.script = {};
  for (const hook of [broken, busy]) hook.respondWith(() => 200);
  await expect.poll(async () => (await world.skipWaits(), (await world.progress(event)).sent)).toBe(4);

  const subjects = (name) =>
    new Set(smtp.mailsTo(`${name}@example.com`).map((mail) => mail.header('Subject')));
  expect(subjects('unsure')).toEqual(new Set([`[Major] Shop: ${TYPO}`]));
  expect(subjects('refused')).toEqual(new Set([`[Major] Shop: ${RIGHT}`]));
  expect([broken, busy].map(({ accepted }) => accepted[0].json.data.incident.title)).toEqual([TYPO, RIGHT]);

  const { rows } = await services.pool.query(`
    SELECT address, content ->> 'title' AS title FROM "Delivery" d JOIN "Recipient" r ON r.id = "recipientId"
    JOIN "Rendering" ON "Rendering".id = "renderingId" WHERE reason = 'SUBSCRIBER' ORDER BY address`);
  expect(rows.map(({ title }) => title)).toEqual([`[Major] Shop: ${RIGHT}`, `[Major] Shop: ${TYPO}`]);
});

test('the message of a worker that died keeps its words', async () => {
  const world = await testTeam({ worker: false });
  await world.subscribe('claimed@example.com', 'waiting@example.com');
  const { incident, event } = await world.open({ title: TYPO });
  await world.mutate('eventPause', { event });
  const worker = await world.addWorker();
  await expect.poll(async () => (await world.progress(event)).pending).toBe(2);
  await worker.stop();
  await world.services.pool.query(`
    UPDATE "Delivery" SET claim = gen_random_uuid(), "leasedUntil" = now(), "dueAt" = now()
    WHERE "recipientId" = (SELECT id FROM "Recipient" WHERE address = 'claimed@example.com')`);

  await world.mutate('incidentEdit', { incident, title: RIGHT });
  await world.mutate('eventResume', { event });
  await world.addWorker();
  await world.quiet();
  expect(await textsTo(world, 'claimed@example.com')).toEqual([expect.stringContaining(TYPO)]);
  expect(await textsTo(world, 'waiting@example.com')).toEqual([expect.not.stringContaining(TYPO)]);
});

test('digests and batches take the corrected words, also once they are queued', async () => {
  const world = await testTeam({ worker: false });
  const worker = await world.addWorker();
  const { services } = world;
  const daily = await world.join('Daily', { status: 'DIGEST' });
  const batched = await world.join('Batched', { batchMinutes: 5 });
  await world.subscribe('reader@example.com');
  await services.db.subscriber.updateMany({ data: { digestHour: 8 } });

  const { incident } = await world.open({ title: 'Chekout' });
  await world.update(incident, { body: `Dial ${TYPO}.` });
  await world.quiet();
  const { id: update } = await services.db.incidentUpdate.findFirstOrThrow({ where: { number: 2 } });
  await world.mutate('incidentEditUpdate', { update, body: `Dial ${RIGHT}.` });
  await world.pass(6 * MINUTE);
  expect((await batched.mails())[1].text).toContain(RIGHT);

  await worker.stop();
  services.clock.advance(DAY);
  await sendDueDigests(services);
  await world.mutate('incidentEdit', { incident, title: 'Checkout', status: 'IDENTIFIED' });
  await world.addWorker();
  for (const address of [daily.email, 'reader@example.com']) {
    const [{ text }] = await world.mailsTo(address);
    expect(text).toMatch(/#1 Checkout[^]*Identified[^]*Dial 555-0100/);
    expect(text).not.toMatch(/TYPO|Chekout/);
  }
});

test('so do the messages of maintenance and of a postmortem', async () => {
  const world = await testTeam({ worker: false });
  await world.subscribe('reader@example.com');
  const window = { startsAt: '2090-01-01T10:00Z', endsAt: '2090-01-01T11:00Z' };
  const planned = { project, title: TYPO, body: TYPO, impact: TYPO, ...window };
  const { maintenance } = await world.mutate(
    'maintenanceSchedule',
    planned,
    'maintenance { id updates { id } }',
  );
  await world.mutate('maintenanceUpdate', { maintenance: maintenance.id, title: `Title ${RIGHT}` });
  await world.mutate('maintenanceEdit', { maintenance: maintenance.id, impact: `Impact ${RIGHT}` });
  await world.mutate('maintenanceEditUpdate', {
    maintenanceUpdate: maintenance.updates[0].id,
    body: `Text ${RIGHT}`,
  });

  const { incident } = await world.open({
    startedAt: '2020-01-01T10:00:00Z',
    resolvedAt: '2020-01-01T11:00:00Z',
  });
  await world.mutate('incidentPublishPostmortem', { incident, body: TYPO, notify: true });
  await world.mutate('incidentPublishPostmortem', { incident, body: `Cause ${RIGHT}` });
  await world.addWorker();
  await world.quiet();

  const all = (await textsTo(world)).join();
  for (const part of ['Title', 'Impact', 'Text', 'Cause']) expect(all).toContain(`${part} ${RIGHT}`);
  const mails = await Promise.all(world.smtp.mails.map((mail) => mail.parse()));
  const calendars = mails.flatMap(({ attachments }) =>
    attachments.map(({ content }) => Buffer.from(content)),
  );
  expect(calendars).toHaveLength(1);
  expect(all + calendars.join()).not.toContain(TYPO);
});

test('unsent messages take corrected times and components, and the inbox the corrected words', async () => {
  const world = await testTeam({ worker: false });
  const [hook, lead] = [await world.webhook(), await world.join('Lead')];
  await world.subscribe('reader@example.com');
  const down = (component: string) => ({ component, status: 'MAJOR_OUTAGE' });
  const { incident } = await world.open({ title: TYPO, body: TYPO, components: [down('api'), down('web')] });
  const update = await firstUpdateOf(world, incident);
  const [startedAt, at] = ['2037-03-10T07:00:00.000Z', '2037-03-10T08:00:00.000Z'];
  await world.mutate('incidentEdit', {
    incident,
    title: RIGHT,
    startedAt,
    notAffected: ['api'],
    impacts: [{ component: 'db', status: 'PARTIAL_OUTAGE' }],
  });
  await world.mutate('incidentEditUpdate', { update, body: RIGHT });
  await world.mutate('incidentEditUpdateTime', { update, at });
  await world.addWorker();

  expect(await lead.inbox()).toMatchObject([{ title: RIGHT, excerpt: RIGHT }]);
  expect((await textsTo(world, 'reader@example.com'))[0]).toMatch(/Shop \(DB, WEB\)[^]*Started:.*0?7:00/);
  expect(hook.accepted[0].json.data.incident).toMatchObject({
    startedAt,
    update: { createdAt: at },
    components: [
      { key: 'web', status: 'major_outage' },
      { key: 'db', status: 'partial_outage' },
    ],
  });
});
