import { expect, test } from 'vitest';
import { claim } from '../../src/ledger/claim.ts';
import { applySending } from '../../src/ledger/control.ts';
import { record } from '../../src/ledger/record.ts';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { addresses, gate, project, testWorld, type TestWorld } from '../support/world.ts';

/** A fan-out to ten subscribers that is held at its first mail. */
async function runningFanOut() {
  const world = await testWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe(...addresses(10));
  const { open, opened } = gate();
  world.smtp.script.data = () => opened;
  const opening = await world.open();
  await expect.poll(() => world.smtp.mails.length).toBe(1);

  async function stopWith(mutation: string) {
    await world.mutate(mutation, { event: opening.event });
    open();
    await expect
      .poll(async () => (await world.deliveries(opening.event)).filter(({ cause }) => cause).length)
      .toBe(9);
  }
  return { world, stopWith, ...opening };
}

test('a paused fan-out waits, and goes on where it was', async () => {
  const { world, event, stopWith } = await runningFanOut();
  await stopWith('eventPause');
  expect(await world.progress(event)).toMatchObject({ sent: 1, pending: 9 });
  expect((await world.deliveries(event)).filter(({ dueAt }) => dueAt)).toEqual([]);

  await world.mutate('eventResume', { event });
  await world.settled(event);
  expect(world.smtp.mails.map(({ to }) => to).sort()).toEqual(addresses(10));
});

test('a pause does not hold the resolution back', async () => {
  const { world, incident, event, stopWith } = await runningFanOut();
  await stopWith('eventPause');

  expect(await world.settled((await world.resolve(incident)).event)).toMatchObject({ sent: 10 });
  expect(await world.progress(event)).toMatchObject({ sent: 1, skipped: 9 });
});

test('a cancelled fan-out is over, and only those whom it reached hear the end', async () => {
  const { world, incident, event, stopWith } = await runningFanOut();
  await stopWith('eventCancel');
  expect(await world.settled(event)).toMatchObject({ sent: 1, skipped: 9 });
  expect((await world.attempt('eventResume', { event })).userErrors).toMatchObject([{ code: 'NOT_ALLOWED' }]);

  expect(await world.settled((await world.resolve(incident)).event)).toMatchObject({ total: 1, sent: 1 });
});

async function planAll({ services }: TestWorld, threadId: string) {
  for (const plan of [planTeam, planCrowd, planCrowd, planCrowd]) await plan(services, { threadId });
}

/** One subscriber's opening, which no worker has seen yet. */
async function unsentOpening() {
  const world = await testWorld({ worker: false });
  await world.subscribe(...addresses(1));
  return { world, ...(await world.open()) };
}

/** Does what a worker would with the opening, and stops before the message that replaces it. */
async function skipAsReplaced({ services }: TestWorld) {
  const { db, pool } = services;
  const { laneId } = await db.delivery.findFirstOrThrow();
  const [opening] = await claim(services, { laneId, urgent: false }, 1);
  expect(opening.stale).toBe(true);
  await record(pool, [{ ...opening, state: 'SKIPPED', cause: 'SUPERSEDED' }]);
}

test.each(['eventPause', 'eventCancel'])('after %s, an update replaces nothing', async (mutation) => {
  const { world, incident, event } = await unsentOpening();
  const update = await world.update(incident);
  await planAll(world, incident);
  await world.mutate(mutation, { event: update.event });

  await world.addWorker();
  expect(await world.settled(event)).toMatchObject({ sent: 1 });
  expect(await world.progress(update.event)).toMatchObject({ total: 1, sent: 0 });
});

test('cancelling an update brings back the opening that it had replaced', async () => {
  const { world, incident, event } = await unsentOpening();
  const update = await world.update(incident);
  await planAll(world, incident);
  await skipAsReplaced(world);
  await world.mutate('eventCancel', { event: update.event });

  await world.addWorker();
  await expect.poll(() => world.progress(event)).toMatchObject({ sent: 1, skipped: 0 });
  expect(await world.settled(update.event)).toMatchObject({ skipped: 1 });
  expect((await world.smtp.mails[0].parse()).text).not.toContain('Still looking');
});

test.each(['before', 'after'])(
  'a resolution cancelled %s the opening is claimed does not let it tell of an outage that is over',
  async (when) => {
    const { world, incident, event } = await unsentOpening();
    const resolution = await world.resolve(incident);
    await planAll(world, incident);
    if (when === 'after') await skipAsReplaced(world);
    await world.mutate('eventCancel', { event: resolution.event });
    await applySending(world.services, { eventId: resolution.event });

    await world.addWorker();
    expect(await world.settled(event)).toMatchObject({ skipped: 1, sent: 0 });
  },
);

test('resuming an update sends it, though the opening before it stays paused', async () => {
  const { world, incident, event } = await unsentOpening();
  const hook = await world.webhook();
  const update = await world.update(incident);
  await planAll(world, incident);
  for (const paused of [event, update.event]) await world.mutate('eventPause', { event: paused });
  await world.addWorker();
  await expect.poll(async () => (await world.deliveries(event)).filter(({ cause }) => cause)).toHaveLength(2);
  expect(hook.requests).toEqual([]);

  await world.mutate('eventResume', { event: update.event });
  expect(await world.settled(update.event)).toMatchObject({ sent: 2 });
  expect(hook.types()).toEqual(['incident.opened', 'incident.updated']);
  expect(world.smtp.mails).toHaveLength(1);
});

test('a rehearsed update takes the place of no real message, sent at once or in a digest', async () => {
  const { world, incident, event } = await unsentOpening();
  const { db } = world.services;
  await world.subscribe('daily@example.com');
  const daily = { recipient: { address: 'daily@example.com' } };
  await db.subscriber.updateMany({ where: daily, data: { digestHour: 8, confirmedAt: new Date(0) } });
  await world.mutate('projectSetRehearsal', { project, rehearsal: true });
  const update = await world.update(incident, { severity: 'CRITICAL' });
  await planAll(world, incident);

  await world.addWorker();
  expect(await world.settled(update.event)).toMatchObject({ captured: 2 });
  expect(await world.progress(event)).toMatchObject({ total: 2, sent: 1, skipped: 0 });
});

test('cancelling an update gives back to a digest what it had taken out', async () => {
  const { world, incident, event } = await unsentOpening();
  const { services } = world;
  await services.db.subscriber.updateMany({ data: { digestHour: 8 } });
  const update = await world.update(incident, { severity: 'CRITICAL' });
  await planAll(world, incident);
  expect(await world.deliveries(event)).toMatchObject([{ state: 'SKIPPED' }]);

  await world.mutate('eventCancel', { event: update.event });
  await applySending(services, { eventId: update.event });
  const waiting = await world.gql(`{ event(id: "${event}") { deliveries { nodes { state finishedAt } } } }`);
  expect(waiting.event.deliveries.nodes).toEqual([{ state: 'DEFERRED', finishedAt: null }]);
});
