import { setTimeout as sleep } from 'node:timers/promises';
import type { PageRead } from './records.ts';
import type { Stage } from './stage.ts';
import { read } from './words.ts';

const SOON = `now() + interval '100 ms'`;
const PAGE_PATIENCE_MS = 60_000;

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

export async function readPage({ page }: Stage): Promise<PageRead> {
  try {
    const response = await fetch(page.url, { signal: AbortSignal.timeout(PAGE_PATIENCE_MS) });
    const text = await response.text();
    return {
      answer: response.status,
      isWhole: text.includes('Website'),
      isRestricted: read(text).isRestricted,
    };
  } catch (error) {
    return { answer: String((error as Error).cause ?? error), isWhole: false, isRestricted: false };
  }
}

/** Reads the status page as a visitor, all through the run. */
export function watchPage(stage: Stage) {
  const reads: PageRead[] = [];
  const stop = keepLooking(200, async () => void reads.push(await readPage(stage)));
  return { reads, stop };
}

/** Ends the waits for retries and probes early, as a test moves a clock. It never shortens a lease. */
export function hurryRetries({ pool }: Stage) {
  const hurry = (table: string, column: string, condition: string) =>
    pool.query({
      name: `hurry ${column}`,
      text: `UPDATE ${table} SET ${column} = ${SOON} WHERE id = ANY (ARRAY(
        SELECT id FROM ${table} WHERE ${condition} AND ${column} > ${SOON} FOR UPDATE SKIP LOCKED))`,
    });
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
    const answer = await pool.query({ name: 'stalls', text: stalls }).catch(() => null);
    if (!answer) return;
    since = new Map(answer.rows.map(({ name }) => [name, since.get(name) ?? Date.now()]));
    seen.longestMs = Math.max(seen.longestMs, Date.now() - Math.min(...since.values()));
  });
  return { seen, stop };
}
