import { expect, test } from 'vitest';
import { viewOf } from '../../../src/events/views.ts';
import { publishDueReports } from '../../../src/status/reports/schedule.ts';
import { project, testWorld } from '../../support/world.ts';
import { affecting, testShop } from '../shop.ts';

test('each week, month and quarter is reported exactly once, at 08:00 local time, also after downtime', async () => {
  const shop = await testShop();
  const { services } = shop;
  const schedule = async (cadence: string | null) =>
    (await shop.mutate('reportScheduleSet', { project, cadence }, 'project { reportSchedule { nextAt } }'))
      .project.reportSchedule?.nextAt;
  let seen = 0;
  /** Runs the timer twice at once, and gives the periods that it published. */
  async function at(time: string) {
    services.clock.set(time);
    await Promise.all([publishDueReports(services), publishDueReports(services)]);
    const fresh = (await shop.events()).slice(seen).map((event) => viewOf(event).report!);
    seen += fresh.length;
    return fresh.map(({ from, to }) => `${from.slice(5, 13)} to ${to.slice(5, 13)}`);
  }
  await shop.mutate('projectUpdate', { project, timeZone: 'Europe/Berlin' });
  expect(await at('2036-03-20T12:00Z')).toEqual([]);

  expect(await schedule('WEEKLY')).toBe('2036-03-24T07:00:00.000Z');
  expect(await at('2036-03-24T06:59Z')).toEqual([]);
  expect(await at('2036-03-24T07:00Z')).toEqual(['03-16T23 to 03-23T23']);
  await schedule(null);
  expect(await schedule('WEEKLY')).toBe('2036-03-31T06:00:00.000Z');
  expect(await at('2036-03-31T06:00Z')).toEqual(['03-23T23 to 03-30T22']);

  services.clock.set('2036-04-16T00:00Z');
  await schedule('WEEKLY');
  expect(await at('2036-04-16T00:00Z')).toEqual(['03-30T22 to 04-06T22', '04-06T22 to 04-13T22']);

  await schedule('MONTHLY');
  expect(await at('2036-05-01T06:00Z')).toEqual(['03-31T22 to 04-30T22']);
  await shop.mutate('projectUpdate', { project, timeZone: 'America/New_York' });
  expect(await at('2036-05-01T13:00Z')).toEqual([]);
  expect(await at('2036-06-01T12:00Z')).toEqual(['05-01T04 to 06-01T04']);
  await schedule(null);
  expect(await at('2036-09-01T12:00Z')).toEqual([]);

  expect(await schedule('QUARTERLY')).toBe('2036-10-01T12:00:00.000Z');
  expect(await at('2037-01-01T13:00Z')).toEqual(['07-01T04 to 10-01T04', '10-01T04 to 01-01T05']);
});

test('a report holds components against their targets, states its counting, and knows no internal incident', async () => {
  const world = await testWorld();
  world.services.clock.set('2036-05-02T12:00Z');
  await world.subscribe({ email: 'reports@example.com', topics: ['REPORTS'] }, 'incidents@example.com');
  const hook = await world.webhook();
  await world.mutate('uptimeTargetSet', { project, component: 'api', target: 99.9 });
  await world.mutate('componentCreate', { project, key: 'new', name: 'New' });
  const record = (from: string, to: string, input: object) =>
    world.open({ startedAt: `2036-${from}:00:00Z`, resolvedAt: `2036-${to}:00:00Z`, ...input });
  await record('04-10T10', '04-10T12', affecting({ api: 'MAJOR_OUTAGE' }));
  await record('04-10T11', '04-10T13', affecting({ api: 'PARTIAL_OUTAGE', web: 'DEGRADED_PERFORMANCE' }));
  await record('03-31T20', '04-01T01', affecting({ web: 'MAJOR_OUTAGE' }));
  await record('04-20T00', '04-25T00', { internal: true, ...affecting({ db: 'MAJOR_OUTAGE' }) });

  const april = { project, firstDay: '2036-04-01', lastDay: '2036-04-30' };
  const fields = `report { event { id } figures { to incidentCount meanSecondsToResolve counting components { key uptime target incidentCount } } }`;
  const { report } = await world.mutate('reportPublish', april, fields);
  expect(report.figures).toEqual({
    to: '2036-05-01T00:00:00.000Z',
    incidentCount: 2,
    meanSecondsToResolve: 3 * 3600,
    counting: expect.stringMatching(/overlap count once.*before a component existed/),
    components: [
      { key: 'api', uptime: 99.5833, target: 99.9, incidentCount: 2 },
      { key: 'web', uptime: 99.8611, target: null, incidentCount: 1 },
      { key: 'db', uptime: 100, target: null, incidentCount: 0 },
    ],
  });
  await world.settled(report.event.id);
  const { text } = await world.smtp.mails[0].parse();
  expect(text).toContain('99.5833%');
  expect(text).toContain(report.figures.counting);
  expect(text).not.toContain('/admin/');

  await world.settled(
    (await world.mutate('reportPublish', { ...april, internal: true }, fields)).report.event.id,
  );
  expect(world.smtp.mails.map(({ to }) => to)).toEqual(['reports@example.com']);
  expect(hook.types()).toEqual(['report.published', 'report.published']);
});

test('impossible days and targets are refused, and only admins publish', async () => {
  const shop = await testShop();
  shop.services.clock.set('2036-05-02T12:00Z');
  const days = { firstDay: '2036-05-01', lastDay: '2036-05-31' };
  const cases = [
    ['reportPublish', { ...days, firstDay: '2036-02-30' }, 'firstDay'],
    ['reportPublish', { ...days, firstDay: '2036-05-03' }, 'firstDay'],
    ['reportPublish', { ...days, lastDay: '2036-04-30' }, 'lastDay'],
    ['reportPublish', { ...days, firstDay: '2030-01-01' }, 'lastDay'],
    ['uptimeTargetSet', { component: 'api', target: 101 }, 'target'],
    ['uptimeTargetSet', { component: 'api', target: 99.99999 }, 'target'],
    ['uptimeTargetSet', { component: 'nope', target: 99.95 }, 'component'],
  ] as const;
  for (const [name, input, field] of cases)
    expect((await shop.attempt(name, { project, ...input })).userErrors).toMatchObject([{ field: [field] }]);

  const responder = shop.as(await shop.keyFor(project, 'RESPONDER'));
  expect((await responder.attempt('reportPublish', { project, ...days })).userErrors).toMatchObject([
    { code: 'NOT_FOUND' },
  ]);
  const { report } = await shop.mutate('reportPublish', { project, ...days }, 'report { figures { to } }');
  expect(report.figures.to).toMatch(/^2036-05-02T12:00/);
});

test('a published report stays as it was, and is reissued with the corrected figures', async () => {
  const world = await testWorld();
  world.services.clock.set('2036-05-02T12:00Z');
  await world.subscribe({ email: 'reports@example.com', topics: ['REPORTS'] });
  await world.mutate('uptimeTargetSet', { project, component: 'api', target: 99.9 });
  await world.mutate('componentUpdate', { project, component: 'web', startDate: '2036-04-21' });
  const times = { startedAt: '2036-04-10T10:00:00Z', resolvedAt: '2036-04-10T13:00:00Z' };
  const { incident } = await world.open({ ...times, ...affecting({ api: 'MAJOR_OUTAGE' }) });
  const fields = `id outdated event { id } replaces { id } replacedBy { id } figures { components { uptime target } }`;
  const april = { project, firstDay: '2036-04-01', lastDay: '2036-04-30' };
  const { report: first } = await world.mutate('reportPublish', april, `report { ${fields} }`);
  const firstNow = async () =>
    (await world.gql(`{ project(slug: "shop") { report(id: "${first.id}") { ${fields} } } }`)).project.report;
  await world.settled(first.event.id);

  await world.mutate('uptimeTargetSet', { project, component: 'api', target: 99.99 });
  await world.mutate('componentArchive', { project, component: 'db' });
  expect(await firstNow()).toEqual({ ...first, outdated: false });
  await world.mutate('incidentEdit', { incident, resolvedAt: '2036-04-10T10:18:00Z' });
  expect(await firstNow()).toEqual({ ...first, outdated: true });

  const input = { report: first.id, idempotencyKey: 'again' };
  const { report: second } = await world.mutate('reportReissue', input, `report { ${fields} }`);
  expect(second).toMatchObject({ outdated: false, replaces: { id: first.id } });
  expect(second.figures.components).toEqual([
    { uptime: 99.9583, target: 99.9 },
    ...first.figures.components.slice(1),
  ]);
  expect(await firstNow()).toEqual({ ...first, outdated: true, replacedBy: { id: second.id } });
  expect((await world.mutate('reportReissue', input, 'report { id }')).report.id).toBe(second.id);
  expect((await world.attempt('reportReissue', { report: first.id })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);

  await world.settled(second.event.id);
  const [before, after] = await Promise.all(world.smtp.mails.map((mail) => mail.parse()));
  expect(before.subject).not.toContain('corrected');
  expect(after.subject).toContain('(corrected)');
  expect(after.text).toMatch(
    /replaces the earlier report[^]*All components: 99.9583%[^]*100% \(only 21\s*–\s*30 Apr 2036\)/,
  );
});
