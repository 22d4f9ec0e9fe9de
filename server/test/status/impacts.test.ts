import { expect, test } from 'vitest';
import { viewOf } from '../../src/events/views.ts';
import { affecting, testShop } from './shop.ts';

const at = (time: string) => `2036-04-10T${time}:00.000Z`;

async function shopAtNight() {
  const shop = await testShop();
  shop.services.clock.set(at('23:00'));
  async function minutesDown() {
    const { project } = await shop.gql(
      '{ project(slug: "shop") { components { key recentUptime { downSeconds } } } }',
    );
    return Object.fromEntries(
      project.components.map(
        ({ key, recentUptime }: { key: string; recentUptime: { downSeconds: number } }) => [
          key,
          Math.floor(recentUptime.downSeconds / 60),
        ],
      ),
    );
  }
  return { ...shop, minutesDown };
}

test('an outage that was internal counts from its start of impact, in the message and in the uptime', async () => {
  const shop = await shopAtNight();
  for (const [component, startedAt] of [
    ['api', null],
    ['web', at('21:30')],
  ]) {
    const incident = await shop.open({
      internal: true,
      startedAt: at('20:00'),
      ...affecting({ [component!]: 'MAJOR_OUTAGE' }),
    });
    expect((await shop.minutesDown())[component!]).toBe(0);
    await shop.mutate('incidentPublish', { incident, title: 'Down', body: 'It is down.', startedAt });
    await shop.update(incident, { status: 'RESOLVED', resolvedAt: at('22:00') });
    expect(viewOf((await shop.events()).at(-1)!, 'publicView').incident).toMatchObject({
      startedAt: startedAt ?? at('20:00'),
      resolvedAt: at('22:00'),
    });
  }
  expect(await shop.minutesDown()).toEqual({ api: 120, web: 30, db: 0 });
});

test('a component that was not affected leaves the incident, and its followers hear of it only if they were told', async () => {
  const shop = await shopAtNight();
  const both = { startedAt: at('22:00'), ...affecting({ api: 'MAJOR_OUTAGE', web: 'MAJOR_OUTAGE' }) };
  const [told, held] = [await shop.open(both), await shop.open({ ...both, severity: 'MINOR' })];

  await shop.update(told, { notAffected: ['api'], notify: false });
  expect((await shop.events()).at(-1)).toMatchObject({
    reach: 'EVERYONE',
    scope: expect.arrayContaining([shop.ids.api]),
    publicView: { incident: { components: [{ key: 'web' }] } },
  });
  const edited = await shop.mutate('incidentEdit', { incident: held, notAffected: ['api'] }, 'event { id }');
  expect(edited.event).toBeNull();
  await shop.mutate('incidentSendNow', { incident: held });
  expect((await shop.events()).at(-1)!.scope).toEqual([shop.ids.web]);

  expect(await shop.statuses()).toMatchObject({ api: 'OPERATIONAL', web: 'MAJOR_OUTAGE' });
  expect(await shop.minutesDown()).toEqual({ api: 0, web: 60, db: 0 });
});

test('times that cannot be are refused at their field, and change nothing', async () => {
  const shop = await shopAtNight();
  const open = await shop.open({ startedAt: at('20:00') });
  const incident = await shop.open({
    startedAt: at('10:00'),
    resolvedAt: at('11:00'),
    ...affecting({ api: 'MAJOR_OUTAGE' }),
  });
  const [first, last] = await shop.services.db.incidentUpdate.findMany({
    where: { incidentId: incident },
    orderBy: { number: 'asc' },
  });
  const impact = { component: 'api', status: 'PARTIAL_OUTAGE' };
  const cases = [
    ['incidentEdit', { incident, startedAt: at('11:00') }, 'startedAt'],
    ['incidentEdit', { incident, resolvedAt: at('09:00') }, 'resolvedAt'],
    ['incidentEdit', { incident, resolvedAt: at('23:30') }, 'resolvedAt'],
    ['incidentEdit', { incident: open, resolvedAt: at('21:00') }, 'resolvedAt'],
    [
      'incidentEdit',
      { incident, startedAt: at('09:00'), impacts: [{ ...impact, since: at('08:00') }] },
      'impacts.0.since',
    ],
    ['incidentEdit', { incident, impacts: [{ ...impact, until: at('12:00') }] }, 'impacts.0.until'],
    [
      'incidentEdit',
      { incident, impacts: [{ ...impact, since: at('10:40'), until: at('10:20') }] },
      'impacts.0.until',
    ],
    ['incidentEdit', { incident, impacts: [{ ...impact, since: at('10:30') }, impact] }, 'impacts.0.since'],
    ['incidentEdit', { incident, impacts: [{ ...impact, status: 'OPERATIONAL' }] }, 'impacts.0.status'],
    ['incidentEdit', { incident, impacts: [{ ...impact, component: 'nope' }] }, 'impacts.0.component'],
    ['incidentEdit', { incident, impacts: [impact], notAffected: ['api'] }, 'notAffected.0'],
    ['incidentEditUpdateTime', { update: first.id, at: at('11:30') }, 'at'],
    ['incidentEditUpdateTime', { update: last.id, at: at('09:30') }, 'at'],
    ['incidentUpdate', { incident: open, body: 'Over.', resolvedAt: at('21:00') }, 'resolvedAt'],
    [
      'incidentUpdate',
      { incident: open, body: 'Over.', status: 'RESOLVED', resolvedAt: at('19:00') },
      'resolvedAt',
    ],
  ] as const;
  for (const [name, input, field] of cases)
    expect((await shop.attempt(name, input)).userErrors, JSON.stringify(input)).toMatchObject([
      { field: field.split('.') },
    ]);
  expect(await shop.minutesDown()).toEqual({ api: 60, web: 0, db: 0 });
});

test('the time between a resolution and a reopening stays up when the start and end move', async () => {
  const shop = await shopAtNight();
  const incident = await shop.open({
    startedAt: at('10:00'),
    resolvedAt: at('11:00'),
    ...affecting({ api: 'MAJOR_OUTAGE' }),
  });
  await shop.update(incident, { status: 'IDENTIFIED', at: at('13:00') });
  await shop.update(incident, { status: 'RESOLVED', at: at('14:00') });
  const input = { incident, startedAt: at('09:00'), resolvedAt: at('13:30') };
  expect(
    (await shop.mutate('incidentEdit', input, 'incident { impacts { since until } }')).incident.impacts,
  ).toEqual([
    { since: at('09:00'), until: at('11:00') },
    { since: at('13:00'), until: at('13:30') },
  ]);
});

test('retracted maintenance gives no status and marks no day, until it is put back', async () => {
  const shop = await shopAtNight();
  const window = { startsAt: at('22:00'), endsAt: at('23:50'), components: ['api'] };
  const input = { project: 'shop', title: 'Work', body: 'Work.', ...window };
  const { maintenance } = await shop.mutate('maintenanceSchedule', input, 'maintenance { id }');
  for (const [action, status] of [
    ['maintenanceRetract', 'OPERATIONAL'],
    ['maintenanceRestore', 'UNDER_MAINTENANCE'],
  ]) {
    await shop.mutate(action, { maintenance: maintenance.id });
    const { project } = await shop.gql(
      '{ project(slug: "shop") { components { status recentUptime { status } } } }',
    );
    expect(project.components[0]).toEqual({ status, recentUptime: { status } });
  }
});

test('a mistyped start or end loses nothing', async () => {
  const shop = await shopAtNight();
  const both = affecting({ api: 'MAJOR_OUTAGE', web: 'PARTIAL_OUTAGE' });
  const incident = await shop.open({ startedAt: at('10:00'), ...both });
  await shop.update(incident, { at: at('10:30'), ...affecting({ web: 'OPERATIONAL' }) });
  await shop.update(incident, { at: at('11:00'), ...affecting({ db: 'MAJOR_OUTAGE' }) });
  await shop.update(incident, { at: at('12:30'), status: 'RESOLVED', resolvedAt: at('10:12') });
  expect(await shop.minutesDown()).toEqual({ api: 12, web: 12, db: 0 });

  const right = { startedAt: at('10:00'), resolvedAt: at('12:00') };
  const typos = [
    {},
    { resolvedAt: at('10:30') },
    { startedAt: at('11:00') },
    { startedAt: at('01:00'), resolvedAt: at('02:00') },
    { startedAt: at('20:00'), resolvedAt: at('22:00') },
  ];
  for (const typo of typos) {
    await shop.mutate('incidentEdit', { incident, ...typo });
    const mended = await shop.mutate(
      'incidentEdit',
      { incident, ...right },
      'incident { impacts { since until } }',
    );
    expect(mended.incident.impacts, JSON.stringify(typo)).toEqual([
      { since: at('10:00'), until: at('12:00') },
      { since: at('10:00'), until: at('10:30') },
      { since: at('11:00'), until: at('12:00') },
    ]);
  }
});

test('retracting a resolution that gave an earlier end leaves no gap in the outage', async () => {
  const shop = await shopAtNight();
  const incident = await shop.open({ startedAt: at('20:00'), ...affecting({ api: 'MAJOR_OUTAGE' }) });
  await shop.update(incident, { at: at('22:00'), status: 'RESOLVED', resolvedAt: at('21:00') });
  const { id } = await shop.services.db.incidentUpdate.findFirstOrThrow({ where: { status: 'RESOLVED' } });
  await shop.mutate('incidentRetractUpdate', { update: id });
  expect((await shop.minutesDown()).api).toBe(180);
});

test('the times of a status that was set by hand can be corrected', async () => {
  const shop = await shopAtNight();
  await shop.setStatus('api', 'MAJOR_OUTAGE');
  const { project } = await shop.gql('{ project(slug: "shop") { components { ownStatusPeriods { id } } } }');
  const period = { project: 'shop', component: 'api', period: project.components[0].ownStatusPeriods[0].id };
  const refused = async (input: object) =>
    (await shop.attempt('componentEditStatusPeriod', { ...period, ...input })).userErrors[0]?.field;

  expect(await refused({ until: at('23:00') })).toEqual(['until']);
  await shop.setStatus('api', 'OPERATIONAL');
  expect(await refused({ component: 'web', since: at('20:00') })).toEqual(['period']);
  expect(await refused({ until: at('20:00') })).toEqual(['until']);
  expect(await refused({ until: at('23:30') })).toEqual(['until']);
  for (const [until, minutes] of [
    ['20:00', 0],
    ['20:40', 40],
  ] as const) {
    await shop.mutate('componentEditStatusPeriod', { ...period, since: at('20:00'), until: at(until) });
    expect((await shop.minutesDown()).api).toBe(minutes);
  }
});
