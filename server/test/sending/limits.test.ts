import { expect, test } from 'vitest';
import * as limits from '../../src/sending/lanes/limits.ts';

type Limiter = (nowMs: number) => boolean;

function window(allowed: number, ms: number): Limiter {
  let [endsAt, used] = [0, 0];
  return (now) => (now >= endsAt && ([endsAt, used] = [now + ms, 0]), ++used <= allowed);
}

function bucket(perSecond: number, size: number): Limiter {
  let [tokens, at] = [size, 0];
  return (now) => {
    [tokens, at] = [Math.min(size, tokens + ((now - at) * perSecond) / 1000), now];
    return tokens >= 1 && tokens-- > 0;
  };
}

/** Sends in made-up time, a message a millisecond at most. */
function simulate(count: number, takes: Limiter, learnt = limits.nothingLearnt) {
  const taken: number[] = [];
  let [now, tries, refusedAt] = [0, 0, 0];
  while (taken.length < count) {
    tries++;
    const isTaken = takes(now);
    if (isTaken) taken.push(now);
    if (learnt.refusingForMs !== null) {
      learnt = { ...learnt, refusingForMs: now - refusedAt };
      if (isTaken) learnt = limits.afterRefusing(learnt);
    } else if (isTaken) learnt = { ...learnt, sent: learnt.sent + 1 };
    else
      [learnt, refusedAt] = [limits.afterTooFast(learnt, taken.filter((at) => at > now - 1000).length), now];
    now +=
      learnt.refusingForMs === null
        ? Math.max(1000 / limits.limitsOf(learnt).perSecond, 1)
        : limits.trialGapMs(learnt);
  }
  return { seconds: now / 1000, tries, learnt };
}

test.each([
  ['14 in each second', 14, () => window(14, 1000)],
  ['100 in each second', 100, () => window(100, 1000)],
  ['14 a second from a bucket', 14, () => bucket(14, 14)],
  ['14 a second with no bursts', 14, () => bucket(14, 1)],
  ['100 a second from a small bucket', 100, () => bucket(100, 20)],
  ['30 in each minute', 0.5, () => window(30, 60_000)],
  ['600 in each minute', 10, () => window(600, 60_000)],
])('%s costs at most 1.3 times the ideal time, and 1.2 tries a message', (_name, perSecond, limiter) => {
  const { seconds, tries } = simulate(3000, limiter());
  expect(seconds / (3000 / perSecond)).toBeLessThan(1.3);
  expect(tries / 3000).toBeLessThan(1.2);
});

test('a lifted rate is gone in ten seconds', () => {
  const { learnt } = simulate(700, window(14, 1000));
  const lifted = simulate(1000, () => true, learnt);
  expect(limits.limitsOf(lifted.learnt).perSecond).toBe(Infinity);
  expect(lifted.seconds).toBeLessThan(12);
});

test('connections are halved until they fit, then tested one at a time', () => {
  let learnt = limits.nothingLearnt;
  const steps = [1, 2, 3].map(() => (learnt = limits.afterTooMany(learnt, 20)).connections);
  expect(steps).toEqual([10, 5, 3]);
  expect(limits.limitsOf({ ...learnt, sent: 60 }).connections).toBe(4);
  expect(limits.afterTooMany({ ...learnt, sent: 60 }, 20).connections).toBe(3);
  expect(limits.limitsOf({ ...learnt, sent: 2000 }).connections).toBe(Infinity);
});

test('the workers’ shares add up to the limit', () => {
  const shares = (total: number, count: number) =>
    Array.from({ length: count }, (_, rank) => limits.shareOf(total, { rank, count }));
  expect([shares(3, 2), shares(1, 3), shares(10, 4)]).toEqual([
    [2, 1],
    [1, 0, 0],
    [3, 3, 2, 2],
  ]);
});
