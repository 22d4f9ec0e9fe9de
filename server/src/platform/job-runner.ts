import { EventEmitter, once } from 'node:events';
import {
  type CronItem,
  Logger,
  parseCronItems,
  run,
  type Runner,
  type TaskList,
  type WorkerEvents,
} from 'graphile-worker';
import type { Job } from './jobs.ts';
import { repeat } from './repeat.ts';
import type { Services } from './services.ts';
import { HOUR_MS } from './time.ts';
import { beat, HEARTBEAT_MS, liveWorkers } from './workers.ts';

const BACKFILL_MS = HOUR_MS;

/** Where a worker stands among those that are running, counted from the oldest. */
export interface WorkerPlace {
  rank: number;
  count: number;
}

export interface JobRunner {
  place: () => Promise<WorkerPlace>;
  stop(): Promise<void>;
}

/**
 * Runs graphile-worker. Left to itself, it keeps a killed worker's jobs locked for four hours,
 * so each worker also has a heartbeat, which frees the jobs of the dead.
 */
export async function startJobRunner(services: Services, jobs: Record<string, Job>): Promise<JobRunner> {
  const { pool, log } = services;
  const stopping = new AbortController();
  const taskList: TaskList = Object.fromEntries(
    Object.entries(jobs).map(([name, job]) => [
      name,
      async (payload: unknown) => void (await job.run(services, payload as never, stopping.signal)),
    ]),
  );
  // A run that was missed while no worker was up is made up for, once.
  const timers = Object.entries(jobs).flatMap(([name, { cron }]): CronItem[] =>
    cron
      ? [{ task: name, match: cron, options: { jobKey: `cron:${name}`, backfillPeriod: BACKFILL_MS } }]
      : [],
  );
  const logger = new Logger(() => (level, message) => {
    if (['error', 'warning'].includes(level)) log.warn({ cause: message }, 'job_runner');
  });
  let current: { runner: Runner; id: string; gaveUp: Promise<unknown> } | undefined;

  async function start(): Promise<void> {
    let id = '';
    const events = new EventEmitter() as WorkerEvents;
    events.on('pool:create', ({ workerPool }) => (id = workerPool.id));
    // It gives up when it cannot record a job's end. Its shutdown then waits for long jobs, and may never finish.
    const gaveUp = once(events, 'pool:fatalError');
    const shutsDown = once(events, 'pool:gracefulShutdown');
    const parsedCronItems = parseCronItems(timers);
    const runner = await run({
      pgPool: pool,
      taskList,
      parsedCronItems,
      events,
      logger,
      concurrency: 6,
      // For jobs with a time to run at. New ones are announced.
      pollInterval: 1000,
      noHandleSignals: true,
      // Without batches, a database that is away when a job ends would end the process.
      preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
    });
    current = { runner, id, gaveUp };
    // The next heartbeat starts another. The jobs that this one has locked are freed as those of a frozen worker are.
    void Promise.race([shutsDown, runner.promise.catch(() => undefined)]).then(() => {
      current = undefined;
      runner.stop().catch(() => undefined);
    });
  }

  await start();
  const heartbeat = repeat('heartbeat', log, HEARTBEAT_MS, async () => {
    if (!current) await start();
    if (current) await beat(services, current.id);
  });
  return {
    async place(): Promise<WorkerPlace> {
      const ids = (await liveWorkers(services)).map(({ id }) => id);
      const rank = ids.indexOf(current?.id ?? '');
      return rank < 0 ? { rank: ids.length, count: ids.length + 1 } : { rank, count: ids.length };
    },
    async stop(): Promise<void> {
      stopping.abort();
      await heartbeat.stop();
      const id = current?.id;
      await Promise.race([current?.runner.stop(), current?.gaveUp]);
      await pool.query('DELETE FROM "Worker" WHERE id = $1', [id]).catch(() => undefined);
    },
  };
}
