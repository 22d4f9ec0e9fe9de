import type pg from 'pg';
import type { Transport } from '../../channels/channel.ts';

type RateLimit = NonNullable<Transport['rateLimit']>;

/** A batch is this much of a second's allowance, so that sends are spread out. */
const BATCH_SECONDS = 0.1;

export function batchSize({ perSecond }: RateLimit): number {
  return Math.ceil(perSecond * BATCH_SECONDS);
}

/** Reserves `count` sends, across all workers. Returns the milliseconds until they may start; with 0, it only asks. */
export async function reserve(
  pool: pg.Pool,
  { account, perSecond }: RateLimit,
  count: number,
): Promise<number> {
  const { rows } = await pool.query<{ waitMs: number }>(
    `INSERT INTO "RateLimit" AS used (account, "freeAt") VALUES ($1, now() + make_interval(secs => $2))
     ON CONFLICT (account) DO UPDATE SET "freeAt" = greatest(used."freeAt", now()) + make_interval(secs => $2)
     RETURNING ((extract(epoch FROM "freeAt" - now()) - $2) * 1000)::float8 AS "waitMs"`,
    [account, count / perSecond],
  );
  return rows[0]?.waitMs ?? 0;
}
