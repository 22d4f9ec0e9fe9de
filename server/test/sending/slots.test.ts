import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Slot, Slots } from '../../src/sending/lanes/slots.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function ask(slots: Slots, count: number, urgent = false) {
  const given: Slot[] = [];
  for (let index = 0; index < count; index++) void slots.acquire(urgent).then((slot) => given.push(slot));
  return given;
}

test('a connection runs at most five sends ahead of the ledger', async () => {
  const slots = new Slots({ concurrency: 2 });
  const given = ask(slots, 20);
  for (let index = 0; index < 20; index++) {
    await vi.advanceTimersByTimeAsync(0);
    given[index]?.answered();
  }
  expect(given).toHaveLength(10);
});

test('an urgent send takes the next free slot, or one more when the others are slow', async () => {
  const slots = new Slots({ concurrency: 2 });
  const crowd = ask(slots, 5);
  const urgent = ask(slots, 3, true);
  await vi.advanceTimersByTimeAsync(0);
  crowd[0].release();
  await vi.advanceTimersByTimeAsync(0);
  expect([crowd.length, urgent.length]).toEqual([2, 1]);

  await vi.advanceTimersByTimeAsync(5000);
  expect([crowd.length, urgent.length]).toEqual([2, 2]);
});

test('slow requests give up their slots, within the cap on sockets', async () => {
  const given = ask(new Slots({ concurrency: 2, maxOpen: 6 }), 10);
  await vi.advanceTimersByTimeAsync(5000);
  expect(given).toHaveLength(6);
});

test('a slot is taken without waiting only when nobody waits for it', async () => {
  const slots = new Slots({ concurrency: 1 });
  const first = slots.takeFree()!;
  expect(slots.takeFree()).toBeNull();
  const urgent = ask(slots, 1, true);
  first.release();
  expect(slots.takeFree()).toBeNull();

  await vi.advanceTimersByTimeAsync(0);
  urgent[0].release();
  expect(slots.takeFree()).not.toBeNull();
});

test('two lanes on one transport share the slots that come free together', async () => {
  const slots = new Slots({ concurrency: 10 });
  const underWay: Slot[] = [];
  const sent = [0, 0];
  async function send(lane: number) {
    for (;;) {
      underWay.push(slots.takeFree() ?? (await slots.acquire(false)));
      sent[lane]++;
    }
  }
  void Promise.all([send(0), send(1)]);
  for (let round = 0; round < 10; round++) {
    for (const slot of underWay.splice(0)) slot.release();
    await vi.advanceTimersByTimeAsync(0);
  }
  expect(sent).toEqual([60, 50]);
});
