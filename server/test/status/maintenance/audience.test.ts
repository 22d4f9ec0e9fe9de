import { expect, test } from 'vitest';
import { project, testWorld } from '../../support/world.ts';
import { works } from './works.ts';

test("a component's subscriber hears of work on it and on the whole project, and of the end of what they heard of", async () => {
  const world = await testWorld();
  const { schedule, step } = works(world);
  await world.subscribe({ email: 'api@example.com', components: ['api'] });
  async function isTold({ event }: { event: { id: string } }) {
    return (await world.settled(event.id)).sent === 1;
  }

  const onApi = await schedule({ components: ['api'] });
  const onWeb = await schedule({ components: ['web'] });
  expect([
    await isTold(onApi),
    await isTold(await schedule({ components: [] })),
    await isTold(onWeb),
  ]).toEqual([true, true, false]);

  expect(await isTold(await step('Update', onApi.id, { components: ['db'] }))).toBe(true);
  expect(await isTold(await step('Update', onApi.id, { body: 'Still on.', notices: [] }))).toBe(false);
  expect(await isTold(await step('Cancel', onApi.id))).toBe(true);
  expect(await isTold(await step('Cancel', onWeb.id))).toBe(false);

  const { attachments } = await world.smtp.mails.at(-1)!.parse();
  const entry = Buffer.from(attachments[0].content as ArrayBuffer).toString();
  for (const line of [`UID:${onApi.id}`, 'SEQUENCE:3', 'STATUS:CANCELLED', 'DTSTART:20360330T000000Z'])
    expect(entry).toContain(line);

  // Losing its only component does not make it the whole project's.
  const orphan = await schedule({ components: ['web'] });
  await world.mutate('componentDelete', { project, component: 'web' });
  expect(await isTold(await step('Start', orphan.id))).toBe(false);
});

test('a worker that comes up later runs the stored timer, and a Statuspage receiver follows the maintenance', async () => {
  const world = await testWorld({ worker: false });
  const { schedule, step } = works(world);
  const hook = await world.receiver();
  const input = { project, name: 'Hook', webhook: { url: hook.url('/hook'), format: 'statuspage' } };
  const { destination } = await world.mutate('destinationCreate', input, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  const { id, startsAt, endsAt } = await schedule();

  world.services.clock.set(startsAt);
  await world.services.pool.query('UPDATE graphile_worker._private_jobs SET run_at = now()');
  await world.addWorker();
  await expect.poll(() => hook.accepted.length).toBe(2);
  await world.settled((await step('Cancel', id)).event.id);

  const bodies = hook.accepted.map(({ json }) => json);
  expect(
    bodies.map(({ page, incident }) => [
      page.status_indicator,
      incident.status,
      incident.incident_updates[0].body,
    ]),
  ).toEqual([
    ['none', 'scheduled', 'We are moving to a newer version.'],
    ['maintenance', 'in_progress', 'The maintenance is in progress.'],
    ['none', 'completed', 'The maintenance is cancelled.'],
  ]);
  expect(bodies[1].incident).toMatchObject({
    id,
    impact: 'maintenance',
    scheduled_for: startsAt,
    scheduled_until: endsAt,
    components: [{ name: 'API', status: 'under_maintenance' }],
  });
});
