import type { DailyMeasure } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';

export interface DailyTotal {
  /** Such as `2026-01-31`. */
  day: string;
  measure: DailyMeasure;
  channel: string;
  count: number;
}

/** The totals from a day on, and how many subscribers are reachable now. One statement, so that the two agree. */
export async function dailyTotals(
  db: Database,
  projectId: string,
  firstDay: string,
): Promise<{ totals: DailyTotal[]; subscribers: number }> {
  const [found] = await db.$queryRaw<[{ totals: DailyTotal[]; subscribers: number }]>`
    SELECT (
      SELECT coalesce(json_agg(total), '[]') FROM (
        SELECT day, measure, channel, sum(count) AS count FROM "DailyCount"
        WHERE "projectId" = ${projectId}::uuid AND day >= ${firstDay}::date GROUP BY 1, 2, 3 HAVING sum(count) <> 0
      ) total
    ) AS totals, (
      SELECT coalesce(sum(count), 0)::int FROM "SubscriberCount"
      WHERE "projectId" = ${projectId}::uuid AND state = 'ACTIVE' AND suppression = ''
    ) AS subscribers`;
  return found;
}

/** Sums the writers' rows into one, so that a day stays a handful of rows however busy it was. */
export async function foldDailyCounts({ db }: Services): Promise<void> {
  await db.$executeRaw`
    WITH folded AS (
      DELETE FROM "DailyCount"
      WHERE ctid IN (SELECT ctid FROM "DailyCount" WHERE writer <> 0 FOR UPDATE SKIP LOCKED) RETURNING *
    )
    INSERT INTO "DailyCount" AS total ("projectId", day, measure, channel, writer, count)
    SELECT "projectId", day, measure, channel, 0, sum(count) FROM folded GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ON CONFLICT ("projectId", day, measure, channel, writer) DO UPDATE SET count = total.count + excluded.count`;
}
