import { setTimeout as sleep } from 'node:timers/promises';
import type { Stage } from './stage.ts';
import { read } from './words.ts';

const SOON = `now() + interval '100 ms'`;

/** Repeats a look until the function that it returns is called. */
function keepLooking(everyMs: number, look: () => Promise<void>) {
  let isOver = false;
  const looking = (async () => {
    while (!isOver) await Promise.all([look(), sleep(everyMs)]);
  })();
  return () => {
    isOver = true;
    return looking;
  };
}

/** Reads the status page as a visitor, all through the run. */
export function watchPage({ page }: Stage) {
  const seen = { reads: 0, failures: [] as string[] };
  const stop = keepLooking(200, async () => {
    seen.reads++;
    try {
      const response = await fetch(page.url);
      const text = await response.text();
      if (!response.ok || !text.includes('Website'))
        seen.failures.push(`${response.status} ${text.slice(0, 200)}`);
      if (read(text).isRestricted) seen.failures.push('It showed the restricted component.');
    } catch (error) {
      seen.failures.push(String((error as Error).cause ?? error));
    }
  });
  return { seen, stop };
}

/** Ends the waits for retries and probes early, as a test moves a clock. It never shortens a lease. */
export function hurryRetries({ pool }: Stage) {
  const hurry = (table: string, column: string, condition: string) =>
    pool.query(`UPDATE ${table} SET ${column} = ${SOON} WHERE id = ANY (ARRAY(
      SELECT id FROM ${table} WHERE ${condition} AND ${column} > ${SOON} FOR UPDATE SKIP LOCKED))`);
  return keepLooking(200, async () => {
    try {
      await hurry('"Delivery"', '"dueAt"', `state = 'PENDING'`);
      await hurry('"Lane"', '"nextProbeAt"', 'true');
      await hurry('graphile_worker._private_jobs', 'run_at', 'attempts > 0');
    } catch {
      // PostgreSQL is away, or its disk is full.
    }
  });
}

/** Measures the longest that a lane had messages waiting and finished none, or that an event stayed unplanned. */
export function watchStalls({ pool }: Stage) {
  const seen = { longestMs: 0 };
  let since = new Map<string, number>();
  const stalls = `
    SELECT concat("laneId", ' has finished ', sum(count) FILTER (WHERE state <> 'PENDING')) AS name
    FROM "DeliveryCount" GROUP BY "laneId" HAVING sum(count) FILTER (WHERE state = 'PENDING') > 0
    UNION ALL SELECT id || ' is unplanned' FROM "Event" WHERE "plannedAt" IS NULL`;
  const stop = keepLooking(500, async () => {
    const answer = await pool.query(stalls).catch(() => null);
    if (!answer) return;
    since = new Map(answer.rows.map(({ name }) => [name, since.get(name) ?? Date.now()]));
    seen.longestMs = Math.max(seen.longestMs, Date.now() - Math.min(...since.values()));
  });
  return { seen, stop };
}
