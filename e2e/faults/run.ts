import { inspect } from 'node:util';
import fc from 'fast-check';
import type { Belfry } from '../support/belfry.ts';
import { audit, type Round } from './audit.ts';
import { prepareFullDisk } from './database-faults.ts';
import type { Fault } from './fault.ts';
import { startReceivers } from './receivers.ts';
import { Stage, until } from './stage.ts';
import { Story } from './story.ts';
import { hurryRetries, watchPage, watchStalls } from './watch.ts';

export interface Script {
  faults: Fault[];
  seed: number;
  /** How many webhook subscribers there are. */
  webhooks: number;
}

/** Tells one story from its opening to its last delivery. */
async function play(stage: Stage, number: number, fault?: Fault): Promise<Round> {
  const { receivers } = stage;
  const story = new Story(stage, number);
  const startedAt = Date.now();
  try {
    const strikesAt = receivers.arrivals.length + 1 + stage.choose(80);
    await story.open();
    await until('the opening is going out', () => receivers.arrivals.length >= strikesAt);
    await fault?.strike(stage, story);
    await stage.forgetLimits();
    await story.resolve();
    await stage.drained();
    await stage.workersAreWell();
  } catch (cause) {
    throw new Error(`Story ${number} did not end, when ${fault?.name ?? 'nothing goes wrong'}.`, { cause });
  }
  receivers.forgetBodies();
  return { story, fault, tookMs: Date.now() - startedAt };
}

async function playAll(stage: Stage, faults: Fault[], rounds: Round[]) {
  // The first story shows each lane that its provider works.
  rounds.push(await play(stage, 0));
  for (const fault of faults) {
    rounds.push(await play(stage, rounds.length, fault));
    // A lane needs a message to find out that its provider is back.
    for (let calm = 0; await stage.hasTroubledLane(); calm++) {
      if (calm === 20) throw new Error(`A lane did not recover after ${fault.name}.`);
      rounds.push(await play(stage, rounds.length));
    }
  }
}

/** Causes the faults one after another in an empty installation, and audits what came of them. */
export async function runFaults(belfry: Belfry, { faults, seed, webhooks }: Script) {
  const random = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 1000 });
  let choices = 0;
  const stage = new Stage(
    belfry,
    await startReceivers(),
    (among) => random[choices++ % random.length] % among,
  );
  const stops: (() => Promise<unknown>)[] = [];
  try {
    await stage.start();
    await stage.addProjects(webhooks);
    await prepareFullDisk(stage);
    await until('the page is there', async () =>
      (await (await fetch(stage.page.url)).text()).includes('Website'),
    );
    const [page, stalls] = [watchPage(stage), watchStalls(stage)];
    stops.push(page.stop, stalls.stop, hurryRetries(stage));

    // A story that does not end stops the run. Those before it are still audited.
    const played: Round[] = [];
    const stopped = await playAll(stage, faults, played).catch((error: unknown) => inspect(error));
    const { rounds, breaches } = await audit(stage, played);
    if (stopped) breaches.unshift(stopped);
    breaches.push(...page.seen.failures.map((failure) => `The page failed: ${failure}`));
    return { rounds, breaches, pageReads: page.seen.reads, longestStallMs: stalls.seen.longestMs };
  } finally {
    await Promise.all(stops.map((stop) => stop()));
    await Promise.all([stage.pool.end(), stage.receivers.stop()]);
  }
}

export type Run = Awaited<ReturnType<typeof runFaults>>;
