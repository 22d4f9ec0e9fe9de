import { expect, test } from 'vitest';
import { addresses } from '../support/world.ts';
import { mailWorld } from './mail-world.ts';

test.each([
  '450 4.1.8 <status@example.com>: Sender address rejected: Domain not found',
  '454 4.7.1 <reader@example.com>: Relay access denied',
])('"%s" to every recipient is the account\'s fault', async (reply) => {
  const world = await mailWorld();
  await world.subscribe(...addresses(2));
  world.smtp.script.recipient = () => reply;
  await world.open();
  await expect.poll(world.troubles).toHaveLength(1);
  expect(await world.codes()).toContain('MAIL_PAUSED');
});

test("a reply that sounds like the account's, given to one recipient, neither pauses nor alarms", async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(3), 'full@example.com');
  await world.settled((await world.open()).event);
  world.smtp.script.recipient = (to) =>
    to.startsWith('full') ? '550 5.2.1 This user has reached the daily limit' : undefined;

  const { event } = await world.open();
  await world.tried(event, 4);
  expect([await world.count(event, 'SENT'), world.pauses(), await world.troubles()]).toEqual([3, 0, []]);
});

test('the admins hear of a relay that has been out of reach for five minutes', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(2));
  await world.smtp.stop();
  await world.open();
  await expect.poll(world.codes).toContain('MAIL_PAUSED');
  expect(await world.troubles()).toEqual([]);

  await world.services.pool.query(`UPDATE "Lane" SET "pausedAt" = "pausedAt" - interval '6 min'`);
  await expect.poll(async () => (await world.skipWaits(), world.troubles())).toHaveLength(1);
});

test('the admins hear of a relay that defers everybody for longer than greylisting lasts', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(2));
  world.smtp.script.data = () => '451 Guthaben aufgebraucht';
  await world.tried((await world.open()).event, 4);
  expect(await world.troubles()).toEqual([]);

  await expect
    .poll(async () => (await world.skipWaits(), world.troubles()))
    .toMatchObject([{ cause: '451 Guthaben aufgebraucht' }]);
});

test('the second provider takes a list of one that the first refuses in unknown words', async () => {
  const world = await mailWorld();
  const second = await world.secondProvider();
  await world.subscribe(...addresses(1));
  world.smtp.script.data = () => '554 Guthaben aufgebraucht';
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1 });
  expect(world.readers(second)).toEqual(addresses(1));
});

test('when both providers are down and one mail waits, every probe asks both', async () => {
  const world = await mailWorld();
  const second = await world.secondProvider();
  await world.subscribe(...addresses(1));
  for (const server of [world.smtp, second]) server.script.sender = () => '550 5.1.8 Unknown sender';
  const { event } = await world.open();
  await world.tried(event, 4);
  const [{ attempts }] = await world.deliveries(event);
  expect(attempts.slice(0, 4).filter(({ detail }) => detail.startsWith('Second'))).toHaveLength(2);
});

test('a lane that paused over the end of its list is probed with somebody whom it has reached', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(20), ...addresses(8, 'picky'));
  world.smtp.script.data = ({ to }) => (to.startsWith('picky') ? '554 Not to that domain' : undefined);
  const first = await world.open();
  await expect.poll(() => world.count(first.event, 'SENT')).toBe(20);
  await world.services.pool.query(
    `UPDATE "Lane" SET "pausedAt" = now() - interval '2 min', "pauseCause" = 'Refused', "nextProbeAt" = now() + interval '25 s'`,
  );

  const { event } = await world.open();
  await expect.poll(() => world.count(event, 'SENT')).toBe(20);
});

test('a few recipients who are always throttled do not slow the others to a crawl', async () => {
  const world = await mailWorld();
  await world.subscribe(
    ...addresses(60).map((address, index) => (index % 20 === 10 ? `x${address}` : address)),
  );
  world.smtp.script.data = ({ to }) => (to.startsWith('x') ? '451 Rate limited for this domain' : undefined);

  const { event } = await world.open();
  await expect.poll(() => world.count(event, 'SENT')).toBe(57);
  expect((await world.lane()).learntPace.perSecond ?? Infinity).toBeGreaterThan(4);
  expect(world.pauses()).toBe(0);
});

test('stray refusals that come at any speed do not slow a slow lane further', async () => {
  const world = await mailWorld();
  await world.subscribe(...addresses(30));
  let tries = 0;
  world.smtp.script.sender = () => (++tries % 8 === 0 ? '451 4.3.0 Local error' : undefined);
  await world.settled((await world.open()).event);
  await world.services.pool.query(`UPDATE "RateLimit" SET "perSecond" = 8, sent = 0, lesson = lesson + 1`);

  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 30 });
  expect((await world.lane()).learntPace.perSecond).toBeGreaterThanOrEqual(8);
});

test('the admins hear of a webhook that has answered 500 for minutes', async () => {
  const world = await mailWorld();
  await world.webhook(() => 500);
  await world.tried((await world.open()).event);
  expect(await world.troubles()).toEqual([]);
  await expect
    .poll(async () => (await world.skipWaits(), world.troubles()))
    .toMatchObject([{ title: 'Hook' }]);
});

test.each(['550 5.1.1 Unknown user', '550 Konto gesperrt'])(
  'a relay that says "%s" to everybody for a moment fails and suppresses nobody',
  async (reply) => {
    const world = await mailWorld();
    await world.subscribe(...addresses(30));
    await world.settled((await world.open()).event);
    let asked = 0;
    world.smtp.script.recipient = () => (++asked <= 3 ? reply : undefined);

    expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 30, failed: 0 });
    expect(await world.suppressed()).toBe(0);
  },
);
