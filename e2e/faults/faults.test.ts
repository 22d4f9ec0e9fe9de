import fc from 'fast-check';
import { Belfry, expect, test } from '../support/belfry.ts';
import { freePort } from '../support/process.ts';
import type { Fault } from './fault.ts';
import { faults } from './faults.ts';
import { figuresOf } from './figures.ts';
import { type Run, runFaults, type Script } from './run.ts';

const firstSeed = Number(process.env.FAULTS_SEED ?? 1);
const SEEDS = 10;
/** Much of a fault is waiting, so two installations share the machine. */
const AT_ONCE = 2;
/** A crowd is more than a killed worker may repeat, and takes several pages to plan. A few are quick. */
const WEBHOOKS = { crowd: 400, few: 40 };

function shuffled(all: Fault[], seed: number) {
  return fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed, numRuns: 1 })[0];
}

function expectPromisesKept(runs: Run[]) {
  console.log(figuresOf(runs));
  expect(runs.flatMap(({ breaches }) => breaches).slice(0, 30)).toEqual([]);
}

/** The long form's faults, dealt out like cards. */
function longScripts(): Script[] {
  const all = faults.flatMap((fault) => Array<Fault>(fault.times).fill(fault));
  return Array.from({ length: SEEDS }, (_, hand) => {
    const seed = firstSeed + hand;
    const own = all.filter((_fault, index) => index % SEEDS === hand);
    return { seed, faults: shuffled(own, seed), webhooks: hand === 0 ? WEBHOOKS.crowd : WEBHOOKS.few };
  });
}

async function runAlone(script: Script): Promise<Run> {
  const belfry = new Belfry(await freePort());
  try {
    const run = await runFaults(belfry, script);
    console.log(`Seed ${script.seed} has ended, with ${run.breaches.length} broken promises.`);
    return { ...run, breaches: run.breaches.map((breach) => `Seed ${script.seed}: ${breach}`) };
  } finally {
    await belfry.remove();
  }
}

if (process.env.FAULTS_FULL) {
  test('a thousand faults break no promise, and sending resumes within 30 seconds', async () => {
    test.setTimeout(0);
    const scripts = longScripts();
    const runs: Run[] = [];
    const takeTurns = async () => {
      for (let script; (script = scripts.shift());) runs.push(await runAlone(script));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
    expectPromisesKept(runs);
    expect(Math.max(...runs.map((run) => run.longestStallMs))).toBeLessThan(30_000);
  });
} else {
  test('under every fault, nothing is lost or out of order, and SIGTERM repeats nothing', async ({
    belfry,
  }) => {
    test.setTimeout(1_200_000);
    const script = { faults: shuffled(faults, firstSeed), seed: firstSeed, webhooks: WEBHOOKS.crowd };
    expectPromisesKept([await runFaults(belfry, script)]);
  });
}
