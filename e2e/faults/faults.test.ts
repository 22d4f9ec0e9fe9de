import { writeFileSync } from 'node:fs';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { Belfry, expect, test } from '../support/belfry.ts';
import { HeadStart } from '../support/head-start.ts';
import { freePort } from '../support/process.ts';
import { audit, type Run } from './audit.ts';
import type { Fault } from './fault.ts';
import { faults } from './faults.ts';
import { figuresOf } from './figures.ts';
import { runFaults } from './run.ts';

const firstSeed = Number(process.env.FAULTS_SEED ?? 1);
const seedCount = Number(process.env.FAULTS_SEEDS ?? 10);
/** Much of a fault is waiting, so several installations share the machine. */
const atOnce = Number(process.env.FAULTS_AT_ONCE ?? 3);
const SHOWN_BREACHES = 20;

function shuffled(all: Fault[], seed: number) {
  return fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed, numRuns: 1 })[0];
}

/** One seed of the long form, in an installation of its own. */
async function runSeed(seed: number, headStart: HeadStart): Promise<Run> {
  const belfry = new Belfry(await freePort(), headStart);
  const all = faults.flatMap((fault) => Array<Fault>(fault.times).fill(fault));
  try {
    const records = await runFaults(belfry, {
      seed,
      faults: shuffled(all, seed),
      isThorough: seed % 10 === 1,
    });
    if (records.stopped) belfry.showOutput();
    return audit(records, { judgesTimes: true });
  } finally {
    await belfry.remove();
  }
}

if (process.env.FAULTS_FULL) {
  test('the long form breaks no promise, and sending resumes in time', async () => {
    test.setTimeout(0);
    const seeds = Array.from({ length: seedCount }, (_, index) => firstSeed + index);
    const runs: Run[] = [];
    const failedSeeds: number[] = [];
    const headStart = new HeadStart();
    await headStart.prepare();
    const takeTurns = async () => {
      for (let seed; (seed = seeds.shift()) !== undefined;) {
        const breaches = await runSeed(seed, headStart).then(
          (run) => (runs.push(run), run.breaches),
          (error: unknown) => [`It could not be audited: ${inspect(error)}`],
        );
        if (breaches.length > 0) failedSeeds.push(seed);
        console.log(`Seed ${seed} has ended, with ${breaches.length} broken promises.`);
        for (const breach of breaches.slice(0, SHOWN_BREACHES)) console.log(`  ${breach}`);
        // For a run that is cut short.
        writeFileSync(test.info().outputPath('figures.md'), figuresOf(runs));
      }
    };
    await Promise.all(Array.from({ length: atOnce }, takeTurns));
    headStart.remove();
    console.log(figuresOf(runs));
    expect(failedSeeds).toEqual([]);
  });
} else {
  test('under every fault, nothing is lost or out of order, and SIGTERM repeats nothing', async ({
    belfry,
  }) => {
    test.setTimeout(1_200_000);
    const script = { faults: shuffled(faults, firstSeed), seed: firstSeed, isThorough: true };
    const run = audit(await runFaults(belfry, script));
    console.log(figuresOf([run]));
    expect(run.breaches.slice(0, SHOWN_BREACHES)).toEqual([]);
  });
}
