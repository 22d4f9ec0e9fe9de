import type { Transaction } from './database.ts';

/** Adds a graphile-worker job inside the caller's transaction. A job may run twice, so each must be repeatable. */
export async function enqueue(
  tx: Transaction,
  task: string,
  payload: object = {},
  options: { runAt?: Date; key?: string } = {},
): Promise<void> {
  await tx.$executeRaw`
    SELECT graphile_worker.add_job(
      ${task}, ${JSON.stringify(payload)}::json,
      run_at => ${options.runAt ?? null}::timestamptz, job_key => ${options.key ?? null}::text)`;
}
