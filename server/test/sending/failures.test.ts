import { expect, test } from 'vitest';
import { LEASE_MS } from '../../src/ledger/claim-sql.ts';
import { addresses, project, testWorld, type TestWorld } from '../support/world.ts';

const recipients = (world: TestWorld) => world.smtp.mails.map(({ to }) => to).sort();
const codes = async (world: TestWorld) => (await world.warnings()).map(({ code }) => code);
const logged = (world: TestWorld, name: string) => world.services.logged.filter(({ msg }) => msg === name);

test('throttled recipients are retried, and only they', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(5));
  world.smtp.script.recipient = (to) => (/[012]@/.test(to) ? '454 4.7.0 Slow down' : undefined);

  const { event } = await world.open();
  await world.tried(event, 5);
  expect(await world.progress(event)).toMatchObject({ total: 5, sent: 2, pending: 3 });

  world.smtp.script = {};
  await world.skipWaits();
  expect(await world.settled(event)).toMatchObject({ sent: 5 });
  expect(recipients(world)).toEqual(addresses(5));
});

test('after the server hangs up and stays away, each subscriber gets one mail', async () => {
  const world = await testWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe(...addresses(10));
  const hangUp = () => (world.smtp.mails.length >= 4 ? 'hang up' : undefined);
  world.smtp.script = { connect: hangUp, sender: hangUp };

  const { event } = await world.open();
  await expect.poll(() => codes(world)).toContain('MAIL_PAUSED');
  world.smtp.script = {};
  await world.skipWaits();

  await world.settled(event);
  expect(recipients(world)).toEqual(addresses(10));
  expect(await codes(world)).not.toContain('MAIL_PAUSED');
});

test('what is claimed when the database refuses a write is not held for ever', async () => {
  const world = await testWorld();
  const smtp = { host: '127.0.0.1', port: world.smtp.port, tls: 'NONE' };
  const settings = { from: 'status@example.com', perSecond: 20, primary: { smtp } };
  await world.mutate('mailSetupUpdate', { project, choice: 'OWN', settings });
  await world.subscribe(...addresses(1));
  // Once, between the claim and the turn that the send rate gives.
  await world.services.pool.query(`
    CREATE SEQUENCE writes;
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      IF EXISTS (SELECT FROM "Delivery" WHERE claim IS NOT NULL) THEN
        IF nextval('writes') = 1 THEN RAISE disk_full; END IF;
      END IF;
      RETURN NULL;
    END $$;
    CREATE TRIGGER refuse AFTER INSERT OR UPDATE ON "RateLimit" FOR EACH ROW EXECUTE FUNCTION refuse()`);

  await world.open();
  await expect.poll(() => logged(world, 'drain_failed')).toHaveLength(1);
  await expect.poll(() => recipients(world), { timeout: 3 * LEASE_MS }).toEqual(addresses(1));
});

test('a mail whose answer was lost is repeated with the same Message-ID', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(1));
  world.smtp.script.data = () => (world.smtp.mails.length === 1 ? 'hang up' : undefined);

  const { event } = await world.open();
  await world.tried(event);
  await world.skipWaits();
  await world.settled(event);
  const [first, second] = world.smtp.mails;
  expect(second.header('message-id')).toBe(first.header('message-id'));
});

test('a dead mailbox is suppressed, and its address is in neither the ledger nor the log', async () => {
  const world = await testWorld();
  await world.subscribe('dead@example.com', 'alive@example.com');
  world.smtp.script.recipient = (to) =>
    to.startsWith('dead') ? '550 5.1.1 <DEAD@example.com> is unknown' : undefined;

  const { event } = await world.open();
  expect(await world.settled(event)).toMatchObject({ sent: 1, failed: 1 });
  const { cause, attempts } = (await world.deliveries(event)).find(({ state }) => state === 'FAILED');
  expect(cause).toContain('5.1.1');
  expect(JSON.stringify([cause, attempts, world.services.logged])).not.toMatch(/dead@/i);
  expect(logged(world, 'notify_delivery_abandoned')).toHaveLength(1);

  expect(await world.subscribers()).toContainEqual(
    expect.objectContaining({ email: 'dead@example.com', state: 'SUPPRESSED' }),
  );
  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 1, sent: 1 });
});

test.each([
  ['a wrong password', { login: () => '535 5.7.8 Bad credentials' }],
  ['a refused sender', { sender: () => '550 5.1.1 Sender unknown' }],
])('%s pauses the lane and suppresses nobody', async (_name, script) => {
  const world = await testWorld({ smtp: { login: { user: 'belfry', password: 'secret' } } });
  await world.subscribe(...addresses(40));
  world.smtp.script = script;

  const { event } = await world.open();
  await expect.poll(() => codes(world)).toContain('MAIL_PAUSED');
  expect(await world.progress(event)).toMatchObject({ pending: 40, failed: 0 });
  expect(new Set((await world.subscribers()).map(({ state }) => state))).toEqual(new Set(['ACTIVE']));

  world.smtp.script = {};
  await world.skipWaits();
  await world.settled(event);
  expect(recipients(world)).toEqual(addresses(40).sort());
});

test('"Resend remaining" heeds filters that changed after the failure', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(1));
  world.smtp.script.recipient = () => '550 Not today';
  const { event } = await world.open();
  await world.settled(event);
  const [{ id }] = await world.subscribers();
  await world.mutate('subscriberUpdate', { subscriber: id, minSeverity: 'CRITICAL' });

  world.smtp.script = {};
  await world.mutate('eventResendRemaining', { event });
  expect(await world.settled(event)).toMatchObject({ sent: 0, failed: 1 });
  expect(await world.deliveries(event)).toMatchObject([{ cause: '550 Not today' }]);
});

test('"Resend remaining" leaves a hard bounce failed, with its cause', async () => {
  const world = await testWorld();
  await world.subscribe('alive@example.com', 'dead@example.com');
  world.smtp.script.recipient = (to) => (to.startsWith('dead') ? '550 5.1.1 Unknown user' : undefined);
  const { event } = await world.open();
  await world.settled(event);

  await world.mutate('eventResendRemaining', { event });
  expect(await world.settled(event)).toMatchObject({ sent: 1, failed: 1, skipped: 0 });
  const { id, cause } = (await world.deliveries(event)).find(({ state }) => state === 'FAILED');
  expect(cause).toBe('550 5.1.1 Unknown user');
  expect((await world.attempt('deliveryResend', { delivery: id })).userErrors).toMatchObject([
    { message: expect.stringContaining('suppressed') },
  ]);
});

test('"Resend remaining" reaches only those who failed', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(5));
  world.smtp.script.recipient = (to) => (/[13]@/.test(to) ? '550 Not today' : undefined);
  const { event } = await world.open();
  expect(await world.settled(event)).toMatchObject({ sent: 3, failed: 2 });

  world.smtp.script = {};
  await world.mutate('eventResendRemaining', { event });
  expect(await world.settled(event)).toMatchObject({ total: 5, sent: 5, failed: 0 });
  expect(recipients(world)).toEqual(addresses(5));

  const [{ id }] = await world.deliveries(event);
  expect((await world.attempt('deliveryResend', { delivery: id })).userErrors).toMatchObject([
    { field: ['delivery'] },
  ]);
});

test('a webhook is retried with the same id and body, and given up after a day', async () => {
  const world = await testWorld();
  const hook = await world.webhook(() => 500);
  const { event } = await world.open();
  await world.tried(event);

  await world.mutate('projectUpdate', { project, name: 'Renamed' });
  await world.services.pool.query(
    `UPDATE "Delivery" SET tries = 28, "queuedAt" = now() - interval '25 h', "dueAt" = now()`,
  );
  expect(await world.settled(event)).toMatchObject({ failed: 1 });
  const [first, second] = hook.requests;
  expect([second.headers['webhook-id'], second.body]).toEqual([first.headers['webhook-id'], first.body]);
  expect(logged(world, 'notify_delivery_failed')).toHaveLength(2);
  expect(logged(world, 'notify_delivery_abandoned')).toHaveLength(1);

  hook.respondWith(() => 200);
  await world.mutate('deliveryResend', { delivery: (await world.deliveries(event))[0].id });
  expect(await world.settled(event)).toMatchObject({ sent: 1 });
});

test('deliveries that wait a day in a paused lane fail with its cause', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(30));
  await world.smtp.stop();
  const { event } = await world.open();
  await expect.poll(() => codes(world)).toContain('MAIL_PAUSED');

  await world.services.pool.query(`
    UPDATE "Lane" SET "pausedAt" = now() - interval '25 h' WHERE "pausedAt" IS NOT NULL;
    UPDATE "Delivery" SET "queuedAt" = now() - interval '25 h'`);
  await expect
    .poll(async () => (await world.skipWaits(), world.progress(event)))
    .toMatchObject({ failed: 30 });
  expect((await world.deliveries(event)).every(({ cause }) => cause)).toBe(true);
  expect(logged(world, 'notify_delivery_abandoned')).toHaveLength(30);
});

test('a webhook that answers 410 is flagged and skipped, until a test passes', async () => {
  const world = await testWorld();
  const hook = await world.webhook(() => 410);
  expect(await world.settled((await world.open()).event)).toMatchObject({ failed: 1 });
  expect(await world.settled((await world.open()).event)).toMatchObject({ skipped: 1 });
  expect(await codes(world)).toContain('DESTINATION_FAILING');

  hook.respondWith(() => 200);
  expect(await world.mutate('destinationTest', { destination: hook.id }, 'ok')).toEqual({ ok: true });
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1 });
});

test('a reply with NUL bytes is recorded', async () => {
  const world = await testWorld();
  await world.webhook(() => ({ status: 500, body: 'bad\0\ud800 gateway' }));
  const { event } = await world.open();
  await world.tried(event);
  expect((await world.deliveries(event))[0].cause).toContain('500');
});
