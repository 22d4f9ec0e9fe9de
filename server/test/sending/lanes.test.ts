import { expect, test } from 'vitest';
import { claim } from '../../src/ledger/claim.ts';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { addresses, project, testWorld, type TestWorld } from '../support/world.ts';

const pauses = (world: TestWorld) => world.services.logged.filter(({ msg }) => msg === 'lane_paused').length;

/** Every third reader is spared, so that the first round has no long run of failures. */
const refuseMost = (reply: string) => (to: string) => (Number(/\d+/.exec(to)) % 3 === 0 ? undefined : reply);

test('a round of retries to full mailboxes does not pause the lane', async () => {
  const world = await testWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe(...addresses(90));
  world.smtp.script.recipient = refuseMost('452 4.2.2 Mailbox full');
  const { event } = await world.open();
  await world.tried(event, 90);

  await world.skipWaits();
  await world.tried(event, 150);
  expect(pauses(world)).toBe(0);
});

test('"Resend remaining" runs to its end when everyone is refused again', async () => {
  const world = await testWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe(...addresses(90));
  world.smtp.script.recipient = refuseMost('550 Not here');
  const { event } = await world.open();
  await world.settled(event);

  await world.mutate('eventResendRemaining', { event });
  await world.tried(event, 150);
  expect(pauses(world)).toBe(0);
});

test('a recipient whose failure looks like the provider being down stops pausing the lane', async () => {
  const world = await testWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe('cursed@example.com', ...addresses(5));
  world.smtp.script.recipient = (to) => (to.startsWith('cursed') ? 'hang up' : undefined);
  const { event } = await world.open();

  const waitsAlone = async () => {
    await world.services.pool.query(`UPDATE "Lane" SET "nextProbeAt" = now() WHERE "nextProbeAt" > now()`);
    return world.services.db.delivery.count({ where: { state: 'PENDING', tries: { gt: 0 } } });
  };
  await expect.poll(waitsAlone).toBe(1);
  await expect.poll(() => world.progress(event)).toMatchObject({ sent: 5, pending: 1 });
  expect((await world.warnings()).map(({ code }) => code)).not.toContain('MAIL_PAUSED');
});

test('a destination without retries is still tried after it was down', async () => {
  const world = await testWorld();
  const hook = await world.webhook(() => ({ status: 429, headers: { 'retry-after': '1' } }));
  await world.mutate('destinationUpdate', { destination: hook.id, retrySchedule: [] });
  expect(await world.settled((await world.open()).event)).toMatchObject({ failed: 1 });

  hook.respondWith(() => 200);
  await world.skipWaits();
  const { event } = await world.open();
  expect(await world.settled(event)).toMatchObject({ sent: 1 });
});

test('a delivery that cannot be prepared is retried by the schedule, and then fails', async () => {
  const world = await testWorld();
  const { db, pool } = world.services;
  await world.subscribe(...addresses(1));
  await db.subscriber.updateMany({ data: { credentials: 'damaged' } });
  const { event } = await world.open();
  await expect.poll(() => db.delivery.count({ where: { tries: 1, claim: null } })).toBe(1);

  await pool.query(`UPDATE "Delivery" SET tries = 28, "queuedAt" = now() - interval '25 h', "dueAt" = now()`);
  expect(await world.settled(event)).toMatchObject({ failed: 1 });
});

test("a page does not wait for its reader's turn in an earlier fan-out", async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  await world.subscribe(...addresses(3), 'on-call@example.com');
  const { incident } = await world.open();
  for (const plan of [planTeam, planCrowd]) await plan(services, { threadId: incident });

  const list = { project, name: 'On call', emailList: { addresses: ['on-call@example.com'] } };
  const { destination } = await world.mutate('destinationCreate', list, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  await world.update(incident, { severity: 'CRITICAL' });
  await planTeam(services, { threadId: incident });

  const { laneId } = await services.db.delivery.findFirstOrThrow({ where: { reason: 'SUBSCRIBER' } });
  expect(await claim(services, { laneId, urgent: true }, 10)).toMatchObject([
    { address: 'on-call@example.com', stale: true },
  ]);
});
