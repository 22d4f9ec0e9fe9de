import { expect, test } from 'vitest';
import { listenerOf } from '../../../src/monitoring/monitors/listening.ts';
import { project, testWorld } from '../../support/world.ts';
import { outcomesOf, resultsOf, roundAfter } from './support.ts';

/** A job that should ping every hour, and may be ten minutes late. */
async function hourlyJob() {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const startProcess = (role: 'api' | 'public') => listenerOf({ ...services }).beat(role);
  await startProcess('public');
  const check = { heartbeat: { periodSeconds: 3600, graceSeconds: 600 } };
  const named = { project, monitor: 'checkout' };
  const input = { project, key: 'checkout', name: 'Backup', check };
  const path = new URL((await world.mutate('monitorCreate', input, 'heartbeatUrl')).heartbeatUrl).pathname;
  let seen = 0;
  return {
    world,
    named,
    path,
    startProcess,
    ping: async (suffix = '', request = {}) =>
      (await world.app.inject({ url: path + suffix, ...request })).statusCode,
    /** Lets minutes pass in which a process of this role listens, or none. Gives the results since the last call. */
    async pass(minutes: number, role: 'api' | 'public' | null = 'public') {
      services.clock.advance(minutes * 60_000);
      if (role)
        await services.db.pingListener.update({ where: { role }, data: { seenAt: services.clock.now() } });
      await roundAfter(world, 0);
      const news = (await outcomesOf(world)).slice(seen);
      seen += news.length;
      return news;
    },
  };
}

test('a heartbeat fails after its period and grace, and passes with the next ping', async () => {
  const { world, named, path, ping, pass } = await hourlyJob();
  expect(await pass(65)).toEqual([]);
  expect(await ping()).toBe(200);
  expect(await pass(65)).toEqual(['PASSING']);
  expect(await pass(6)).toEqual(['FAILING']);
  expect(await pass(55)).toEqual([]);
  expect(await pass(6)).toEqual(['FAILING']);
  expect(await world.services.db.incident.findMany()).toMatchObject([
    { title: 'Backup is failing', resolvedAt: null },
  ]);

  await ping('/0', { method: 'POST', body: '{not json', headers: { 'content-type': 'application/json' } });
  expect(await world.services.db.incident.count({ where: { resolvedAt: null } })).toBe(0);
  await ping('/fail');
  await ping('/2');
  expect((await resultsOf(world)).at(-1)!.message).toBe('The job ended with status 2.');
  await ping('', { method: 'HEAD' });
  expect([await ping('/start'), await ping('x')]).toEqual([404, 404]);
  expect(await pass(0)).toEqual(['PASSING', 'FAILING', 'FAILING', 'PASSING']);

  await world.mutate('monitorUpdate', { ...named, check: { paused: true } });
  expect(await ping('/fail')).toBe(200);
  expect(await pass(500)).toEqual([]);
  const resumed = await world.mutate('monitorUpdate', { ...named, check: { paused: false } }, 'heartbeatUrl');
  expect(resumed.heartbeatUrl).toBeNull();
  expect(await pass(65)).toEqual([]);

  const { heartbeatUrl } = await world.mutate('monitorHeartbeatRotate', named, 'heartbeatUrl');
  expect(heartbeatUrl).not.toContain(path);
  expect([await ping(), await ping('', { url: new URL(heartbeatUrl).pathname })]).toEqual([404, 200]);
});

test('no heartbeat is missed for the time that Belfry could take no ping', async () => {
  const { world, ping, pass, startProcess } = await hourlyJob();
  // The public process is down. The worker and the API's process are not.
  await startProcess('api');
  expect(await pass(71, 'api')).toEqual(['NO_DATA']);
  expect(await pass(71, 'api')).toEqual(['NO_DATA']);
  await pass(30, 'api');
  await startProcess('public');
  expect(await pass(65)).toEqual(['NO_DATA']);
  expect(await pass(6)).toEqual(['FAILING']);

  // A restart may have lost a ping. One at another time of the next hour cannot have lost the next.
  await ping();
  await pass(30);
  await startProcess('public');
  expect(await pass(41)).toEqual(['NO_DATA']);
  await startProcess('public');
  expect(await pass(30)).toEqual(['FAILING']);

  // The database fails for one ping, and for nothing else.
  const listener = listenerOf(world.services);
  await listener.beat('public');
  await ping();
  const rename = (from: string, to: string) =>
    world.services.pool.query(`ALTER TABLE "${from}" RENAME TO "${to}"`);
  await rename('Probe', 'Away');
  expect(await ping()).toBe(500);
  await rename('Away', 'Probe');
  await listener.beat('public');
  expect(await pass(71)).toEqual(['PASSING', 'NO_DATA']);
});
