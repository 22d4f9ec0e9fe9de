import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { pruneHistory } from '../../src/ledger/prune.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { ADMIN_KEY } from '../support/api.ts';
import { addresses, project, type TestWorld, testWorld } from '../support/world.ts';

const get = ({ app }: TestWorld, path: string, key: string | null = ADMIN_KEY) =>
  app.inject({ url: `/exports/${project}/${path}`, headers: key ? { authorization: `Bearer ${key}` } : {} });

async function rowsOf(world: TestWorld, path: string): Promise<Record<string, string>[]> {
  const { statusCode, body } = await get(world, path);
  expect(statusCode, body).toBe(200);
  return parse(body, { columns: true, bom: true });
}

test('the record is exported by incident, period and domain, for those who may read it', async () => {
  const world = await testWorld();
  await world.mutate('projectUpdate', { project, timeZone: 'Pacific/Auckland' });
  await world.subscribe('a@big.example', '=b@big.example', 'c@sub.big.example', {
    email: 'picky@big.example',
    minSeverity: 'CRITICAL',
  });
  world.smtp.script.data = ({ to }) =>
    to === 'a@big.example' ? '552 5.3.4 Too large for this one' : undefined;
  world.services.clock.set('2040-03-01T12:00:00Z');
  const first = await world.open({ title: '=HYPERLINK("x"), fails' });
  await world.settled(first.event);
  world.smtp.script = {};
  world.services.clock.set('2040-03-05T12:00:00Z');
  await world.settled((await world.open()).event);

  for (const [filter, count] of Object.entries({
    '': 6,
    [`incident=${first.incident}`]: 3,
    'to=2040-03-01': 0,
    'from=2040-03-02&to=2040-03-02': 3,
    'from=2040-03-05T00:00:00Z': 3,
    'domain=@BIG.example': 4,
    'domain=big.example&from=2040-03-03': 2,
    'domain=big.example&to=2040-03-03': 2,
    [`domain=big.example&event=${first.event}`]: 2,
  }))
    expect(await rowsOf(world, `deliveries.csv?${filter}`), filter).toHaveLength(count);
  const rows = await rowsOf(world, `deliveries.csv?domain=big.example&incident=${first.incident}`);
  expect(rows.toSorted((one, other) => one.state.localeCompare(other.state))).toMatchObject([
    { recipient: 'a@big.example', state: 'failed', cause: expect.stringContaining('Too large') },
    {
      recipient: "'=b@big.example",
      state: 'sent',
      title: `'=HYPERLINK("x"), fails`,
      subject: expect.stringContaining('fails'),
    },
  ]);

  const why = async (address: string) =>
    (
      await world.gql(
        `query ($input: WhyInput!) { why(input: $input) {
      answer { outcome summary addressCount addresses { address answer { outcome } } } userErrors { field } } }`,
        { input: { event: first.event, address } },
      )
    ).why;
  expect((await why(' @Big.example')).answer).toEqual({
    outcome: 'FAILED',
    summary: 'Addresses at big.example: 1 failed, 1 not chosen, 1 sent.',
    addressCount: 3,
    addresses: [
      { address: 'a@big.example', answer: { outcome: 'FAILED' } },
      { address: 'picky@big.example', answer: { outcome: 'LEFT_OUT' } },
      { address: '=b@big.example', answer: { outcome: 'SENT' } },
    ],
  });
  expect((await why('@nobody.example')).answer).toMatchObject({ outcome: 'LEFT_OUT', addressCount: 0 });
  expect((await why('@%')).userErrors).toEqual([{ field: ['address'] }]);

  const period = { project, firstDay: '2040-03-01', lastDay: '2040-03-03' };
  const { report } = await world.mutate('reportPublish', period, 'report { id }');
  const figures = await rowsOf(world, `reports.csv?report=${report.id}`);
  expect(figures[0]).toMatchObject({ report: report.id, scope: 'project', incidents: '1' });
  expect(figures).toContainEqual(
    expect.objectContaining({ key: 'api', uptime_percent: '100', down_seconds: '0' }),
  );

  const log = await rowsOf(world, 'audit-log.csv?from=2040-01-01');
  expect(log).toContainEqual(
    expect.objectContaining({
      action: 'deliveriesExport',
      author: 'Admin key',
      details: `domain; incident: "${first.incident}"`,
    }),
  );
  expect(log.slice(-2).map(({ action }) => action)).toEqual(['reportsExport', 'auditLogExport']);
  expect(log.map(({ action }) => action)).not.toContain('projectCreate');

  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  const foreign = await world.open({ project: 'other' });
  for (const filter of [
    'from=2040-02-30',
    'from=2040-02-03&to=2040-02-01',
    'domain=a b',
    'domian=x',
    'to=a&to=b',
    `incident=${foreign.incident}`,
    `event=${foreign.event}`,
  ])
    expect((await get(world, `deliveries.csv?${filter}`)).statusCode, filter).toBe(400);
  const statusesFor = (key: string | null) =>
    Promise.all(
      ['deliveries', 'audit-log', 'reports'].map(
        async (file) => (await get(world, `${file}.csv`, key)).statusCode,
      ),
    );
  expect(await statusesFor(await world.keyFor(project, 'RESPONDER'))).toEqual([404, 404, 200]);
  expect(await statusesFor(await world.keyFor('other', 'ADMIN'))).toEqual([404, 404, 404]);
  expect(await statusesFor(null)).toEqual([401, 401, 401]);

  await world.settled((await world.resolve(first.incident)).event);
  world.services.clock.advance(91 * DAY_MS);
  await pruneHistory(world.services);
  expect(await rowsOf(world, `deliveries.csv?event=${first.event}`)).toMatchObject([
    { state: 'pruned', cause: expect.stringContaining('2 sent, 0 captured, 1 failed') },
  ]);
  expect((await why('@big.example')).answer.outcome).toBe('UNKNOWN');
});

test('an export of several pages has each delivery once', async () => {
  const world = await testWorld({ worker: false });
  const everyone = addresses(2100);
  while (everyone.length > 0) await world.subscribe(...everyone.splice(0, 700));
  const { incident: threadId } = await world.open();
  for (const plan of [planTeam, planCrowd, planCrowd]) await plan(world.services, { threadId });

  for (const filter of ['', 'domain=example.com']) {
    const rows = await rowsOf(world, `deliveries.csv?${filter}`);
    expect(rows.map(({ recipient }) => recipient).sort()).toEqual(addresses(2100).sort());
  }
});
