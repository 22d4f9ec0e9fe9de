import { describe, expect, test } from 'vitest';
import { limitConnections, limitRate, personalities } from '../support/relays.ts';
import { addresses } from '../support/world.ts';
import { mailWorld } from './mail-world.ts';

describe.each(Object.entries(personalities))('%s', (_name, relay) => {
  test('dead addresses before and after the living are suppressed, and never pause the lane', async () => {
    const world = await mailWorld();
    await world.subscribe(...addresses(60, 'dead'), ...addresses(10), ...addresses(60, 'deadtoo'));
    world.smtp.script.recipient = (to) =>
      to.startsWith('dead') ? relay.deadMailbox.replace('ADDRESS', to) : undefined;

    expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 10, failed: 120 });
    expect([await world.suppressed(), world.pauses()]).toEqual([120, 0]);
  });

  describe.each(relay.accountFaults)('at %s, "%s"', (step, reply) => {
    test('hands a list of 5 to the second provider, and tells the admins', async () => {
      const world = await mailWorld();
      const second = await world.secondProvider();
      await world.subscribe(...addresses(5));
      world.smtp.script[step] = () => reply;

      expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 5, failed: 0 });
      expect(world.readers(second)).toEqual(addresses(5));
      expect(await world.troubles()).toMatchObject([{ cause: reply, failsOver: true }]);
      expect(await world.lane()).toMatchObject({ failoverCause: reply, pauseCause: null });
      expect(await world.codes()).toContain('MAIL_FAILED_OVER');
    });

    test('pauses the only provider through a whole incident, and counts against nobody', async () => {
      const world = await mailWorld();
      await world.subscribe(...addresses(40));
      await world.settled((await world.open()).event);
      world.smtp.script[step] = () => reply;

      const { incident } = await world.open();
      await expect.poll(world.troubles).toMatchObject([{ cause: reply, failsOver: false }]);
      await world.update(incident);
      const { event } = await world.resolve(incident);
      await expect.poll(() => world.count(event, 'PENDING')).toBe(40);
      expect(await world.codes()).toContain('MAIL_PAUSED');

      world.smtp.script = {};
      await expect.poll(async () => (await world.skipWaits(), world.count(event, 'SENT'))).toBe(40);
      expect(await world.services.db.delivery.count({ where: { state: 'FAILED' } })).toBe(0);
      expect(await world.suppressed()).toBe(0);
    });
  });

  test('two workers learn its rate, and spend no step of any retry schedule', async () => {
    const world = await mailWorld();
    await world.addWorker();
    await world.subscribe(...addresses(150));
    const limit = limitRate(world.smtp, relay.tooFast, 50);

    expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 150 });
    // Beside the usual fifth, the first lesson costs a try or two on each of the 20 connections.
    expect(limit.tries).toBeLessThan(150 * 1.2 + 40);
    expect(await world.lane()).toMatchObject({ learntPace: { perSecond: expect.any(Number) } });
    expect(await world.services.db.delivery.count({ where: { tries: { gt: 1 } } })).toBeLessThan(5);
    expect(world.pauses()).toBe(0);
  });

  test('two workers learn how many connections it allows', async () => {
    const world = await mailWorld();
    await world.addWorker();
    await world.subscribe(...addresses(150));
    const limit = limitConnections(world.smtp, relay.tooManyConnections, 3);

    expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 150 });
    expect(limit.refusals).toBeLessThan(150 * 0.2 + 40);
    expect((await world.lane()).learntPace.connections).toBeOneOf([1, 2, 3]);
  });
});
