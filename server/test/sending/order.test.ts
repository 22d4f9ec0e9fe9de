import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claim, releaseClaims } from '../../src/ledger/claim.ts';
import { record } from '../../src/ledger/record.ts';
import { topics } from '../../src/ledger/topics.ts';
import { createPool } from '../../src/platform/database.ts';
import { beat, liveWorkers, newPresence } from '../../src/platform/workers.ts';
import { Leases } from '../../src/sending/leases.ts';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { Throughput } from '../../src/sending/throughput.ts';
import { addresses, gate, project, testWorld } from '../support/world.ts';

test('a newer event waits for a failing one, and makes its retry due at once', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  hook.replyNext(500);
  const { incident, event } = await world.open();
  await world.tried(event);
  await world.services.pool.query(
    `UPDATE "Delivery" SET "dueAt" = now() + interval '1 h' WHERE state = 'PENDING'`,
  );

  await world.settled((await world.resolve(incident)).event);
  expect(hook.types()).toEqual(['incident.opened', 'incident.resolved']);
});

test("a provider's own wait is obeyed, even when a newer event comes", async () => {
  const world = await testWorld();
  const [hook, other] = [await world.webhook(), await world.webhook()];
  hook.replyNext({ status: 429, headers: { 'retry-after': '600' } });
  const { incident, event } = await world.open();
  await world.tried(event, 2);

  const resolution = await world.resolve(incident);
  await other.waitFor(2);
  const waiting = (await world.deliveries(event)).find(({ state }) => state === 'PENDING');
  expect(Date.parse(waiting.dueAt) - Date.now()).toBeGreaterThan(500_000);
  expect(hook.requests).toHaveLength(1);

  await world.skipWaits();
  await world.settled(resolution.event);
  expect(hook.types()).toEqual(['incident.opened', 'incident.resolved']);
});

test('for a person, the newest message replaces those unsent; a webhook gets them all', async () => {
  const world = await testWorld({ worker: false });
  const hook = await world.webhook();
  await world.subscribe(...addresses(1));
  const { incident, event } = await world.open();
  await world.update(incident);
  const resolution = await world.resolve(incident);
  for (const plan of [planTeam, planCrowd, planCrowd, planCrowd])
    await plan(world.services, { threadId: incident });

  await world.addWorker();
  await world.settled(resolution.event);
  expect(hook.types()).toEqual(['incident.opened', 'incident.updated', 'incident.resolved']);
  expect(world.smtp.mails).toHaveLength(1);
  expect((await world.smtp.mails[0].parse()).text).toMatch(/It is fixed[^]*We are looking/);
  expect(await world.deliveries(event)).toContainEqual(
    expect.objectContaining({ state: 'SKIPPED', cause: 'A newer message took its place.' }),
  );
});

test('resending skips whatever is older than a message already sent', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(1));
  world.smtp.script.recipient = () => '550 Not today';
  const { incident, event } = await world.open();
  await world.settled(event);
  world.smtp.script = {};
  await world.settled((await world.resolve(incident)).event);

  await world.mutate('eventResendRemaining', { event });
  expect(await world.settled(event)).toMatchObject({ failed: 1, sent: 0 });
  expect(world.smtp.mails).toHaveLength(1);
});

test('whoever heard it start hears it end, whatever changed meanwhile', async () => {
  const world = await testWorld();
  const [unrouted, muted] = [await world.webhook(), await world.webhook()];
  const bySeverity = await world.webhook(undefined, { severities: ['CRITICAL'] });
  await world.subscribe({ email: 'critical@example.com', minSeverity: 'CRITICAL' });
  const { incident, event } = await world.open({ severity: 'CRITICAL' });
  await world.settled(event);

  await world.mutate('routeDelete', { route: unrouted.route });
  await world.mutate('destinationUpdate', { destination: muted.id, enabled: false });
  await world.subscribe('late@example.com');
  await world.settled(
    (await world.change('incidentUpdate', { incident, body: 'Over.', severity: 'MINOR', status: 'RESOLVED' }))
      .event,
  );

  for (const hook of [unrouted, muted, bySeverity])
    expect(hook.types()).toEqual(['incident.opened', 'incident.resolved']);
  expect(world.smtp.mails.map(({ to }) => to)).toEqual(['critical@example.com', 'critical@example.com']);
});

test('consent is checked at sending, not only at planning', async () => {
  const world = await testWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe(...addresses(3));
  const { open, opened } = gate();
  world.smtp.script.data = () => opened;
  const { event } = await world.open();
  await expect.poll(() => world.smtp.mails.length).toBe(1);

  const leaver = (await world.subscribers()).find(({ email }) => email === 'reader1@example.com');
  await world.mutate('subscriberUnsubscribe', { subscriber: leaver.id });
  open();
  expect(await world.settled(event)).toMatchObject({ sent: 2, skipped: 1 });
  expect(world.smtp.mailsTo('reader1@example.com')).toEqual([]);
});

test('changes of different components never replace each other', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe(...addresses(1));
  let last;
  for (const component of ['api', 'web']) {
    last = await world.mutate(
      'componentSetStatus',
      { project, component, status: 'MAJOR_OUTAGE' },
      'event { id }',
    );
  }
  await world.addWorker();
  await world.settled(last.event.id);
  expect(world.smtp.mails.map((mail) => mail.header('subject'))).toEqual([
    expect.stringContaining('API'),
    expect.stringContaining('WEB'),
  ]);
});

test('a delivery whose lease ran out is claimed again, and the late answer is ignored', async () => {
  const world = await testWorld({ worker: false });
  const { pool } = world.services;
  await world.webhook();
  const { incident, event } = await world.open();
  await planTeam(world.services, { threadId: incident });
  const queue = { laneId: (await world.services.db.delivery.findFirstOrThrow()).laneId, urgent: true };

  const [frozen] = await claim(world.services, queue, 10);
  expect(await claim(world.services, queue, 10)).toEqual([]);
  await pool.query(`UPDATE "Delivery" SET "leasedUntil" = now() - interval '1 s'`);
  const [awake] = await claim(world.services, queue, 10);

  await record(pool, [{ ...frozen, state: 'FAILED', cause: 'late' }]);
  await record(pool, [{ ...awake, state: 'SENT' }]);
  expect(await world.progress(event)).toMatchObject({ sent: 1, failed: 0, pending: 0 });
});

test("a killed worker's claims and jobs pass on before their lease ends, and a frozen one's do not", async () => {
  const world = await testWorld({ worker: false });
  const { db, pool, settings } = world.services;
  await world.subscribe('killed@example.com', 'frozen@example.com');
  const { incident } = await world.open();
  for (const plan of [planTeam, planCrowd]) await plan(world.services, { threadId: incident });
  const { laneId } = await db.delivery.findFirstOrThrow();

  const [killed, frozen] = [newPresence(), newPresence()].map((presence) => ({
    ...world.services,
    presence,
    pool: createPool(settings.databaseUrl!, world.services.log, { presence }),
  }));
  onTestFinished(() => frozen.pool.end());
  for (const [id, worker] of Object.entries({ killed, frozen })) {
    await beat(worker, id);
    await claim(worker, { laneId, urgent: false }, 1);
  }
  await frozen.pool.connect().then((client) => onTestFinished(() => client.release()));
  await pool.query(`
    UPDATE "Delivery" SET "leasedUntil" = now() + interval '1 h';
    UPDATE "Worker" SET "seenAt" = now() + interval '1 h';
    UPDATE graphile_worker._private_jobs SET locked_at = now(), locked_by = 'killed'`);
  await killed.pool.end();

  await world.addWorker();
  await expect.poll(() => world.smtp.mails.map(({ to }) => to)).toEqual(['killed@example.com']);
  const stillLocked = `SELECT FROM graphile_worker.jobs WHERE locked_by = 'killed'`;
  await expect.poll(async () => (await pool.query(stillLocked)).rowCount).toBe(0);
  expect((await liveWorkers(world.services)).map(({ id }) => id)).toEqual(['frozen', expect.any(String)]);
  expect(await db.delivery.count({ where: { state: 'PENDING' } })).toBe(1);
});

test('what may be on its way is neither taken from a worker that came back, nor replaced after a takeover', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const { db, pool, settings, log } = services;
  await world.subscribe(...addresses(1));
  const { incident } = await world.open();
  const plan = async () => {
    for (const step of [planTeam, planCrowd]) await step(services, { threadId: incident });
  };
  await plan();
  const queue = { laneId: (await db.delivery.findFirstOrThrow()).laneId, urgent: false };

  const presence = newPresence();
  const worker = { ...services, presence, pool: createPool(settings.databaseUrl!, log, { presence }) };
  onTestFinished(() => worker.pool.end());
  await beat(worker, 'before the outage');
  await claim(worker, queue, 1);
  await pool.query(`
    UPDATE "Delivery" SET "leasedUntil" = now() + interval '1 h';
    UPDATE "Worker" SET "lostAt" = now() - interval '3 s', "seenAt" = now() + interval '1 h'`);
  await beat(worker, 'after the outage');
  expect(await claim(services, queue, 1)).toEqual([]);

  await pool.query(`UPDATE "Delivery" SET "leasedUntil" = now() - interval '1 s'`);
  await releaseClaims(pool, await claim(services, queue, 1));
  await world.resolve(incident);
  await plan();
  expect(await claim(services, queue, 10)).toMatchObject([{ takenOver: true, stale: false }]);
});

test('an update during a fan-out is planned from where that stands, and goes first to those who have heard nothing', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const readers = addresses(700);
  await world.subscribe(...readers);
  const { incident } = await world.open();
  const plan = async (...steps) => {
    for (const step of steps) await step(services, { threadId: incident });
  };
  await plan(planTeam, planCrowd, planCrowd);
  const queue = { laneId: (await services.db.delivery.findFirstOrThrow()).laneId, urgent: false };
  async function take(count: number) {
    const claimed = await claim(services, queue, count);
    const verdict = ({ stale }) => (stale ? { state: 'SKIPPED', cause: 'SUPERSEDED' } : { state: 'SENT' });
    await record(
      services.pool,
      claimed.map((one) => ({ ...one, ...verdict(one) })),
    );
    return claimed;
  }
  await take(300);

  const { event } = await world.update(incident);
  await plan(planTeam, planCrowd);
  const replaced = await take(10);
  expect(replaced.map(({ stale }) => stale)).toEqual(Array(10).fill(true));
  expect(await take(10)).toMatchObject(replaced.map(({ address }) => ({ address, eventId: event })));

  await plan(planCrowd, planCrowd);
  expect(await world.progress(event)).toMatchObject({ total: readers.length, sent: 10 });
  expect(await services.db.event.count({ where: { plannedAt: null } })).toBe(0);
});

test('an update begins with those whom a worker has claimed ahead, and asks the workers to hand them back', async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  const { services, smtp } = world;
  const readers = addresses(300);
  await world.subscribe(...readers);
  const { incident, event: opening } = await world.open();
  for (const plan of [planTeam, planCrowd, planCrowd]) await plan(services, { threadId: incident });
  const { laneId, projectId } = await services.db.recipient.findFirstOrThrow();
  const queue = { laneId, urgent: false };
  const sent = await claim(services, queue, 210);
  await record(
    services.pool,
    sent.map((one) => ({ ...one, state: 'SENT' })),
  );
  const ahead = await claim(services, queue, 20);

  const { event } = await world.update(incident);
  const announce = vi.spyOn(services.live, 'announce');
  for (const plan of [planTeam, planCrowd]) await plan(services, { threadId: incident });
  expect(await world.progress(event)).toMatchObject({ total: 90 });
  expect(announce).toHaveBeenCalledWith(topics.crowdOvertaken(projectId));
  await releaseClaims(services.pool, ahead);

  await world.addWorker();
  expect(await world.settled(event)).toMatchObject({ sent: 300 });
  expect(await world.progress(opening)).toMatchObject({ sent: 210, skipped: 90 });
  expect(smtp.mails[0].to).toBe(ahead[0].address);
});

test('a worker hands back what it has claimed ahead when it is overtaken', async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  const { services, smtp } = world;
  await world.subscribe(...addresses(210));
  const { incident, event: opening } = await world.open();
  for (const plan of [planTeam, planCrowd, planCrowd]) await plan(services, { threadId: incident });

  // Its claims are as large as at full speed, and none of them grows old.
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(Throughput.prototype, 'perWindow', 'get').mockReturnValue(50);
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const startedOver = vi.spyOn(Throughput.prototype, 'reset');
  const { open, opened } = gate();
  smtp.script.data = () => opened;
  await world.addWorker();
  await expect.poll(() => smtp.mails.length).toBe(1);
  await expect.poll(() => services.db.delivery.count({ where: { claim: { not: null } } })).toBe(100);

  now.mockReturnValue(performance.now() + 1);
  const { event } = await world.update(incident);
  await expect.poll(async () => (await world.progress(event)).total).toBe(210);
  await expect.poll(() => startedOver).toHaveBeenCalled();
  open();
  expect(await world.settled(event)).toMatchObject({ sent: 210 });
  expect(await world.progress(opening)).toMatchObject({ sent: 1, skipped: 209 });
});

test('a delivery that is handed back while its lease is being renewed is free at once', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  await world.subscribe(...addresses(1));
  const { incident } = await world.open();
  for (const plan of [planTeam, planCrowd]) await plan(services, { threadId: incident });
  const { laneId } = await services.db.delivery.findFirstOrThrow();
  const queue = { laneId, urgent: false };
  const leases = new Leases(services, async () => true);
  const taken = await leases.take(world, queue, 1);

  await services.pool.query(`
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    CREATE TRIGGER dawdle AFTER UPDATE ON "Delivery" FOR EACH ROW EXECUTE FUNCTION dawdle()`);
  const { both } = await services.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(1)`;
    const renewed = leases.renew();
    await expect.poll(world.waitingForLocks).toBe(1);
    const statements = vi.spyOn(services.pool, 'query');
    const both = Promise.all([renewed, leases.release(taken)]);
    // Whatever it sends meanwhile meets the locked row.
    await Promise.all(statements.mock.results.map(({ value }) => value));
    return { both };
  });
  await both;
  expect(await leases.take(world, queue, 1)).toMatchObject([{ takenOver: false }]);
});

test('a lease is renewed for as long as the server keeps a mail waiting', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(1));
  const { open, opened } = gate();
  world.smtp.script.data = () => opened;
  await world.open();
  await expect.poll(() => world.smtp.mails.length).toBe(1);

  const leaseEnd = async () => Number((await world.services.db.delivery.findFirstOrThrow()).leasedUntil);
  await expect.poll(leaseEnd).toBeGreaterThan(await leaseEnd());
  open();
});

test('under random failures and two workers, first arrivals are in order and end with the resolution', async () => {
  const world = await testWorld();
  await world.addWorker();
  const failures = fc.sample(fc.nat(3), { seed: 20261231, numRuns: 5000 });
  const fails = () => failures.pop() === 0;
  const hook = await world.webhook(() => (fails() ? 503 : 200));
  world.smtp.script.recipient = () => (fails() ? '451 4.3.0 Try later' : undefined);
  await world.subscribe(...addresses(40));

  const { incident } = await world.open({ body: 'Step 0.' });
  for (let step = 1; step < 8; step++) await world.update(incident, { body: `Step ${step}.` });
  const { event } = await world.change('incidentUpdate', { incident, body: 'Step 8.', status: 'RESOLVED' });
  await expect.poll(async () => (await world.skipWaits(), (await world.progress(event)).done)).toBe(true);

  const stepOf = (text: string) => Number(/Step (\d)/.exec(text)![1]);
  expect(hook.accepted.map(({ json }) => stepOf(json.data.incident.update.body))).toEqual([
    0, 1, 2, 3, 4, 5, 6, 7, 8,
  ]);
  for (const address of addresses(40)) {
    const steps = await Promise.all(
      world.smtp.mailsTo(address).map(async (mail) => stepOf((await mail.parse()).text!)),
    );
    expect(steps).toEqual([...new Set(steps)].sort());
    expect(steps.at(-1)).toBe(8);
  }
});
