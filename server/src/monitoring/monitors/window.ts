import { z } from 'zod';
import { type Measure, type Monitor, Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { minutesLater } from '../../platform/time.ts';

export const MAX_WINDOW_MINUTES = 30 * 24 * 60;

/** Every result reads its whole window, so this bounds what a result costs. */
export const MAX_WINDOW_VALUES = 100_000;

export const MAX_AMOUNT = 1e15;

export const amount = z
  .number()
  .refine((value) => Math.abs(value) <= MAX_AMOUNT, 'Use a number between -1e15 and 1e15.');

const aggregates: Record<Exclude<Measure, 'VALUE'>, Prisma.Sql> = {
  COUNT: Prisma.sql`count(*)`,
  // In decimals, so that the mean of 0.1, 0.2 and 0.3 is not above 0.2.
  MEAN: Prisma.sql`round(avg(value::numeric), 20)`,
  P75: Prisma.sql`percentile_disc(0.75) WITHIN GROUP (ORDER BY value)`,
};

/** The window holds what came after this moment, up to and including `now`. */
export function windowStart({ windowMinutes }: Monitor, now: Date): Date {
  return minutesLater(now, -(windowMinutes ?? 0));
}

/** The mean and the percentile of an empty window are null. Its count is 0. */
export async function measureWindow(
  db: Transaction,
  monitor: Monitor,
  measure: keyof typeof aggregates,
  now: Date,
): Promise<{ size: number; measured: number | null }> {
  const [window] = await db.$queryRaw<[{ size: number; measured: number | null }]>`
    SELECT count(*)::int AS size, (${aggregates[measure]})::float8 AS measured FROM "MonitorCheck"
    WHERE "monitorId" = ${monitor.id}::uuid AND at > ${windowStart(monitor, now)} AND value IS NOT NULL`;
  return window;
}
