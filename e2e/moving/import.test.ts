/* eslint-disable @typescript-eslint/no-explicit-any -- JSON from both sides */
import { hoursAgo, PAGE } from '../../server/test/support/statuspage-account.ts';
import { STATUSPAGE_KEY, StatuspageStandIn } from '../../server/test/support/statuspage.ts';
import { ADMIN_KEY, expect, test } from '../support/belfry.ts';
import { mutate } from '../widget/site.ts';
import { fill } from './large-account.ts';

const PACE_MS = 2;

const pick = (record: any, names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, record[name] ?? null]));
const byId = (records: any[], shape: (record: any) => object) =>
  records.toSorted((one, other) => one.id.localeCompare(other.id)).map(shape);

// What customers and scripts read of each thing.
const component = (record: any) =>
  pick(
    record,
    `id page_id name status group group_id${record.group ? '' : ' description start_date created_at'}`,
  );
const thread = (record: any) => ({
  ...pick(record, 'id page_id name status impact created_at resolved_at scheduled_for scheduled_until'),
  components: record.components.map(({ id }: any) => id).sort(),
  updates: record.incident_updates.map((update: any) => ({
    ...pick(update, 'id incident_id status body display_at'),
    changes: (update.affected_components ?? [])
      .filter((change: any) => change.old_status !== change.new_status)
      .map((change: any) => `${change.code} ${change.old_status} ${change.new_status}`)
      .sort(),
  })),
});
const withPostmortem = (record: any) => ({ ...thread(record), ...pick(record, 'postmortem_body') });
const subscriber = (record: any) => ({
  ...pick(record, 'id mode email endpoint created_at'),
  phone: record.phone_number?.replace(/\D/g, '').slice(-10) ?? null,
  components: (record.components ?? []).toSorted(),
});

test('a large account is imported, though killed halfway, and both sides then say the same @system', async ({
  belfry,
}) => {
  const there = await StatuspageStandIn.start(PACE_MS);
  fill(there);
  await belfry.start();
  await mutate(belfry, 'projectCreate', { slug: 'shop', name: 'Shop' });
  const flags = ['--project', 'shop', '--page', PAGE, '--api-url', there.apiUrl, '--pace', String(PACE_MS)];
  const startImport = () =>
    belfry.run(process.execPath, ['bin/belfry.js', 'import', 'statuspage', ...flags], {
      STATUSPAGE_API_KEY: STATUSPAGE_KEY,
    });
  const count = async (table: string) => (await belfry.sql(`SELECT count(*)::int FROM "${table}"`))[0].count;

  const killed = startImport();
  there.onRequest = async ({ searchParams }) =>
    void (searchParams.get('page') === '57' && (await killed.kill()));
  expect(await killed.ended, killed.output).toBeNull();
  expect(await count('Subscriber')).toBe(5700);

  const asked: URL[] = [];
  there.onRequest = (url) => void asked.push(url);
  const resumed = startImport();
  expect(await resumed.ended, resumed.output).toBe(0);
  expect(asked.find(({ pathname }) => pathname.endsWith('/subscribers'))!.searchParams.get('page')).toBe(
    '56',
  );
  expect(await count('Subscriber')).toBe(12_000);

  // Life goes on at Statuspage.
  there.incidents[0]!.name = 'Renamed';
  there.incident('New', [['investigating', hoursAgo(0.1), { [there.components[10]!.id]: 'major_outage' }]]);
  there.subscribers[5]!.state = 'unsubscribed';
  there.subscriber('newcomer@example.com');
  const third = startImport();
  expect(await third.ended, third.output).toBe(0);
  expect(third.output).toMatch(/^Incidents +1 +1 +299 +0$/m);
  expect(third.output).toMatch(/^Subscribers +1 +0 +11,799 +0$/m);
  expect(third.output).toMatch(/^Opt-outs +0 +1 +200 +0$/m);
  expect([there.throttled, await count('Event'), await count('Subscriber')]).toEqual([0, 0, 12_001]);

  async function get(url: string) {
    const response = await fetch(url, {
      headers: url.includes('/v1/') ? { authorization: `OAuth ${ADMIN_KEY}` } : {},
    });
    expect(response.status, url).toBe(200);
    return response.json();
  }
  // The server hears of the command's changes a moment later.
  await expect
    .poll(async () => (await get(`${belfry.url}/status/shop/api/v2/incidents.json`)).incidents[0].name)
    .toBe('New');
  for (const [file, key, shape] of [
    ['components', 'components', component],
    ['summary', 'incidents', thread],
    ['summary', 'scheduled_maintenances', thread],
    ['incidents', 'incidents', thread],
    ['scheduled-maintenances', 'scheduled_maintenances', thread],
  ] as const) {
    const read = async (base: string) => {
      const json = await get(`${base}/api/v2/${file}.json`);
      return [json.page.id, byId(json[key], shape)];
    };
    expect.soft(await read(`${belfry.url}/status/shop`), file).toEqual(await read(there.server.url('')));
  }

  const api = `${belfry.url}/v1/pages/${PAGE}`;
  const pages = await Promise.all([1, 2, 3, 4].map((page) => get(`${api}/incidents?limit=100&page=${page}`)));
  expect.soft(byId(pages.flat(), withPostmortem)).toEqual(byId(there.incidents, withPostmortem));
  for (const state of ['active', 'unconfirmed', 'quarantined']) {
    const ours = await Promise.all(
      [0, 1].map((page) => get(`${api}/subscribers?state=${state}&limit=10000&page=${page}`)),
    );
    const theirs = there.subscribers.filter((one) => one.state === state).map(({ record }) => record);
    expect.soft(byId(ours.flat(), subscriber)).toEqual(byId(theirs, subscriber));
  }
  expect(
    await (await fetch(`${belfry.url}/status/shop/incidents/${there.incidents[0]!.id}`)).text(),
  ).toContain('Renamed');
  await there.server.close();
});
