import { keepSummarizing } from '../model/summaries.ts';
import { checkerOf } from '../monitoring/checks/checker.ts';
import { keepMirrors } from '../page/mirror/keeper.ts';
import { startJobRunner } from '../platform/job-runner.ts';
import { repeat } from '../platform/repeat.ts';
import type { Services } from '../platform/services.ts';
import { startDispatcher } from '../sending/dispatcher.ts';
import { resumePlanning } from '../sending/plan.ts';
import { jobs } from './jobs.ts';

/** The `worker` role: jobs plan events and run timers, and the dispatcher sends what they planned. */
export async function startWorker(services: Services): Promise<{ stop(): Promise<void> }> {
  const runner = await startJobRunner(services, jobs);
  const parts = [
    runner,
    checkerOf(services),
    repeat('planning_sweep', services.log, 10_000, () => resumePlanning(services)),
    startDispatcher(services, runner.place),
    keepSummarizing(services),
    keepMirrors(services, async () => (await runner.place()).rank === 0),
  ];
  return {
    async stop(): Promise<void> {
      await Promise.all(parts.map((part) => part.stop()));
    },
  };
}
