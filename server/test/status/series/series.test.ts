import { expect, test } from 'vitest';
import { backUp } from '../../../src/cli/backup/dump.ts';
import { restore } from '../../../src/cli/backup/restore.ts';
import { applyConfig } from '../../../src/config/apply.ts';
import { eraseDeletedProjects } from '../../../src/dependents/erase-projects.ts';
import { viewOf } from '../../../src/events/views.ts';
import { advanceMaintenance } from '../../../src/status/maintenance/timers.ts';
import { announceDueWindows } from '../../../src/status/series/announce.ts';
import { load } from '../../config/files.ts';
import { testServices } from '../../support/services.ts';
import { emptyMachine } from '../../upgrade/machine.ts';
import { testShop } from '../shop.ts';

/** Berlin's clocks go forward on Sunday, 30 March 2036. */
const tuesdays = {
  frequency: 'WEEKLY',
  weekdays: ['TUESDAY'],
  time: '22:00',
  durationMinutes: 60,
  timeZone: 'Europe/Berlin',
};
const patching = {
  project: 'shop',
  title: 'Patching',
  body: 'As every week.',
  components: ['api'],
  recurrence: tuesdays,
};

async function shopWithSeries() {
  const shop = await testShop();
  const { services, mutate, attempt, gql } = shop;
  services.clock.set('2036-03-20T12:00Z');
  const seen = new Set<string>();

  /** What has been told since the last call: each event's type, and its window's start in UTC. */
  async function news() {
    const events = (await shop.events()).filter(
      ({ id, type }) => type.startsWith('maintenance.') && !seen.has(id),
    );
    events.forEach(({ id }) => seen.add(id));
    return events.map(
      (event) => `${event.type.slice(12)} ${viewOf(event, 'publicView').maintenance!.startsAt.slice(5, 16)}`,
    );
  }

  return {
    ...shop,
    news,
    create: async (given: object = {}): Promise<string> =>
      (
        await mutate(
          'maintenanceSeriesCreate',
          { ...patching, notices: ['ANNOUNCEMENT'], ...given },
          'series { id }',
        )
      ).series.id,
    async change(name: string, series: string, given: object = {}) {
      await mutate(`maintenanceSeries${name}`, { series, ...given });
      return news();
    },
    refusal: async (name: string, input: object) => (await attempt(name, input)).userErrors[0],
    /** Moves the clock, and runs each timer on two workers at once. */
    async at(time: string) {
      services.clock.set(time);
      for (const timer of [advanceMaintenance, announceDueWindows])
        await Promise.all([timer(services), timer(services)]);
      return news();
    },
    async windows(id: string, first: number) {
      const query = `query ($id: ID!, $first: Int!) { project(slug: "shop") { maintenanceSeries(id: $id) { windows(first: $first) { startsAt state } } } }`;
      const { windows } = (await gql(query, { id, first })).project.maintenanceSeries;
      return windows.map(
        ({ startsAt, state }: Record<string, string>) => `${state} ${startsAt.slice(5, 16)}`,
      );
    },
    stored: () =>
      services.db.maintenance.findMany({ orderBy: { startsAt: 'asc' }, include: { updates: true } }),
  };
}

test('each window is announced once and on time, and downtime loses no series and tells of nothing past', async () => {
  const { create, news, at, stored, statuses, app } = await shopWithSeries();
  const given = {
    notices: ['ANNOUNCEMENT', 'START', 'COMPLETION'],
    announceDaysAhead: 3,
    idempotencyKey: 'once',
  };
  expect(await create(given)).toBe(await create(given));
  expect(await news()).toEqual([]);
  expect(await at('2036-03-22T20:59Z')).toEqual([]);
  expect(await at('2036-03-22T21:00Z')).toEqual(['scheduled 03-25T21:00']);
  expect((await app.inject('/status/shop/maintenance.ics')).body.match(/^DTSTART.*/gm)).toEqual([
    'DTSTART:20360325T210000Z',
  ]);
  expect(await at('2036-03-25T21:00Z')).toEqual(['started 03-25T21:00']);
  expect(await at('2036-03-29T21:00Z')).toEqual(['completed 03-25T21:00', 'scheduled 04-01T20:00']);

  // Down over the announced window and two more, and back in the middle of a fourth.
  expect(await at('2036-04-22T20:30Z')).toEqual(['started 04-22T20:00']);
  expect((await statuses()).api).toBe('UNDER_MAINTENANCE');
  expect((await stored()).map(({ status }) => status)).toEqual(['COMPLETED', 'COMPLETED', 'IN_PROGRESS']);
  expect(await at('2036-04-27T00:00Z')).toEqual(['completed 04-22T20:00', 'scheduled 04-29T20:00']);
});

test('a window is skipped, put back or moved, and only one that was announced is news', async () => {
  const { create, news, change, at, windows, refusal } = await shopWithSeries();
  const series = await create();
  expect(await news()).toEqual(['scheduled 03-25T21:00']);
  expect(await change('Skip', series, { day: '2036-04-01' })).toEqual([]);
  expect(await change('Move', series, { day: '2036-04-08', startsAt: '2036-04-17T06:00' })).toEqual([]);
  expect(await change('Move', series, { day: '2036-03-25', startsAt: '2036-03-26T22:00' })).toEqual([
    'updated 03-26T21:00',
  ]);
  expect(await change('Skip', series, { day: '2036-03-25' })).toEqual(['cancelled 03-26T21:00']);
  expect(await change('Skip', series, { day: '2036-03-25' })).toEqual([]);
  expect(await change('Unskip', series, { day: '2036-03-25' })).toEqual(['scheduled 03-26T21:00']);
  expect(await windows(series, 4)).toEqual([
    'ANNOUNCED 03-26T21:00',
    'SKIPPED 04-01T20:00',
    'PLANNED 04-15T20:00',
    'PLANNED 04-17T04:00',
  ]);

  expect(await at('2036-03-31T00:00Z')).toEqual([]);
  expect(await at('2036-04-09T00:00Z')).toEqual(['scheduled 04-15T20:00']);
  expect(await at('2036-04-10T04:00Z')).toEqual(['scheduled 04-17T04:00']);
  expect(await change('Move', series, { day: '2036-05-06', startsAt: '2036-04-12T10:00' })).toEqual([
    'scheduled 04-12T08:00',
  ]);

  expect(await refusal('maintenanceSeriesSkip', { series, day: '2036-04-16' })).toMatchObject({
    code: 'NOT_FOUND',
    field: ['day'],
  });
  expect(await refusal('maintenanceSeriesUnskip', { series, day: '2036-04-01' })).toMatchObject({
    message: 'This window is over.',
  });
  expect(
    await refusal('maintenanceSeriesMove', { series, day: '2036-05-13', startsAt: '2036-04-01T10:00' }),
  ).toMatchObject({ field: ['startsAt'] });
});

test('announced windows follow a change of the series, as the preview says, and its end cancels them', async () => {
  const { create, news, change, at, stored, gql, mutate, refusal } = await shopWithSeries();
  const series = await create({ announceDaysAhead: 21 });
  await change('Move', series, { day: '2036-04-01', startsAt: '2036-04-03T10:00' });
  expect(await change('Update', series, { title: 'Weekly patching', body: 'New words.' })).toEqual([]);
  expect((await stored()).map(({ title, updates }) => [title, updates.length])).toEqual(
    Array(3).fill(['Weekly patching', 2]),
  );

  const wednesdays = { ...tuesdays, weekdays: ['WEDNESDAY'] };
  const { audiencePreview } = await gql(
    'query ($input: AudiencePreviewInput!) { audiencePreview(input: $input) { events { type } } }',
    { input: { maintenanceSeriesUpdate: { series, recurrence: wednesdays } } },
  );
  expect(audiencePreview.events).toEqual(Array(2).fill({ type: 'maintenance.updated' }));
  expect(await change('Update', series, { recurrence: wednesdays })).toEqual([
    'updated 03-26T21:00',
    'updated 04-09T20:00',
  ]);
  expect(await change('Update', series, { recurrence: { ...wednesdays, lastDay: '2036-04-05' } })).toEqual([
    'cancelled 04-09T20:00',
  ]);
  expect(await change('Update', series, { recurrence: wednesdays })).toEqual(['scheduled 04-09T20:00']);
  expect(await change('Update', series, { components: ['db'] })).toHaveLength(3);

  // A retracted window is neither made again nor cancelled.
  await mutate('maintenanceRetract', { maintenance: (await stored())[1].id });
  await news();
  expect(await at('2036-03-26T21:10Z')).toEqual(['scheduled 04-16T20:00']);
  expect(await change('End', series)).toEqual(['cancelled 04-09T20:00', 'cancelled 04-16T20:00']);
  expect((await stored())[0].status).toBe('IN_PROGRESS');
  expect(await at('2036-06-01T00:00Z')).toEqual([]);
  expect(await refusal('maintenanceSeriesUpdate', { series, title: 'Again' })).toMatchObject({
    code: 'NOT_ALLOWED',
  });

  const kept = await create();
  await news();
  expect(await change('End', kept, { keepAnnounced: true })).toEqual([]);
});

test('neither a series nor a duplicate widens to the whole project when its components are archived', async () => {
  const { create, news, at, mutate, stored, ids, refusal } = await shopWithSeries();
  await create({ components: ['api', 'db'] });
  await news();
  await mutate('componentArchive', { project: 'shop', component: 'db' });
  await at('2036-03-26T00:00Z');
  const [past, next] = await stored();
  expect(next.scope).toEqual([ids.api]);

  const copy = { maintenance: past.id, startsAt: '2036-07-01T10:00' };
  const fields = 'maintenance { title endsAt components { key } updates { body } series { id } }';
  expect((await mutate('maintenanceDuplicate', copy, fields)).maintenance).toEqual({
    title: 'Patching',
    endsAt: '2036-07-01T09:00:00.000Z',
    components: [{ key: 'api' }],
    updates: [{ body: 'As every week.' }],
    series: null,
  });
  expect(await news()).toEqual(['scheduled 07-01T08:00']);

  await mutate('componentArchive', { project: 'shop', component: 'api' });
  expect(await refusal('maintenanceDuplicate', copy)).toMatchObject({ field: ['components'] });
  expect(await at('2036-04-10T00:00Z')).toEqual([]);
  await mutate('componentRestore', { project: 'shop', component: 'db' });
  expect(await at('2036-04-10T00:01Z')).toEqual(['scheduled 04-15T20:00']);

  for (const [given, field] of [
    [{ weekdays: [] }, 'weekdays'],
    [{ dayOfMonth: 3 }, 'dayOfMonth'],
    [{ frequency: 'MONTHLY' }, 'dayOfMonth'],
    [{ time: '24:00' }, 'time'],
    [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
    [{ firstDay: '2037-02-30' }, 'firstDay'],
    [{ lastDay: '2036-01-01' }, 'lastDay'],
  ] as const) {
    const input = { ...patching, components: [], recurrence: { ...tuesdays, ...given } };
    expect((await refusal('maintenanceSeriesCreate', input)).field).toEqual(['recurrence', field]);
  }
});

test('the configuration file declares, changes and ends a series, whose single windows stay free', async () => {
  const { services, news, change, refusal, stored } = await shopWithSeries();
  const file = (time: string, component = 'api') => `
    [projects.shop]
    components.api = {}
    [projects.shop.maintenance.patching]
    title = "Patching"
    body = "As every week."
    components = ["${component}"]
    recurrence = { frequency = "weekly", weekdays = ["tuesday"], time = "${time}", durationMinutes = 60, firstDay = 2036-01-01 }`;
  async function apply(toml: string) {
    await applyConfig(services, await load(toml));
    return news();
  }

  expect(await apply(file('22:00'))).toEqual(['scheduled 03-25T22:00']);
  expect((await stored())[0].updates[0].madeBy).toMatchObject({ actorKind: 'CONFIGURATION_FILE' });
  expect(await apply(file('22:00'))).toEqual([]);
  expect(await apply(file('23:00'))).toEqual(['updated 03-25T23:00']);
  const { id: series } = await services.db.maintenanceSeries.findFirstOrThrow();
  expect((await refusal('maintenanceSeriesEnd', { series })).message).toContain(
    'projects.shop.maintenance.patching',
  );
  expect(await change('Move', series, { day: '2036-03-25', startsAt: '2036-03-26T10:00' })).toEqual([
    'updated 03-26T10:00',
  ]);
  await expect(load(file('late'))).rejects.toThrow('patching.recurrence.time: Use a time such as 22:00.');
  await expect(load(file('22:00', 'apy'))).rejects.toThrow('There is no component "apy"');
  expect(await apply('[projects.shop]')).toEqual(['cancelled 03-26T10:00']);
});

test('skips and moves show in the dates of a change, the audit log and a backup, and go with the project', async () => {
  const { services, create, change, news, at, gql, mutate } = await shopWithSeries();
  const series = await create();
  await change('Skip', series, { day: '2036-04-01' });
  await change('Move', series, { day: '2036-04-08', startsAt: '2036-04-10T06:00' });
  const rowsIn = ({ db }: typeof services) =>
    db.maintenanceSeries.findMany({ include: { windows: { orderBy: { day: 'asc' } } } });
  const before = await rowsIn(services);

  const { project } = await gql(
    `query ($series: ID, $recurrence: RecurrenceInput!) { project(slug: "shop") {
      recurrencePreview(series: $series, recurrence: $recurrence, announceDaysAhead: 22) { windows { state startsAt } } } }`,
    { series, recurrence: { ...tuesdays, time: '23:00' } },
  );
  expect(project.recurrencePreview.windows.slice(0, 4)).toEqual([
    { state: 'ANNOUNCED', startsAt: '2036-03-25T22:00:00.000Z' },
    { state: 'SKIPPED', startsAt: '2036-04-01T21:00:00.000Z' },
    { state: 'PLANNED', startsAt: '2036-04-10T04:00:00.000Z' },
    { state: 'PLANNED', startsAt: '2036-04-15T21:00:00.000Z' },
  ]);
  expect([await news(), await rowsIn(services)]).toEqual([[], before]);

  const audited = await services.db.auditEntry.findMany({
    where: { projectId: before[0].projectId, action: { startsWith: 'maintenanceSeries' } },
    orderBy: { id: 'asc' },
  });
  expect(audited.map(({ action }) => action.slice(17))).toEqual(['Create', 'Skip', 'Move']);
  expect(JSON.stringify(audited[1].details)).toContain('2036-04-01');

  const { file, url, settings } = await emptyMachine();
  await backUp(services.settings, services.pool, file);
  await restore(settings, file);
  expect(await rowsIn(await testServices({ DATABASE_URL: url, BELFRY_DATA_DIR: settings.dataDir }))).toEqual(
    before,
  );

  await mutate('projectDelete', { project: 'shop', confirmation: 'shop' });
  expect(await at('2036-04-09T00:00Z')).toEqual([]);
  await eraseDeletedProjects(services, {}, new AbortController().signal);
  expect([await rowsIn(services), await services.db.seriesWindow.count()]).toEqual([[], 0]);
});
