import { expect, test } from 'vitest';
import { limitRate, personalities } from '../support/relays.ts';
import { addresses, project } from '../support/world.ts';
import { mailWorld } from './mail-world.ts';

test.each([
  ['from its first day', false],
  ['after working well', true],
])('a relay that calls everyone unknown %s suppresses and fails nobody', async (_when, workedBefore) => {
  const world = await mailWorld();
  await world.subscribe(...addresses(150));
  if (workedBefore) await world.settled((await world.open()).event);
  world.smtp.script.recipient = () => '550 5.1.1 Unknown user';

  const { event } = await world.open();
  await expect.poll(world.codes).toContain('MAIL_PAUSED');
  const pauses = world.pauses();
  await expect.poll(async () => (await world.skipWaits(), world.pauses())).toBeGreaterThan(pauses + 10);
  expect(await world.progress(event)).toMatchObject({ failed: 0 });

  world.smtp.script = {};
  await world.skipWaits();
  expect(await world.settled(event)).toMatchObject({ failed: 0 });
  expect([await world.count(event, 'SENT'), await world.suppressed()]).toEqual([150, 0]);
});

test('nearly everyone can die at once, those who were sent to last as well, without pausing the lane', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(100, 'dead'), ...addresses(2), ...addresses(100, 'deadtoo'));
  await world.settled((await world.open()).event);
  world.smtp.script.recipient = (to) => (to.startsWith('dead') ? '550 5.1.1 Unknown user' : undefined);

  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 2, failed: 200 });
  expect([await world.suppressed(), world.pauses()]).toEqual([200, 0]);
});

test.each([
  ['recipient', '550 5.1.1 Unknown user', 'is suppressed', { failed: 1 }, 1],
  ['data', '554 Out of credit', 'gets the mail', { sent: 1 }, 0],
] as const)(
  'the only recipient is refused at %s with "%s", and %s once the lane has sent to another',
  async (step, reply, _then, counts, suppressed) => {
    const world = await mailWorld();
    await world.subscribe('only@example.com');
    world.smtp.script[step] = () => reply;
    const { event } = await world.open();
    expect(await world.settled(event)).toMatchObject({ failed: 1 });
    expect([await world.suppressed(), world.pauses()]).toEqual([0, 0]);

    world.smtp.script =
      step === 'recipient' ? { recipient: (to) => (/only/.test(to) ? reply : undefined) } : {};
    await world.mutate('memberInvite', { project, email: 'new@example.com', role: 'VIEWER' });
    await world.tried(event, 3);
    expect(await world.settled(event)).toMatchObject(counts);
    expect(await world.suppressed()).toBe(suppressed);
  },
);

test('the admins hear of a refusal in unknown words that leaves a list of one untold', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(1));
  world.smtp.script.data = () => '554 Guthaben aufgebraucht';
  await world.settled((await world.open()).event);
  expect(await world.troubles()).toMatchObject([{ cause: '554 Guthaben aufgebraucht' }]);
});

test('"No such user here" suppresses when it repeats while others go through, and a policy never does', async () => {
  const world = await mailWorld();
  await world.subscribe('alive@example.com', 'nobody@example.com', 'blocked@example.com');
  world.smtp.script.recipient = (to) =>
    ({ nobody: '550 No such user here', blocked: '550 Blocked by policy' })[to.split('@')[0]];

  const suppressed = [];
  for (let round = 0; round < 4; round++) {
    await world.settled((await world.open()).event);
    suppressed.push(
      (await world.subscribers()).filter(({ state }) => state !== 'ACTIVE').map(({ email }) => email),
    );
  }
  expect(suppressed).toEqual([[], ...Array(3).fill(['nobody@example.com'])]);
});

test('a recipient who is refused after DATA fails alone, however often, and is never suppressed', async () => {
  const world = await mailWorld();
  await world.subscribe('picky@example.com', ...addresses(3));
  world.smtp.script.data = ({ to }) => (to.startsWith('picky') ? '552 5.2.2 Mailbox full' : undefined);

  for (let round = 0; round < 4; round++)
    expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 3, failed: 1 });
  expect([await world.suppressed(), world.pauses()]).toEqual([0, 0]);
});

test('refusals after DATA that are followed by a success do not pause the lane', async () => {
  const world = await mailWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe('picky1@example.com', ...addresses(1), 'picky2@example.com');
  world.smtp.script.data = ({ to }) =>
    to.startsWith('picky') ? '554 Not this one' : new Promise((accept) => setTimeout(accept, 100));
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1, failed: 2 });
  expect(world.pauses()).toBe(0);
});

test('a quota in unknown words that runs out in a list of 5 fails nobody', async () => {
  const world = await mailWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe(...addresses(5));
  world.smtp.script.data = () => (world.smtp.mails.length > 3 ? '554 Guthaben aufgebraucht' : undefined);
  const { event } = await world.open();
  await expect.poll(world.codes).toContain('MAIL_PAUSED');
  expect(await world.progress(event)).toMatchObject({ sent: 3, pending: 2 });
});

test('an incident whose words the relay refuses holds up no other, and fails nobody', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(200));
  world.smtp.script.data = (mail) =>
    mail.header('subject').includes('Casino') ? '554 Looks fishy' : undefined;
  const refused = await world.open({ title: 'Casino is down' });
  await expect.poll(world.codes).toContain('MAIL_PAUSED');

  const { event } = await world.open();
  await expect.poll(() => world.count(event, 'SENT')).toBe(200);
  expect(await world.progress(refused.event)).toMatchObject({ sent: 0, failed: 0 });
});

test.each([
  ['recipient', '450 4.2.0 Recipient address rejected: Greylisted'],
  ['recipient', '451 4.7.1 Come back later'],
  ['data', '451 Come back later'],
] as const)('greylisting at %s, "%s", lets everyone start their wait at once', async (step, reply) => {
  const world = await mailWorld();
  await world.subscribe(...addresses(200));
  const seen = new Set();
  world.smtp.script[step] = (what) => (seen.add(what.to ?? what), reply);

  const { event } = await world.open();
  await expect.poll(() => seen.size).toBe(200);
  world.smtp.script = {};
  await expect.poll(async () => (await world.skipWaits(), world.count(event, 'SENT'))).toBe(200);
  expect(world.pauses()).toBe(0);
});

test('dead addresses are suppressed under a rate limit that counts the controls too', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(40), ...addresses(40, 'dead'));
  limitRate(world.smtp, ['sender', '450 4.7.1 Error: too much mail'], 40);
  world.smtp.script.recipient = (to) => (to.startsWith('dead') ? '550 5.1.1 Unknown user' : undefined);

  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 40, failed: 40 });
  expect([await world.suppressed(), world.pauses()]).toEqual([40, 0]);
});

test('the admins hear of a message that a destination refuses for good', async () => {
  const world = await mailWorld();
  const hook = await world.receiver(() => 400);
  const input = { project, name: 'Chat', slack: { url: hook.url('/chat') } };
  const { destination } = await world.mutate('destinationCreate', input, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  await world.open();
  await expect.poll(world.troubles).toMatchObject([{ title: 'Chat' }]);
});

test('a rate that is lifted is forgotten', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(40));
  const limit = limitRate(world.smtp, personalities.SES.tooFast, 20);
  await world.settled((await world.open()).event);
  expect((await world.lane()).learntPace.perSecond).toBeLessThan(25);

  limit.lifted = true;
  await world.services.pool.query('UPDATE "RateLimit" SET sent = 1180');
  await world.settled((await world.open()).event);
  expect((await world.lane()).learntPace.perSecond).toBeNull();
});

test('replaced messages use none of the turns at which a refusing relay is asked again', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(200));
  world.smtp.script.sender = () => '451 4.7.0 Slow down';
  const { incident } = await world.open();
  await expect.poll(async () => (await world.lane()).failure).toContain('Slow down');
  const { event } = await world.update(incident);
  await expect.poll(() => world.count(event, 'PENDING')).toBe(200);

  world.smtp.script = {};
  expect(await world.settled(event)).toMatchObject({ sent: 200 });
});

test('a relay that goes on refusing for our speed is down', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(5));
  world.smtp.script.sender = () => '451 4.3.0 Local error';
  const { event } = await world.open();
  await expect.poll(async () => (await world.lane()).failure).toBe('451 4.3.0 Local error');

  await world.services.pool.query(`UPDATE "RateLimit" SET "refusingSince" = now() - interval '3 min'`);
  await expect.poll(world.codes).toContain('MAIL_PAUSED');
  world.smtp.script = {};
  await world.skipWaits();
  expect(await world.settled(event)).toMatchObject({ sent: 5 });
});

test('a relay that turns every connection away is down, and gets them all again when it is back', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(5));
  world.smtp.script.connect = () => '421 4.3.2 Shutting down';
  const { event } = await world.open();
  await expect.poll(world.codes).toContain('MAIL_PAUSED');

  world.smtp.script = {};
  await world.skipWaits();
  expect(await world.settled(event)).toMatchObject({ sent: 5 });
  expect((await world.lane()).learntPace).toEqual({ perSecond: null, connections: null });
});

test('a webhook that has refused every attempt is failing, until it takes one', async () => {
  const world = await mailWorld();
  const hook = await world.webhook(() => 500);
  const { event } = await world.open();
  await world.tried(event);
  expect(await world.lane('Webhook: Hook')).toMatchObject({ failure: expect.stringContaining('500') });
  expect(await world.codes()).toContain('DESTINATION_FAILING');

  hook.respondWith(() => 200);
  await world.skipWaits();
  await world.settled(event);
  expect(await world.lane('Webhook: Hook')).toMatchObject({ failure: null });
});
