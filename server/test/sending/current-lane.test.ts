import { afterEach, expect, test, vi } from 'vitest';
import { CurrentLane } from '../../src/sending/lanes/current.ts';
import { LaneOpener } from '../../src/sending/lanes/open.ts';
import { testWorld } from '../support/world.ts';

afterEach(() => void vi.restoreAllMocks());

test('settings that were read ahead are not used once they are old, or after the lane has changed', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe('reader@example.com');
  const { db } = world.services;
  const { id } = await db.lane.findFirstOrThrow({ where: { channel: 'email' } });
  const opener = new LaneOpener(world.services, async () => ({ rank: 0, count: 1 }));
  const readings = vi.spyOn(opener, 'open');
  const current = new CurrentLane(opener, id);
  const now = vi.spyOn(performance, 'now');
  const pause = (isPaused: boolean) =>
    db.lane.update({ where: { id }, data: { pausedAt: isPaused ? new Date() : null } });
  async function isPausedAt(ms: number) {
    now.mockReturnValue(ms);
    const { lane } = await current.get(true);
    await readings.mock.results.at(-1)!.value;
    return lane.paused;
  }

  await isPausedAt(0);
  await pause(true);
  expect(await isPausedAt(900)).toBe(false);
  expect(await isPausedAt(1001)).toBe(true);
  expect(readings).toHaveBeenCalledTimes(2);

  await isPausedAt(1800);
  await pause(false);
  expect(await isPausedAt(3000)).toBe(false);

  await isPausedAt(3900);
  await pause(true);
  current.forget();
  expect(await isPausedAt(3901)).toBe(true);

  readings.mockImplementationOnce(async () => {
    const lane = await opener.open(id);
    await pause(false);
    current.forget();
    return lane;
  });
  expect(await isPausedAt(5000)).toBe(false);
});
