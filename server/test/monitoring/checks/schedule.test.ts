import { expect, test } from 'vitest';
import { checkerOf } from '../../../src/monitoring/checks/checker.ts';
import { startDueChecks } from '../../../src/monitoring/checks/schedule.ts';
import { project, testWorld } from '../../support/world.ts';
import { addMonitor } from '../monitors/support.ts';
import { outcomesOf, resultsOf, roundAfter } from './support.ts';

const STATE = 'health failuresInARow passesInARow alarm { incident { status } }';

test('a check moves its monitor exactly as the same results do when they are reported', async () => {
  const world = await testWorld({ worker: false });
  const prometheus = await world.receiver();
  const rule = { threshold: 0, failuresToOpen: 2, passesToResolve: 2, cooldownMinutes: 0 };
  const check = { everySeconds: 600, prometheus: { url: prometheus.url('/prom/'), query: 'a + b' } };
  const checked = await addMonitor(world, { ...rule, check });
  const reported = await addMonitor(world, rule, 'reported');

  function answer(result: number | string) {
    if (result === 'ERROR') return 502;
    const series = result === 'NO_DATA' ? [] : [{ metric: {}, value: [1, String(result)] }];
    return { body: { status: 'success', data: { resultType: 'vector', result: series } } };
  }
  async function both(...results: (number | string)[]) {
    for (const result of results) {
      prometheus.replyNext(answer(result));
      await roundAfter(world, prometheus.requests.length > 0 ? 600 : 0);
      await reported.report(result);
      expect(await checked.read(STATE)).toEqual(await reported.read(STATE));
    }
    return checked.read(STATE);
  }
  expect(await both('NO_DATA', 0, 0, 1, 0, 1, 'ERROR', 2, 3, 0, 'NO_DATA', 4)).toMatchObject({
    health: 'FAILING',
  });
  expect(prometheus.requests[0].path).toBe('/prom/api/v1/query?query=a%20%2B%20b');

  // A failure that goes on opens a new incident once someone has resolved the first.
  for (const { id } of await world.services.db.incident.findMany()) await world.resolve(id);
  expect((await both(5)).alarm.incident.status).toBe('INVESTIGATING');
  expect(await both(0, 0)).toMatchObject({ health: 'PASSING', alarm: { incident: { status: 'RESOLVED' } } });
  const history = async (key: string) =>
    (await resultsOf(world, key)).map(({ outcome, value, measured, late }) => [
      outcome,
      value,
      measured,
      late,
    ]);
  expect(await history('checkout')).toEqual(await history('reported'));
});

test('checks keep their time, can be paused, and have no data for the time that Belfry was down', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const target = await world.receiver();
  const check = { everySeconds: 60, http: { url: target.url(), timeoutSeconds: 60 } };
  const { named, read } = await addMonitor(world, { check });
  const change = (check: object | null) => world.mutate('monitorUpdate', { ...named, check });

  await Promise.all([roundAfter(world, 0), roundAfter(world, 0), roundAfter(world, 0)]);
  await change(check);
  await roundAfter(world, 10);
  expect(target.requests).toHaveLength(1);

  // A result that changes nothing does not wait for the project's lock.
  await services.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Project" FOR NO KEY UPDATE`;
    await roundAfter(world, 50);
  });
  expect(await resultsOf(world)).toMatchObject(
    Array(2).fill({ outcome: 'PASSING', responseMs: expect.any(Number) }),
  );

  services.clock.advance(3_600_000);
  expect(await world.metric('checks_late_seconds')).toBeGreaterThan(3000);
  await roundAfter(world, 0);
  expect((await outcomesOf(world)).slice(2)).toEqual(['NO_DATA', 'PASSING']);

  // What was under way when the check was paused counts for nothing.
  const release = target.hold();
  target.replyNext(500);
  const underWay = roundAfter(world, 60);
  await target.waitFor(4);
  await change({ paused: true });
  release();
  await underWay;
  await roundAfter(world, 600);
  expect(await read('health check { paused nextAt }')).toEqual({
    health: 'PASSING',
    check: { paused: true, nextAt: null },
  });
  expect(target.requests).toHaveLength(4);

  // Nor does a worker that stops blame the target.
  target.hold();
  await change({ paused: false });
  await startDueChecks(services);
  await target.waitFor(5);
  await checkerOf(services).stop();
  expect((await outcomesOf(world)).slice(4)).toEqual(['NO_DATA']);

  await change(null);
  expect(await read('check { paused }')).toEqual({ check: null });
});

test('two workers make each check once, and targets that hang delay no other check and no message', async () => {
  const world = await testWorld();
  await world.addWorker();
  const [hook, slow, quick] = [
    await world.webhook(),
    await world.receiver(),
    await world.receiver(() => 503),
  ];
  slow.hold();
  const check = (url: string) => ({ check: { everySeconds: 3600, http: { url, timeoutSeconds: 60 } } });
  // More than both workers have job slots.
  for (let index = 0; index < 14; index++)
    await addMonitor(world, check(slow.url(`/${index}`)), `slow-${index}`);
  await slow.waitFor(14);

  await addMonitor(world, check(quick.url()));
  await hook.waitFor(1);
  expect(hook.requests[0].body).toContain('HTTP 503');
  expect([slow.requests.length, quick.requests.length]).toEqual([14, 1]);
  expect(await world.services.db.monitorCheck.count()).toBe(1);

  await world.mutate('projectDelete', { project, confirmation: project });
  expect(await world.services.db.probe.count()).toBe(0);
});
