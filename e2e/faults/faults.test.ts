import fc from 'fast-check';
import { expect, test } from '../support/belfry.ts';
import { type Fault, faults } from './faults.ts';
import { runFaults } from './run.ts';

const seed = Number(process.env.FAULTS_SEED ?? 1);
const isFull = Boolean(process.env.FAULTS_FULL);

const everyFault = Object.keys(faults) as Fault[];
const kills = Array.from({ length: 20 }, (_, index): Fault =>
  index % 4 ? 'a worker is killed' : 'the API is killed',
);

function shuffled(script: Fault[]) {
  return fc.sample(fc.shuffledSubarray(script, { minLength: script.length }), { seed, numRuns: 1 })[0];
}

function expectPromisesKept({
  lost,
  outOfOrder,
  miscounted,
  ...figures
}: Awaited<ReturnType<typeof runFaults>>) {
  console.log(JSON.stringify({ seed, ...figures, lost: lost.length, outOfOrder: outOfOrder.length }));
  expect(lost.slice(0, 10)).toEqual([]);
  expect(outOfOrder.slice(0, 10)).toEqual([]);
  expect(miscounted).toEqual([]);
  expect(figures.tooMany).toEqual([]);
  expect(figures.longestStallMs).toBeLessThan(30_000);
  expect(figures.longestHoldMs).toBeLessThan(30_000);
  expect(figures.running).toBe(3);
}

test('under every fault, nothing is lost or out of order, and sending resumes by itself', async ({
  belfry,
}) => {
  test.setTimeout(isFull ? 1_200_000 : 300_000);
  const script = isFull ? [...everyFault, ...everyFault, ...kills] : everyFault;
  const result = await runFaults(belfry, shuffled(script), seed);
  expectPromisesKept(result);
  expect(result.longestHoldMs, 'The watcher saw claims').toBeGreaterThan(0);
});

test('SIGTERM repeats nothing', async ({ belfry }) => {
  test.setTimeout(300_000);
  const result = await runFaults(belfry, Array<Fault>(isFull ? 10 : 2).fill('a worker gets SIGTERM'), seed);
  expectPromisesKept(result);
  expect(result.repeats).toEqual({ email: 0, subscriberWebhook: 0, push: 0 });
});
