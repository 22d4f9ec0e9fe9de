import { expect, test } from 'vitest';
import { planTeam } from '../../src/sending/plan.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';

const affecting = (...keys: string[]) => ({
  components: keys.map((component) => ({ component, status: 'MAJOR_OUTAGE' })),
});

const set = (world: TestWorld, component: string, switches: object) =>
  world.mutate('componentSetNotifications', { project, component, ...switches });

test('a channel is quiet only when every affected component has it off, and owed resolutions still pass', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await world.subscribe('reader@example.com');
  await set(world, 'api', { extraAddress: 'copy@example.com' });
  const reached = async ({ event }: { event: string }) => {
    await world.settled(event);
    return (await world.deliveries(event))
      .filter(({ state }) => state === 'SENT')
      .map(({ address }) => address ?? 'hook')
      .sort();
  };
  const everyone = ['copy@example.com', 'hook', 'reader@example.com'];

  const told = await world.open(affecting('api'));
  expect(await reached(told)).toEqual(everyone);

  await set(world, 'api', { mail: false });
  expect(await reached(await world.open(affecting('api')))).toEqual(['hook']);
  await set(world, 'api', { mail: true, webhook: false });
  expect(await reached(await world.open(affecting('api')))).toEqual([
    'copy@example.com',
    'reader@example.com',
  ]);

  await set(world, 'api', { enabled: false });
  expect(await reached(await world.open(affecting('api', 'web')))).toEqual(['hook', 'reader@example.com']);
  expect(await reached(await world.open())).toEqual(['hook', 'reader@example.com']);
  const untold = await world.open(affecting('api'));
  expect(await reached(untold)).toEqual([]);
  expect(await reached(await world.resolve(untold.incident))).toEqual([]);

  expect(await reached(await world.update(told.incident))).toEqual([]);
  expect(await reached(await world.resolve(told.incident))).toEqual(everyone);
  expect(hook.types().at(-1)).toBe('incident.resolved');
});

test('a component that is muted while it is down still tells of its recovery, and then keeps quiet', async () => {
  const world = await testWorld();
  await world.webhook();
  await world.subscribe('reader@example.com');
  const sentOn = async (status: string) => {
    const { event } = await world.mutate(
      'componentSetStatus',
      { project, component: 'api', status },
      'event { id }',
    );
    return (await world.settled(event.id)).sent;
  };

  expect(await sentOn('MAJOR_OUTAGE')).toBe(2);
  await set(world, 'api', { enabled: false });
  expect([await sentOn('OPERATIONAL'), await sentOn('PARTIAL_OUTAGE'), await sentOn('OPERATIONAL')]).toEqual([
    2, 0, 0,
  ]);
});

test("a type's switch stops even an owed resolution, and no update stands in for an opening that is off", async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await set(world, 'api', { extraAddress: 'copy@example.com' });
  const { db } = world.services;
  const { id: projectId } = await db.project.findFirstOrThrow();
  for (const [eventType, off] of [
    ['incident.opened', ['chat']],
    ['incident.resolved', ['chat', 'mail']],
  ] as const) {
    const row = { projectId, eventType, off: [...off] };
    await db.messageSwitches.upsert({
      where: { projectId_eventType: { projectId, eventType } },
      create: row,
      update: row,
    });
  }

  const { incident } = await world.open(affecting('api'));
  await world.settled((await world.update(incident)).event);
  expect(await world.settled((await world.resolve(incident)).event)).toMatchObject({ total: 0 });
  expect(hook.types()).toEqual(['incident.updated']);
});

test('an extra address gets one copy of public mail, and none once it is removed', async () => {
  const world = await testWorld({ worker: false });
  for (const component of ['api', 'web']) await set(world, component, { extraAddress: 'Copy@Example.com' });
  await set(world, 'db', { extraAddress: 'gone@example.com' });
  await world.subscribe('copy@example.com');
  const { event } = await world.open(affecting('api', 'web', 'db'));
  const internal = await world.open({ ...affecting('api'), internal: true });

  await planTeam(world.services, await world.services.db.event.findUniqueOrThrow({ where: { id: event } }));
  await set(world, 'db', { extraAddress: null });
  await world.addWorker();

  expect(await world.settled(event)).toMatchObject({ sent: 1, skipped: 1 });
  expect(await world.settled(internal.event)).toMatchObject({ total: 0 });
  expect(world.smtp.mails.map(({ to }) => to)).toEqual(['copy@example.com']);

  const query = `{ project(slug: "${project}") { components { notifications { extraAddress } } } }`;
  const { errors } = await world.as(await world.keyFor(project, 'VIEWER')).request(query);
  expect(errors[0].extensions.code).toBe('FORBIDDEN');
});
