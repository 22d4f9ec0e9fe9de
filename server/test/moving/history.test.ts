import { expect, test } from 'vitest';
import { tellSettledComponents } from '../../src/status/component-publishing.ts';
import { releaseDueIncidents } from '../../src/status/incidents/release.ts';
import { advanceMaintenance } from '../../src/status/maintenance/timers.ts';
import { historiesOf } from '../../src/status/uptime/history.ts';
import { hoursAgo as before } from '../support/statuspage-account.ts';
import { project } from '../support/world.ts';
import { movingWorld } from './world.ts';

const HOUR = 3_600_000;
const now = Date.now();
const ago = (hours: number) => before(hours, now);

test('a page comes with its history, a dry run says the same, and nobody is told, by timers either', async () => {
  const world = await movingWorld();
  const { there, db, services } = world;
  const europe = there.group('Europe');
  const search = there.component('Süche & Co', { group_id: europe.id, description: 'Finds things' });
  const api = there.component('API');
  const mail = there.component('Mail', { status: 'degraded_performance' });
  const outage = there.incident(
    'Outage',
    [
      ['investigating', ago(100), { [search.id]: 'major_outage' }],
      ['identified', ago(99), { [search.id]: 'partial_outage', [api.id]: 'degraded_performance' }],
      ['monitoring', ago(97)],
      ['resolved', ago(96), { [search.id]: 'operational', [api.id]: 'operational' }],
    ],
    { impact: 'critical', postmortem_body: 'A disk was full.', postmortem_published_at: ago(80) },
  );
  const unpublished = there.incident('Blip', [['resolved', ago(70)]], {
    impact: 'none',
    postmortem_body: 'Not for readers',
  });
  there.maintenance(
    'Upgrade',
    [ago(50), ago(47)],
    [
      ['scheduled', ago(60), { [search.id]: 'operational' }],
      ['in_progress', ago(50), { [search.id]: 'under_maintenance' }],
      ['completed', ago(48), { [search.id]: 'operational' }],
    ],
  );
  const forgotten = there.maintenance('Forgotten', [ago(30), ago(29)], [['scheduled', ago(40)]]);
  const coming = there.maintenance(
    'Move',
    [ago(-100), ago(-101)],
    [['scheduled', ago(5), { [search.id]: 'operational' }]],
  );
  there.incident('Slow', [['investigating', ago(1), { [api.id]: 'partial_outage' }]], { impact: 'minor' });
  there.incident('Broken', [['investigating', ago(2)]], { created_at: 'yesterday' });
  there.template('Failover', { components: [api] });
  there.subscriber('reader@example.com');

  const dry = await world.bring({ dryRun: true });
  expect([await db.alias.count(), await db.incident.count(), await db.subscriber.count()]).toEqual([0, 0, 0]);
  const { counts, omissions } = await world.bring();
  expect(dry).toMatchObject({ counts, omissions });
  expect(counts).toMatchObject({
    components: { added: 2, changed: 1 },
    incidents: { added: 3, skipped: 1 },
    maintenance: { added: 3 },
  });
  expect(Object.values(omissions)).toEqual([
    expect.stringContaining('Its created_at cannot be read.'),
    'It was never started, so it comes as cancelled.',
    expect.stringContaining('--take-over'),
  ]);

  expect(await world.component(search)).toMatchObject({
    key: 'suche-co',
    description: 'Finds things',
    startDate: '2021-03-01',
    groupId: await world.idOf(europe),
  });
  // The project had its own "API".
  expect(await world.component(api)).toMatchObject({
    key: 'api',
    status: 'PARTIAL_OUTAGE',
    ownStatus: 'OPERATIONAL',
  });
  expect(await world.component(mail)).toMatchObject({ status: 'DEGRADED_PERFORMANCE' });
  expect(await world.incident(outage)).toMatchObject({
    number: 1,
    severity: 'CRITICAL',
    startedAt: new Date(ago(100)),
    resolvedAt: new Date(ago(96)),
    postmortem: 'A disk was full.',
    postmortemAt: new Date(ago(80)),
    updates: [100, 99, 97, 96].map((hours) => ({ createdAt: new Date(ago(hours)) })),
  });
  expect(await world.incident(unpublished)).toMatchObject({
    postmortem: null,
    postmortemDraft: { body: 'Not for readers' },
  });
  expect(await world.maintenance(forgotten)).toMatchObject({ status: 'CANCELLED' });
  expect(await db.incidentDraft.findMany()).toMatchObject([
    { name: 'Failover', content: { title: 'Failover has begun', components: [{ component: 'api' }] } },
  ]);
  const histories = await historiesOf(db, world.project.id, new Date(ago(200)), new Date(now), 'team');
  const spans = histories.get(await world.idOf(search))!.spans;
  expect(
    spans.map(({ status, since, until }) => [status, (now - since) / HOUR, (now - until) / HOUR]),
  ).toEqual([
    ['MAJOR_OUTAGE', 100, 99],
    ['PARTIAL_OUTAGE', 99, 96],
    ['UNDER_MAINTENANCE', 50, 48],
  ]);

  for (const hours of [77, 23.5, 1]) {
    services.clock.advance(hours * HOUR);
    for (const timer of [advanceMaintenance, releaseDueIncidents, tellSettledComponents])
      await timer(services);
  }
  expect(await world.maintenance(coming)).toMatchObject({ status: 'COMPLETED' });
  expect(await db.event.count()).toBe(0);
});

test('a second run follows Statuspage, and keeps what the team has done here', async () => {
  const world = await movingWorld();
  const { there, db, mutate, services } = world;
  const [shop, pay, old] = ['Shop', 'Pay', 'Old'].map((name) => there.component(name));
  const going = there.incident('Going', [['investigating', ago(5), { [shop!.id]: 'major_outage' }]]);
  const [edited, mistake, missed] = ['Edited', 'Mistake', 'Missed'].map((name) =>
    there.incident(name, [['investigating', ago(4)]]),
  );
  const window = there.maintenance(
    'Window',
    [ago(1), ago(-1)],
    [['scheduled', ago(9), { [pay!.id]: 'operational' }]],
  );
  const template = there.template('Failover');
  await world.bring();
  const firstUpdate = (await world.incident(going)).updates[0]!.id;
  const again = await world.bring();
  expect(
    Object.values(again.counts).filter(({ added, changed, skipped }) => added + changed + skipped),
  ).toEqual([]);

  await advanceMaintenance(services);
  await world.update(await world.idOf(going), { body: 'A note.', internal: true });
  await world.update(await world.idOf(edited!), { body: 'Our own words.' });
  await mutate('componentUpdate', { project, component: 'pay', name: 'Payments' });
  await db.incidentDraft.deleteMany();
  const events = await db.event.count();

  shop!.name = 'Store';
  template.title = 'Another';
  there.update(going, ['resolved', ago(3), { [shop!.id]: 'operational' }]);
  there.update(edited!, ['resolved', ago(3)]);
  there.update(window, ['in_progress', ago(1), { [pay!.id]: 'under_maintenance' }]);
  there.update(window, ['completed', ago(0.5), { [pay!.id]: 'operational' }]);
  there.components = there.components.filter((one) => one !== old);
  there.incidents = there.incidents.filter((one) => one !== mistake);
  there.onRequest = ({ pathname }) =>
    pathname.endsWith('/incidents') ? { body: there.incidents.filter((one) => one !== missed) } : undefined;
  const { omissions } = await world.bring();

  expect(await world.component(shop!)).toMatchObject({ key: 'shop', name: 'Store', status: 'OPERATIONAL' });
  expect(await world.component(pay!)).toMatchObject({ name: 'Payments', status: 'OPERATIONAL' });
  expect(await world.component(old!)).toMatchObject({ archivedAt: expect.any(Date) });
  expect(await world.incident(going)).toMatchObject({
    resolvedAt: new Date(ago(3)),
    updates: [{ id: firstUpdate }, { status: 'RESOLVED' }, { number: 3, body: 'A note.' }],
  });
  expect(await world.incident(edited!)).toMatchObject({
    resolvedAt: null,
    updates: [{}, { body: 'Our own words.' }],
  });
  expect(omissions[`Incident "Edited" (${edited!.id})`]).toContain('changed both here and on Statuspage');
  expect(await world.incident(mistake!)).toMatchObject({ retractedAt: expect.any(Date) });
  expect(await world.incident(missed!)).toMatchObject({ retractedAt: null });
  expect(await world.maintenance(window)).toMatchObject({ status: 'COMPLETED', updates: { length: 3 } });
  expect(await db.statusSpan.count({ where: { until: null } })).toBe(0);
  expect(await db.incidentDraft.count()).toBe(0);
  // The note told the team of it, so they hear its end.
  expect(await db.event.findMany({ orderBy: { id: 'asc' }, skip: events })).toMatchObject([
    { type: 'incident.resolved', reach: 'TEAM' },
  ]);

  await mutate('incidentRestore', { incident: await world.idOf(mistake!) });
  await world.bring();
  expect(await world.incident(mistake!)).toMatchObject({ retractedAt: null });
});

test("a public page's URL brings what it shows, and the account later adds the rest", async () => {
  const world = await movingWorld();
  const { there, db } = world;
  const shop = there.component('Shop');
  for (let day = 52; day > 0; day--) there.incident(`Day ${day}`, [['resolved', ago(day * 24)]]);
  const last = there.incidents.at(-1)!;
  there.update(last, ['postmortem', ago(2)]);
  last.resolved_at = ago(24);

  const { counts } = await world.bring({ url: there.server.url('/history?page=2') });
  expect(counts.incidents.added).toBe(50);
  expect(there.server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  expect(await world.component(shop)).toMatchObject({ startDate: ago(50 * 24).slice(0, 10) });
  expect(await world.incident(last)).toMatchObject({
    status: 'RESOLVED',
    postmortem: 'Day 1 is postmortem.',
    updates: [{}],
  });

  await world.bring();
  expect(await db.incident.count()).toBe(52);
  expect(await world.component(shop)).toMatchObject({ startDate: '2021-03-01' });
});

test('taking over turns on the notices that each window had, and a later import leaves what they told', async () => {
  const world = await movingWorld();
  const { there, db, services } = world;
  const [full, endless] = [100, 200].map((hours) =>
    there.maintenance('Move', [ago(-hours), ago(-hours - 1)], [['scheduled', ago(5)]]),
  );
  Object.assign(full!, { scheduled_remind_prior: true });
  Object.assign(endless!, { auto_transition_deliver_notifications_at_end: false });
  await world.bring();
  await world.bring({ takeOver: true, dryRun: true });
  expect(await world.maintenance(full!)).toMatchObject({ notices: [] });

  expect((await world.bring({ takeOver: true })).omissions).toEqual({});
  expect((await world.bring()).omissions).toEqual({});
  expect(await world.maintenance(endless!)).toMatchObject({ notices: ['START'] });
  expect(await db.event.count()).toBe(0);
  for (const hours of [77, 23.5, 1]) {
    services.clock.advance(hours * HOUR);
    await advanceMaintenance(services);
  }
  expect(await db.event.findMany({ orderBy: { id: 'asc' } })).toMatchObject(
    ['reminder', 'started', 'completed'].map((step) => ({ type: `maintenance.${step}` })),
  );

  // Nobody started it on Statuspage, which the team has left.
  await world.bring();
  expect(await world.maintenance(full!)).toMatchObject({ status: 'COMPLETED' });
});

test('odd but honest records come whole', async () => {
  const world = await movingWorld();
  const { there, db } = world;
  const [one, twin, gone] = ['Shop', 'Shop', 'Gone'].map((name) => there.component(name));
  const dated = there.component(`${'x'.repeat(79)} and more`, {
    start_date: '2020-02-03T00:00:00Z',
    status: '',
  });
  const outage = there.incident(
    'Outage',
    [
      [
        'investigating',
        '2024-05-06T12:00:00+0200',
        { [one!.id]: 'major_outage', [gone!.id]: 'major_outage' },
      ],
      ['identified', '2024-05-06T04:30:00.000-06:00'],
      ['resolved', '2024-05-06T11:00:00Z'],
    ],
    { impact_override: '', started_at: '', postmortem_published_at: '' },
  );
  const [last, second, first] = outage.incident_updates;
  Object.assign(outage, { components: `["${one!.id}", "${twin!.id}"]` });
  Object.assign(first!, {
    body: '<p>See <a target="_blank" href="https://example.com/a">this</a>,<br />\n<b>now</b>.</p><p>`<br>` <x></p>',
  });
  Object.assign(second!, {
    body: 'Long. '.repeat(20_000),
    affected_components: [{ code: one!.id, new_status: null }, { code: null }],
  });
  Object.assign(last!, { body: null, display_at: null });
  const endless = there.maintenance('No end', [ago(3)], [['completed', ago(2)]]);
  there.components = there.components.filter((component) => component !== gone);
  there.template('Same', { components: [one!.id] });
  there.template('Same', { components: null, title: null, body: null });
  const texted = there.subscriber({
    mode: 'sms',
    phone_number: 2025550143,
    phone_country: 'US',
    components: [one],
  });

  const { counts, omissions } = await world.bring();
  expect(Object.values(omissions)).toEqual(['It comes without a component that Statuspage no longer lists.']);
  expect(counts).toMatchObject({ components: { added: 3 }, drafts: { added: 2 } });
  expect(await world.component(dated)).toMatchObject({ key: 'x'.repeat(79), startDate: '2020-02-03' });
  expect(await world.incident(outage)).toMatchObject({
    severity: 'MAJOR',
    scope: [expect.any(String), expect.any(String)],
    updates: [
      { body: 'See [this](<https://example.com/a>),\n**now**.\n\n`<br>` <x>' },
      { body: 'Long. '.repeat(20_000).trim() },
      { body: '' },
    ],
  });
  expect(await db.statusSpan.findMany({ where: { causeId: await world.idOf(outage) } })).toMatchObject([
    { since: new Date('2024-05-06T10:00Z'), until: new Date('2024-05-06T11:00Z') },
  ]);
  expect(await world.maintenance(endless)).toMatchObject({ status: 'COMPLETED' });
  expect(await world.subscriber(texted)).toMatchObject({ follows: [await world.idOf(one!)] });
});
