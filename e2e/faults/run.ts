import { inspect } from 'node:util';
import fc from 'fast-check';
import type { Belfry } from '../support/belfry.ts';
import { prepareFullDisk } from './database-faults.ts';
import type { Fault } from './fault.ts';
import { addProjects, type Project, rationPageChanges } from './projects.ts';
import { startReceivers } from './receivers.ts';
import { isMiscounted, ledgerOf, type Records, type Round } from './records.ts';
import { Stage, until } from './stage.ts';
import { Story } from './story.ts';
import { hurryRetries, readPage, watchPage, watchStalls } from './watch.ts';

/** A crowd is more than a killed worker may repeat, and takes several pages to plan. A few are quick. */
const WEBHOOKS = { crowd: 400, few: 10 };
const PAGE_FOLLOWS_EVERY = 10;

export interface Script {
  faults: Fault[];
  seed: number;
  /** The shop has a crowd, and its page follows the first story of each fault. */
  isThorough: boolean;
}

/** Tells one story from its opening to its last delivery. */
async function play(stage: Stage, story: Story, fault?: Fault): Promise<Round> {
  const { receivers } = stage;
  const startedAt = Date.now();
  try {
    fault?.prepare?.(stage);
    const before = fault?.prepare ? 0 : stage.choose(Math.ceil((await story.audience()) / 2));
    const strikesAt = receivers.arrivals.length + 1 + before;
    await story.open();
    await until('the opening is going out', () => receivers.arrivals.length >= strikesAt, 5);
    await fault?.strike(stage, story);
    await stage.forgetLimits();
    await story.resolve();
    await stage.drained();
    await stage.workersAreWell();
  } catch (cause) {
    throw new Error(`Story ${story.number} did not end, when ${fault?.name ?? 'nothing goes wrong'}.`, {
      cause,
    });
  }
  receivers.forgetBodies();
  return { story, fault, tookMs: Date.now() - startedAt, ledger: await ledgerOf(stage, story) };
}

async function playAll(stage: Stage, { faults, isThorough }: Script, rounds: Round[]) {
  const letPageFollow = await rationPageChanges(stage);
  const tell = async (projects?: Project[], fault?: Fault) =>
    rounds.push(await play(stage, new Story(stage, rounds.length, projects), fault));

  // The first stories show each lane that its provider works.
  await tell();
  await tell(['kiosk']);
  for (const [index, fault] of faults.entries()) {
    await letPageFollow(index % PAGE_FOLLOWS_EVERY === 0 || (isThorough && faults.indexOf(fault) === index));
    await tell(fault.projects, fault);
    // A lane needs a message to find out that its provider is back.
    for (let calm = 0; await stage.hasTroubledLane(); calm++) {
      if (calm === 20) throw new Error(`A lane did not recover after ${fault.name}.`);
      await tell(fault.projects);
    }
  }
}

/** Causes the faults one after another in an empty installation. */
export async function runFaults(belfry: Belfry, script: Script): Promise<Records> {
  const random = fc.sample(fc.noBias(fc.nat(9999)), { seed: script.seed, numRuns: 1000 });
  let choices = 0;
  const stage = new Stage(
    belfry,
    await startReceivers(),
    (among) => random[choices++ % random.length] % among,
  );
  const stops: (() => Promise<unknown>)[] = [];
  try {
    await stage.start();
    await addProjects(stage, script.isThorough ? WEBHOOKS.crowd : WEBHOOKS.few);
    await prepareFullDisk(stage);
    await until('the page is there', async () => (await readPage(stage)).isWhole);
    const [page, stalls] = [watchPage(stage), watchStalls(stage)];
    stops.push(page.stop, stalls.stop, hurryRetries(stage));

    // A story that does not end stops the run. Those before it are still audited.
    const rounds: Round[] = [];
    const stopped = await playAll(stage, script, rounds).then(() => undefined, inspect);
    return {
      rounds,
      stopped,
      arrivals: stage.receivers.arrivals,
      pageReads: page.reads,
      isMiscounted: await isMiscounted(stage),
      longestStallMs: stalls.seen.longestMs,
    };
  } finally {
    await Promise.all(stops.map((stop) => stop()));
    await Promise.all([stage.pool.end(), stage.receivers.stop()]);
  }
}
