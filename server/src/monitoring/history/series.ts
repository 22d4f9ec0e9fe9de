import { Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../platform/time.ts';

const ranges = {
  DAY: { stepMs: 15 * MINUTE_MS, steps: 96 },
  WEEK: { stepMs: HOUR_MS, steps: 7 * 24 },
  NINETY_DAYS: { stepMs: DAY_MS, steps: 90 },
};

export type Range = keyof typeof ranges;

export interface Figures {
  /** Where the span begins. */
  at: Date;
  results: number;
  failures: number;
  /** Null if no result had a response time. */
  meanMs: number | null;
  slowestMs: number | null;
}

export interface Series {
  total: Figures;
  /** Oldest first, with none left out. */
  steps: Figures[];
}

/** One row of `MonitorCheck`, in the columns of `MonitorRollup`. */
export const resultFigures = Prisma.sql`
  1 AS results, (outcome IS NOT DISTINCT FROM 'FAILING')::int AS failures, ("responseMs" IS NOT NULL)::int AS timed,
  coalesce("responseMs", 0)::float8 AS "totalMs", "responseMs"::float8 AS "slowestMs"`;

/** Where each step of a range begins. They follow the clock in UTC, and the last is still under way. */
export function stepsOf(range: Range, now: Date): Date[] {
  const { stepMs, steps } = ranges[range];
  const first = Math.floor(now.getTime() / stepMs) - steps + 1;
  return Array.from({ length: steps }, (_, step) => new Date((first + step) * stepMs));
}

/** One statement reads both tables, so a result that is being rolled up counts once. */
export async function readSeries(
  db: Transaction,
  monitorId: string,
  range: Range,
  now: Date,
): Promise<Series> {
  const starts = stepsOf(range, now);
  const since = starts[0]!;
  const rows = await db.$queryRaw<(Omit<Figures, 'at'> & { step: number | null })[]>`
    SELECT step, coalesce(sum(results), 0)::int AS results, coalesce(sum(failures), 0)::int AS failures,
      sum("totalMs") / nullif(sum(timed), 0) AS "meanMs", max("slowestMs") AS "slowestMs"
    FROM (
      SELECT at, ${resultFigures} FROM "MonitorCheck" WHERE "monitorId" = ${monitorId}::uuid AND at >= ${since}
      UNION ALL
      SELECT at, results, failures, timed, "totalMs", "slowestMs"
      FROM "MonitorRollup" WHERE "monitorId" = ${monitorId}::uuid AND at >= ${since}) kept,
      LATERAL (SELECT floor(date_part('epoch', at - ${since}::timestamptz) / ${ranges[range].stepMs / 1000}::int)::int) AS placed (step)
    GROUP BY ROLLUP (step)`;
  const byStep = new Map(rows.map(({ step, ...figures }) => [step, figures]));
  const nothing = { results: 0, failures: 0, meanMs: null, slowestMs: null };
  return {
    total: { at: since, ...byStep.get(null)! },
    steps: starts.map((at, step) => ({ at, ...(byStep.get(step) ?? nothing) })),
  };
}
