import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listenerOf } from '../../../src/monitoring/monitors/listening.ts';
import { rollUpResults } from '../../../src/monitoring/history/roll-up.ts';
import { recountWindows } from '../../../src/monitoring/monitors/sweeps.ts';
import { testWorld } from '../../support/world.ts';
import { incidentsOf, MINUTE, statusesOf } from '../alerts/support.ts';
import { roundAfter } from '../checks/support.ts';
import { addMonitor } from './support.ts';

const DAY = 24 * 60;

/** A world whose clock stands still between moves, so that a window's edge can be hit to the millisecond. */
async function stillWorld() {
  const world = await testWorld({ worker: false });
  let now = Date.parse('2026-03-28T12:00:00Z');
  world.services.clock.now = () => new Date(now);
  return { ...world, pass: (ms: number) => (now += ms), ago: (ms: number) => new Date(now - ms) };
}

test('the threshold itself passes, and 0 is a value', async () => {
  const world = await stillWorld();
  const above = await addMonitor(world, { threshold: 0 }, 'errors');
  const below = await addMonitor(world, { threshold: 1, failsWhen: 'BELOW' }, 'orders');
  const mean = await addMonitor(world, { threshold: 0.2, measure: 'MEAN', windowMinutes: 5 }, 'shift');
  expect(await above.report(0.001)).toMatchObject({ health: 'FAILING' });
  expect(await above.report(0)).toMatchObject({ health: 'PASSING', measured: 0 });
  expect(await below.report(1)).toMatchObject({ health: 'PASSING' });
  expect(await below.report(0)).toMatchObject({ health: 'FAILING', measured: 0 });
  expect(await mean.report(0.1, 0.2, 0.3)).toMatchObject({ health: 'PASSING', measured: 0.2 });
});

test('a window is exact to the millisecond, across a change of daylight saving', async () => {
  const world = await stillWorld();
  const { report } = await addMonitor(world, { threshold: 2500, measure: 'P75', windowMinutes: DAY });
  await report(9000);
  world.pass(DAY * MINUTE - 1);
  expect(await report(100)).toMatchObject({ measured: 9000, health: 'FAILING' });
  world.pass(1);
  expect(await report(200)).toMatchObject({ measured: 200, health: 'PASSING' });
  expect(await report({ value: 9000, at: world.ago(DAY * MINUTE) })).toMatchObject({
    late: true,
    outcome: null,
    health: 'PASSING',
  });
  expect((await incidentsOf(world))[0].updates[0].body).toContain(
    'The 75th percentile over 1 day is 9000, above the threshold of 2500.',
  );
});

test('count, mean and percentile agree with a plain calculation, in whatever order values arrive', async () => {
  const world = await stillWorld();
  const plain = {
    COUNT: (values: number[]) => values.length,
    MEAN: (values: number[]) => values.reduce((sum, value) => sum + value) / values.length,
    P75: (values: number[]) =>
      values.toSorted((one, other) => one - other)[Math.ceil(values.length * 0.75) - 1],
  };
  const step = fc.record({ wait: fc.nat(3), age: fc.nat(9), value: fc.integer({ min: -50, max: 50 }) });
  for (const [seed, [measure, calculate]] of Object.entries(plain).entries()) {
    const { report } = await addMonitor(world, { threshold: 1000, measure, windowMinutes: 10 }, measure);
    const sent: { value: number; at: Date }[] = [];
    for (const { wait, age, value } of fc.sample(step, { seed, numRuns: 20 })) {
      world.pass(wait * MINUTE);
      sent.push({ value, at: world.ago(age * MINUTE) });
      const inWindow = sent.filter(({ at }) => at > world.ago(10 * MINUTE)).map((each) => each.value);
      expect((await report(sent.at(-1)!)).measured).toBeCloseTo(calculate(inWindow), 10);
    }
  }
});

test('a count that falls to 0 is judged without a result', async () => {
  const world = await stillWorld();
  const after = async (minutes: number) => {
    world.pass(minutes * MINUTE);
    await Promise.all([recountWindows(world.services), recountWindows(world.services)]);
    return statusesOf(world);
  };
  const counting = { measure: 'COUNT', windowMinutes: 60 };
  const backups = await addMonitor(
    world,
    { ...counting, threshold: 1, failsWhen: 'BELOW', failuresToOpen: 2 },
    'backups',
  );
  expect(await after(59)).toEqual([]);
  expect(await after(1)).toEqual([]);
  expect(await after(1)).toEqual(['INVESTIGATING']);
  await after(1);
  expect((await backups.read('checks { nodes { measured } }')).checks.nodes).toEqual([
    { measured: 0 },
    { measured: 0 },
  ]);
  await backups.report(1);
  await world.mutate('monitorDelete', backups.named);

  const crashes = await addMonitor(world, { ...counting, threshold: 1, cooldownMinutes: 0 }, 'crashes');
  await crashes.report(1, 1);
  expect(await after(59)).toEqual(['RESOLVED', 'INVESTIGATING']);
  expect(await after(1)).toEqual(['RESOLVED', 'RESOLVED']);
  await crashes.report(1, 1, 'ERROR');
  expect(await after(120)).toEqual(['RESOLVED', 'RESOLVED', 'INVESTIGATING']);
});

test('a count is not too low for what Belfry missed, and restarts do not hide a dead job', async () => {
  const world = await stillWorld();
  const { services } = world;
  const restart = () => listenerOf({ ...services }).beat('api');
  /** The public process stays up throughout. */
  const after = async (minutes: number, api: 'up' | 'down' = 'up') => {
    world.pass(minutes * MINUTE);
    const where = api === 'up' ? {} : { role: 'public' };
    await services.db.pingListener.updateMany({ where, data: { seenAt: world.ago(0) } });
    await recountWindows(services);
    return statusesOf(world);
  };
  await listenerOf(services).beat('public');
  await restart();
  const { report } = await addMonitor(world, {
    measure: 'COUNT',
    windowMinutes: 60,
    threshold: 2,
    failsWhen: 'BELOW',
  });
  await after(50);
  await report(1, 1);
  await after(30);
  expect(await after(120, 'down')).toEqual([]);
  await restart();
  expect(await report(1)).toMatchObject({ measured: 1, outcome: null, health: 'PASSING' });
  expect(await after(10)).toEqual([]);
  expect(await after(120, 'down')).toEqual([]);
  await restart();
  expect(await after(49)).toEqual([]);
  await restart();
  expect(await after(1)).toEqual(['INVESTIGATING']);
});

test('a count is not too low for checks that no worker made, and a silent target still fails', async () => {
  const world = await stillWorld();
  const { services } = world;
  let result = [{ metric: {}, value: [1, '1'] }];
  const prometheus = await world.receiver(() => ({
    body: { status: 'success', data: { resultType: 'vector', result } },
  }));
  const check = { everySeconds: 600, prometheus: { url: prometheus.url('/'), query: 'up' } };
  const { read } = await addMonitor(world, {
    measure: 'COUNT',
    windowMinutes: 30,
    threshold: 2,
    failsWhen: 'BELOW',
    check,
  });
  /** A worker that is back may count before it checks. */
  async function after(...pauses: number[]) {
    for (const minutes of pauses) {
      world.pass(minutes * MINUTE);
      await recountWindows(services);
      await roundAfter(world, 0);
    }
    return statusesOf(world);
  }
  expect(await after(0, 10, 10, 10)).toEqual([]);
  expect(await after(120, 10, 10)).toEqual([]);
  expect(await read('health')).toEqual({ health: 'PASSING' });

  // Rolling up must leave the results that show when the outage began.
  await services.pool.query(
    `INSERT INTO "MonitorCheck" ("monitorId", at, outcome) SELECT id, $1, 'ERROR' FROM "Monitor", generate_series(1, 100)`,
    [world.ago(0)],
  );
  world.pass(2 * DAY * MINUTE);
  await rollUpResults(services);
  expect(await after(0, 10, 10, 10)).toEqual([]);

  result = [];
  expect(await after(10)).toEqual([]);
  expect(await after(10)).toEqual(['INVESTIGATING']);
});

test('a window and the history are bounded, and pruning takes nothing that a window needs', async () => {
  const world = await stillWorld();
  const { services } = world;
  const { named, report, refusal } = await addMonitor(world, {
    threshold: 5,
    measure: 'MEAN',
    windowMinutes: DAY,
  });
  const check = { everySeconds: 10, prometheus: { url: 'http://127.0.0.1:9090', query: 'up' } };
  expect(
    (await world.attempt('monitorUpdate', { ...named, check, windowMinutes: 12 * DAY })).userErrors,
  ).toMatchObject([{ field: ['windowMinutes'], message: expect.stringContaining('at least 11 seconds') }]);
  await report('NO_DATA');
  await services.pool.query(
    `INSERT INTO "MonitorCheck" ("monitorId", at, value) SELECT id, $1, 1 FROM "Monitor", generate_series(1, 100000)`,
    [world.ago(0)],
  );
  expect(await refusal(1)).toMatchObject([{ code: 'TOO_MANY' }]);

  const keptAfter = async (days: number) => {
    world.pass(days * DAY * MINUTE);
    await rollUpResults(services);
    return services.db.monitorCheck.count();
  };
  expect([await keptAfter(0), await keptAfter(1), await keptAfter(29)]).toEqual([100_000, 50_000, 0]);
});

test('a pass counts for a monitor that wants enough results, and not against one that wants few', async () => {
  const world = await stillWorld();
  const counting = { measure: 'COUNT', windowMinutes: 60, threshold: 1 };
  const backups = await addMonitor(world, { ...counting, failsWhen: 'BELOW' }, 'backups');
  const crashes = await addMonitor(world, counting, 'crashes');
  for (let round = 0; round < 4; round++) {
    expect(await backups.report('PASSING')).toMatchObject({ health: 'PASSING', outcome: 'PASSING' });
    await crashes.report('PASSING', 'PASSING');
    world.pass(50 * MINUTE);
    await recountWindows(world.services);
  }
  expect(await statusesOf(world)).toEqual([]);

  world.pass(10 * MINUTE);
  await recountWindows(world.services);
  expect(await incidentsOf(world)).toMatchObject([{ monitor: 'backups', resolvedAt: null }]);
  await backups.report('PASSING');
  expect(await statusesOf(world)).toEqual(['RESOLVED']);
});
