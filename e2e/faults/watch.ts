import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';

/**
 * Measures how long a claim stands unrenewed, which is how long a dead worker's deliveries wait for another, and how
 * long a lane with work goes without finishing any. It also shortens retry waits to 2 s, as a test moves a clock. It
 * never touches a lease.
 */
export function watchLedger(pool: pg.Pool) {
  const firstSeen = new Map<string, number>();
  const longest = { longestHoldMs: 0, longestStallMs: 0 };
  let isOver = false;

  /** Each row of the query names a state of affairs that must not last. */
  async function time(figure: keyof typeof longest, query: string) {
    for (const { name } of (await pool.query(query)).rows) {
      firstSeen.set(name, firstSeen.get(name) ?? Date.now());
      longest[figure] = Math.max(longest[figure], Date.now() - firstSeen.get(name)!);
    }
  }

  async function look() {
    await time(
      'longestHoldMs',
      `SELECT DISTINCT concat(claim, "leasedUntil") AS name FROM "Delivery" WHERE state = 'PENDING' AND claim IS NOT NULL`,
    );
    await time(
      'longestStallMs',
      `SELECT concat("laneId", ' has finished ', sum(count) FILTER (WHERE state <> 'PENDING')) AS name
       FROM "DeliveryCount" GROUP BY "laneId" HAVING sum(count) FILTER (WHERE state = 'PENDING') > 0
       UNION ALL SELECT id || ' is unplanned' FROM "Event" WHERE "plannedAt" IS NULL`,
    );
    await pool.query(`
      UPDATE "Delivery" SET "dueAt" = now() + interval '2 s' WHERE id IN (
        SELECT id FROM "Delivery" WHERE state = 'PENDING' AND "dueAt" > now() + interval '2 s' FOR UPDATE SKIP LOCKED)`);
  }
  const watching = (async () => {
    // A look fails while PostgreSQL is away.
    while (!isOver) await Promise.all([look().catch(() => undefined), sleep(250)]);
  })();

  return {
    async stop() {
      isOver = true;
      await watching;
      await look();
      return longest;
    },
  };
}
