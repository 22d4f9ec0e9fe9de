import { expect, test } from 'vitest';
import { resendStandIn } from '../channels/email/fixtures.ts';
import { addresses, project } from '../support/world.ts';
import { mailWorld, providerAt } from './mail-world.ts';

async function twoProviders(subscribers: number) {
  const world = await mailWorld();
  const second = await world.secondProvider();
  await world.subscribe(...addresses(subscribers));
  const counts = () => [world.readers().length, world.readers(second).length];
  const tell = async () => world.settled((await world.open()).event);
  return { world, first: world.smtp, second, counts, tell };
}

test('the second provider takes over while the first is down, and hands back by itself', async () => {
  const { world, first, counts, tell } = await twoProviders(1);
  await tell();
  await first.stop();
  const { event } = await world.open();
  await world.settled(event);
  expect((await world.deliveries(event))[0].attempts).toMatchObject([
    { outcome: 'retry', detail: expect.stringContaining('ECONNREFUSED') },
    { outcome: 'sent', detail: expect.stringMatching(/^Second provider/) },
  ]);
  await first.start();
  await tell();
  expect(counts()).toEqual([1, 2]);

  await world.skipWaits();
  await expect.poll(async () => (await tell(), world.codes())).not.toContain('MAIL_FAILED_OVER');
  const [, bySecond] = counts();
  await tell();
  expect(counts()[1]).toBe(bySecond);
});

test('a first provider that is wrongly set up is probed by one mail at a time', async () => {
  const { world, first, counts, tell } = await twoProviders(5);
  let asked = 0;
  first.script.connect = () => `554 5.7.1 Refusal ${++asked}`;
  await tell();
  const askedBefore = asked;
  await world.skipWaits();
  await expect.poll(async () => (await tell(), asked)).toBe(askedBefore + 1);
  expect(counts()[0]).toBe(0);
});

test('neither a dead recipient nor an unconfirmed mail makes the second provider take over', async () => {
  const { world, first, counts, tell } = await twoProviders(2);
  first.script = { recipient: (to) => (to.includes('1') ? '550 5.1.1 No such user' : undefined) };
  expect(await tell()).toMatchObject({ sent: 1, failed: 1 });
  first.script = { data: () => 'hang up' };
  await world.tried((await world.open()).event);
  expect([counts(), await world.lane()]).toMatchObject([[2, 0], { failoverCause: null }]);
});

test('a first provider that defers every mail counts as down', async () => {
  const { first, counts, tell } = await twoProviders(12);
  first.script.data = () => '451 4.3.0 Queue full';
  await tell();
  expect(counts()).toEqual([0, 12]);
});

test('when both fail, both answers are shown, and the first is used as soon as it is back', async () => {
  const { world, first, second, counts } = await twoProviders(3);
  await first.stop();
  second.script.sender = () => '550 5.1.8 Unknown sender';
  const { event } = await world.open();
  await expect.poll(world.lane).toMatchObject({
    failoverCause: expect.stringContaining('ECONNREFUSED'),
    pauseCause: expect.stringContaining('Unknown sender'),
  });

  await first.start();
  await world.skipWaits();
  await world.settled(event);
  expect([counts(), await world.lane()]).toMatchObject([[3, 0], { failoverCause: null, pauseCause: null }]);
});

test('SMTP can stand in for Resend', async () => {
  const [world, resend] = [await mailWorld(), await resendStandIn()];
  await world.useProviders({ resend: { ...resend.settings, apiKey: 're_revoked' } }, providerAt(world.smtp));
  await world.subscribe(...addresses(150));
  await world.settled((await world.open()).event);
  expect(world.readers()).toEqual(addresses(150).sort());
  expect(world.smtp.connections.mostAtOnce).toBeLessThanOrEqual(11);
});

test('"Send test" tries both providers', async () => {
  const { world, second } = await twoProviders(1);
  second.script.sender = () => '550 5.1.8 Unknown sender';
  expect(await world.mutate('mailTest', { project, to: 'me@example.com' }, 'ok detail')).toEqual({
    ok: false,
    detail: expect.stringMatching(/^First provider: 250.* Second provider: 550 5.1.8/),
  });
});
