import type { Transaction } from './database.ts';
import type { Services } from './services.ts';

/** Work for graphile-worker. A job may run twice, even at once, so each must be repeatable. */
export interface Job {
  name: string;
  /** Its payload is what `enqueue` was given. A long job should end early when the worker is `stopping`. */
  run(services: Services, payload: never, stopping: AbortSignal): Promise<unknown>;
  /** Also runs it on this cron schedule, in UTC, without a payload. */
  cron?: string;
}

/** Lower runs first, so that no queue of other work delays a page. */
const priorities: Record<string, number> = { planTeam: -2, planCrowd: -1 };

/** Adds a job inside the caller's transaction. One with the `key` of a job still waiting replaces it. */
export async function enqueue(
  tx: Transaction,
  name: string,
  payload: object = {},
  options: { runAt?: Date; key?: string } = {},
): Promise<void> {
  await tx.$executeRaw`
    SELECT graphile_worker.add_job(
      ${name}, ${JSON.stringify(payload)}::json, priority => ${priorities[name] ?? 0}::int,
      run_at => ${options.runAt ?? null}::timestamptz, job_key => ${options.key ?? null}::text)`;
}
