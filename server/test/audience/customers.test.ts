import { expect, test } from 'vitest';
import { sendDueDigests } from '../../src/audience/digests/send.ts';
import { canvas, postImage } from '../brand/pictures.ts';
import { why } from '../insight/questions.ts';
import { project, testWorld } from '../support/world.ts';
import { DAY, testTeam } from './inbox/team.ts';

const [ann, boss, gus, stranger] = [
  'ann@acme.example',
  'boss@acme.example',
  'gus@globex.example',
  'sam@example.com',
];
const down = (...keys: string[]) => keys.map((component) => ({ component, status: 'MAJOR_OUTAGE' }));

async function withCustomers({ mutate, subscribe }) {
  await mutate('customerGroupCreate', {
    project,
    key: 'acme',
    name: 'Acme',
    domains: ['acme.example'],
    addresses: [boss],
  });
  await mutate('customerGroupCreate', {
    project,
    key: 'globex',
    name: 'Globex',
    domains: ['globex.example'],
  });
  await mutate('componentCreate', { project, key: 'own', name: 'Zebra cluster', onlyFor: ['acme'] });
  await subscribe(ann, gus, stranger);
}

async function fates(world, { event }) {
  await world.settled(event);
  const rows = await world.services.db.delivery.findMany({
    where: { eventId: event, reason: { not: 'MEMBER' } },
  });
  const recipients = await world.services.db.recipient.findMany();
  return Object.fromEntries(
    rows.map((row) => [recipients.find(({ id }) => id === row.recipientId).address, row.cause ?? row.state]),
  );
}

const lastText = async ({ smtp }, address: string) => (await smtp.mailsTo(address).at(-1).parse()).text;

test('each reader is told only what their groups may see', async () => {
  const world = await testWorld();
  await withCustomers(world);
  const hook = await world.receiver();
  const url = hook.url('/hook');
  await world.subscribe({ contact: gus, webhook: url, webhookFormat: 'STATUSPAGE' });

  const own = await world.open({ components: down('own'), severity: 'CRITICAL' });
  expect(await fates(world, own)).toEqual({ [ann]: 'SENT' });
  await world.mutate('customerGroupUpdate', { project, customerGroup: 'acme', addresses: [boss, stranger] });
  expect((await why(world, own.event, { address: stranger })).findings).toMatchObject([
    { rule: 'OTHER_CUSTOMERS', why: expect.stringContaining('It was for Acme.') },
  ]);
  await world.mutate('customerGroupUpdate', { project, customerGroup: 'acme', addresses: [boss] });

  const components = [...down('own'), { component: 'api', status: 'PARTIAL_OUTAGE' }];
  const shared = await world.open({ components });
  await world.settled(shared.event);
  expect(await lastText(world, ann)).toContain('Zebra');
  expect(await lastText(world, stranger)).toContain('API');
  expect(await lastText(world, stranger)).not.toContain('Zebra');
  const { id } = await world.services.db.component.findFirstOrThrow({ where: { key: 'own' } });
  expect(hook.accepted.map(({ json }) => json.page.status_indicator)).toEqual(['major']);
  expect(JSON.stringify(hook.accepted[0].json)).not.toMatch(new RegExp(`Zebra|${id}`));
  // Globex and strangers share a mail.
  const mails = { eventId: shared.event, variant: { startsWith: 'publicView mail' } };
  expect(await world.services.db.rendering.count({ where: mails })).toBe(2);

  const input = { project, title: 'For Acme', body: 'Yours.', severity: 'MAJOR', onlyFor: ['acme'] };
  const query = `query ($input: IncidentOpenInput) {
    audiencePreview(input: { incidentOpen: $input }) { events { customerGroups { name count } leftOut { rule count } } } }`;
  expect((await world.gql(query, { input })).audiencePreview.events).toEqual([
    { customerGroups: [{ name: 'Acme', count: 2 }], leftOut: [{ rule: 'OTHER_CUSTOMERS', count: 3 }] },
  ]);
  const addressed = await world.open(input);
  expect(await fates(world, addressed)).toEqual({ [ann]: 'SENT', [boss]: 'SENT' });
  expect(await lastText(world, boss)).toContain(`/status/shop/incidents/${addressed.incident}`);
  expect(await lastText(world, boss)).not.toContain('/admin');
  const retraction = await world.change('incidentRetract', { incident: addressed.incident, notify: true });
  expect(await fates(world, retraction)).toEqual({ [ann]: 'SENT', [boss]: 'SENT' });
});

test('whoever loses a group or the page while their message waits does not get it', async () => {
  const world = await testWorld();
  await withCustomers(world);
  const { db } = world.services;
  const image = (await postImage(world, await canvas('red').png().toBuffer())).json();
  const { id: projectId } = await db.project.findFirstOrThrow();
  const lanes = { where: { projectId } };
  await db.lane.updateMany({ ...lanes, data: { pausedAt: new Date(), nextProbeAt: new Date('2999-01-01') } });
  const own = await world.open({ components: down('own') });
  const forAll = await world.open({ body: `![Chart](${image.path})` });
  await expect.poll(() => db.delivery.count({ where: { reason: 'SUBSCRIBER' } })).toBe(4);

  const losers = `{ project(slug: "shop") { subscribersWithoutAccess { count subscribers { address } } } }`;
  expect((await world.gql(losers)).project.subscribersWithoutAccess).toEqual({
    count: 1,
    subscribers: [{ address: stranger }],
  });
  await db.viewerRules.create({ data: { projectId, addresses: [ann] } });
  await db.project.update({ where: { id: projectId }, data: { access: 'PRIVATE' } });
  await world.mutate('customerGroupUpdate', { project, customerGroup: 'acme', domains: [] });
  await db.lane.updateMany({ ...lanes, data: { pausedAt: null, nextProbeAt: null } });

  expect(await fates(world, own)).toEqual({ [ann]: 'OTHER_CUSTOMERS' });
  expect(await fates(world, forAll)).toEqual({ [ann]: 'SENT', [gus]: 'SENT', [stranger]: 'NO_PAGE_ACCESS' });
  const [signed] = /\/hooks\/team\/[^)]+/.exec(await lastText(world, ann))!;
  expect((await world.app.inject(signed)).headers['content-type']).toBe('image/png');

  const later = await world.open();
  expect(await fates(world, later)).toEqual({ [ann]: 'SENT', [gus]: 'SENT' });
  expect((await why(world, later.event, { address: stranger })).findings).toMatchObject([
    { rule: 'NO_PAGE_ACCESS' },
  ]);
});

test('whoever a notice is narrowed away from is told so once, and their calendar entry is cancelled', async () => {
  const world = await testTeam();
  await withCustomers(world);
  const { mutate, smtp } = world;
  const hook = await world.webhook();
  /** Who is told that it no longer applies. */
  async function partedBy(act: () => Promise<unknown>) {
    await world.quiet();
    const before = new Set(smtp.mails);
    await act();
    await world.quiet();
    const parted = [];
    for (const address of [ann, boss, gus, stranger])
      for (const mail of smtp.mailsTo(address).filter((one) => !before.has(one))) {
        const { text, subject } = await mail.parse();
        if (!text.includes('no longer applies to you')) continue;
        expect(subject + text).not.toMatch(/Zebra/);
        parted.push(address);
      }
    return parted;
  }

  const { incident } = await world.open({ components: down('api') });
  await world.quiet();
  const input = { incident, title: 'Zebra down', body: 'Zebra only.', onlyFor: ['acme', 'globex'] };
  const preview = `query ($input: IncidentUpdateInput) {
    audiencePreview(input: { incidentUpdate: $input }) { events { leftOut { rule count } } } }`;
  expect((await world.gql(preview, { input })).audiencePreview.events[1].leftOut).toEqual([
    { rule: 'STILL_APPLIES', count: 2 },
  ]);
  expect(await partedBy(() => mutate('incidentUpdate', input))).toEqual([stranger]);
  const renamed = { title: 'Slow', body: 'Still slow.' };
  expect(await partedBy(() => world.update(incident, renamed))).toEqual([]);
  expect(await partedBy(() => world.update(incident, { onlyFor: ['globex'] }))).toEqual([ann, boss]);
  expect(await partedBy(() => world.update(incident, { onlyFor: [] }))).toEqual([]);
  const ending = { onlyFor: ['acme'], status: 'RESOLVED' };
  expect(await partedBy(() => world.update(incident, ending))).toEqual([gus, stranger]);

  const window = { startsAt: '2090-01-01T10:00Z', endsAt: '2090-01-01T11:00Z' };
  const planned = { project, title: 'New disks', body: 'Soon.', components: ['db'], ...window };
  const { id } = (await mutate('maintenanceSchedule', planned, 'maintenance { id }')).maintenance;
  const hidden = { project, component: 'db', onlyFor: ['acme', 'globex'] };
  /** How many subscribers the preview says would be told that it no longer applies. */
  async function partingsForeseen(input: object) {
    await world.quiet();
    const query = `query ($input: AudiencePreviewInput!) {
      audiencePreview(input: $input) { events { type reach { audience count } } } }`;
    const { events } = (await world.gql(query, { input })).audiencePreview;
    return events.filter(({ type }) => type.endsWith('no_longer_applies')).flatMap(({ reach }) => reach);
  }
  expect(await partingsForeseen({ componentUpdate: hidden })).toMatchObject([{ count: 1 }]);
  expect(await partedBy(() => mutate('componentUpdate', hidden))).toEqual([stranger]);
  const moved = { maintenance: id, components: ['own'], silent: true };
  expect(await partedBy(() => mutate('maintenanceUpdate', moved))).toEqual([gus]);
  for (const address of [stranger, gus]) {
    const mails = await Promise.all(
      smtp
        .mailsTo(address)
        .slice(-2)
        .map((mail) => mail.parse()),
    );
    const [entry, cancelled] = mails.map(({ attachments }) => Buffer.from(attachments[0].content).toString());
    const sequence = (text: string) => Number(/SEQUENCE:(\d+)/.exec(text)![1]);
    expect(cancelled).toMatch(new RegExp(`UID:${id}[^]*STATUS:CANCELLED`));
    expect(sequence(cancelled)).toBeGreaterThan(sequence(entry));
  }
  expect(hook.accepted.map(({ json }) => json.type).join()).toMatch(/^(?!.*no_longer).*incident.resolved/);

  const recurrence = { frequency: 'WEEKLY', weekdays: ['MONDAY'], time: '10:00', durationMinutes: 60 };
  const weekly = { project, title: 'Patching', body: 'Weekly.', recurrence, announceDaysAhead: 8 };
  const { series } = await mutate('maintenanceSeriesCreate', weekly, 'series { id }');
  const narrowed = { series: series.id, onlyFor: ['acme', 'globex'] };
  const foreseen = await partingsForeseen({ maintenanceSeriesUpdate: narrowed });
  expect(foreseen[0]).toMatchObject({ count: 1 });
  expect(await partedBy(() => mutate('maintenanceSeriesUpdate', narrowed))).toEqual(
    foreseen.map(() => stranger),
  );
});

test('digests and reports name a restricted component only to its group', async () => {
  const world = await testTeam();
  await withCustomers(world);
  const { db } = world.services;
  await db.subscriber.updateMany({
    data: { digestHour: 8, criticalAtOnce: false, topics: { push: 'REPORTS' } },
  });
  await world.mutate('componentsSetStatus', { project, components: down('api', 'own') });
  await world.pass(DAY);
  expect(await lastText(world, ann)).toContain('Zebra');
  expect(await lastText(world, gus)).toContain('API');
  expect(await lastText(world, gus)).not.toContain('Zebra');

  await db.subscriber.updateMany({ data: { digestHour: null } });
  const day = world.services.clock.now().toISOString().slice(0, 10);
  await world.pass(DAY);
  await world.mutate('reportPublish', { project, firstDay: day, lastDay: day });
  await world.quiet();
  expect(await lastText(world, ann)).toMatch(/Zebra[^]*\/reports\//);
  expect(await lastText(world, gus)).toMatch(/API[^]*\/reports\//);
  expect(await lastText(world, gus)).not.toContain('Zebra');
});

/** Gives the function that lets them go. */
async function queueDigests(world) {
  const { db, clock } = world.services;
  // Stands in for stalled mail: a digest is paused from the moment that it exists.
  await db.$executeRaw`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.sending = ''PAUSED''; RETURN NEW; END'`;
  await db.$executeRaw`CREATE TRIGGER stall BEFORE INSERT ON "Event" FOR EACH ROW WHEN (NEW.type = 'digest') EXECUTE FUNCTION stall()`;
  clock.advance(DAY);
  await sendDueDigests(world.services);
  return async () => {
    for (const { id } of await db.event.findMany({ where: { type: 'digest' } }))
      await world.mutate('eventResume', { event: id });
    await world.quiet();
  };
}

test('a queued digest leaves out what was restricted while it waited', async () => {
  const world = await testTeam();
  await withCustomers(world);
  const { db } = world.services;
  const { mutate } = world;
  await db.subscriber.updateMany({ data: { digestHour: 8, criticalAtOnce: false } });
  await mutate('componentCreate', { project, key: 'yak', name: 'Yak cluster' });
  // A digest shows 25 threads, and only counts these three.
  const [counted, countedThenHidden] = [
    await world.open({ title: 'Emu' }),
    await world.open({ title: 'Ibis' }),
  ];
  for (let count = 0; count < 23; count++) await world.open({ components: [] });
  await mutate('componentsSetStatus', { project, components: down('api', 'yak') });
  const addressed = await world.open({ title: 'Okapi down', components: down('api') });
  await world.open({ title: 'Gnu down', components: down('yak') });
  await world.quiet();

  const resume = await queueDigests(world);
  expect(world.smtp.mailsTo(gus)).toEqual([]);

  const acme = await db.customerGroup.findFirstOrThrow({ where: { key: 'acme' } });
  const restrict = ({ incident: id }) => db.incident.update({ where: { id }, data: { onlyFor: [acme.id] } });
  await Promise.all([addressed, counted].map(restrict));
  await mutate('componentUpdate', { project, component: 'yak', onlyFor: ['acme'] });
  await resume();

  for (const word of ['Okapi', 'Gnu', 'Yak']) {
    expect(await lastText(world, ann)).toContain(word);
    expect(await lastText(world, gus)).not.toContain(word);
  }
  expect(await lastText(world, gus)).toContain('API');
  for (const hidden of [addressed, counted])
    expect(await fates(world, hidden)).toEqual({
      [ann]: 'BUNDLED',
      [gus]: 'OTHER_CUSTOMERS',
      [stranger]: 'OTHER_CUSTOMERS',
    });
  expect(await lastText(world, ann)).toMatch(/More incidents: 3/);
  expect(await lastText(world, gus)).toMatch(/More incidents: 2/);

  await restrict(countedThenHidden);
  for (const { incident } of [counted, countedThenHidden])
    await mutate('incidentRetract', { incident, notify: true });
  await world.quiet();
  expect(world.smtp.mailsTo(ann)).toHaveLength(3);
  expect(world.smtp.mailsTo(gus)).toHaveLength(1);
});

test('a digest that loses all that it showed shows what it only counted', async () => {
  const world = await testTeam();
  await withCustomers(world);
  const { db } = world.services;
  const { mutate } = world;
  await db.subscriber.updateMany({ data: { digestHour: 8 } });
  const emu = await world.open({ title: 'Emu', components: down('api', 'own') });
  const [ibis, kiwi] = [await world.open({ title: 'Ibis' }), await world.open({ title: 'Kiwi' })];
  const shown = [];
  for (let count = 0; count < 25; count++) shown.push(await world.open({ title: 'Okapi' }));
  await world.quiet();
  const resume = await queueDigests(world);

  const acme = await db.customerGroup.findFirstOrThrow({ where: { key: 'acme' } });
  const restrict = (...all) =>
    db.incident.updateMany({
      where: { id: { in: all.map(({ incident }) => incident) } },
      data: { onlyFor: [acme.id] },
    });
  const [retracted, cancelled, ...hidden] = shown;
  await restrict(ibis, ...hidden);
  await mutate('incidentRetract', { incident: retracted.incident });
  for (const { event } of [cancelled, kiwi]) await mutate('eventCancel', { event });
  await resume();

  expect(await lastText(world, ann)).toMatch(/Okapi[^]*More incidents/);
  expect(world.smtp.mailsTo(gus)).toHaveLength(1);
  const digest = await world.smtp.mailsTo(gus)[0].parse();
  expect([digest.subject, digest.text]).toEqual([
    expect.stringContaining('(1 update)'),
    expect.stringContaining('Emu'),
  ]);
  expect(digest.text).not.toMatch(/Okapi|Ibis|Kiwi|Zebra|More incidents/);

  // Having read of it, they are owed its end.
  await restrict(emu);
  await mutate('incidentRetract', { incident: emu.incident, notify: true });
  await world.quiet();
  expect(world.smtp.mailsTo(gus)).toHaveLength(2);
});
