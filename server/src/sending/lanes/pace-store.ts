import type pg from 'pg';
import { type Learnt, nothingLearnt, trialGapMs } from './limits.ts';

/** An account's row in `RateLimit`. */
export interface StoredPace extends Learnt {
  /** Changes whenever something is learnt. */
  lesson: number;
  /** Until the account may be used. */
  waitMs: number;
}

export const unknownPace: StoredPace = { ...nothingLearnt, lesson: 0, waitMs: 0 };

/** What was learnt is forgotten after an hour without a refusal. */
const recent = (column: string): string => `CASE WHEN "learntAt" > now() - interval '1 h' THEN ${column} END`;
const milliseconds = (span: string): string => `(extract(epoch FROM ${span}) * 1000)::float8`;

const columns = `lesson, sent, ${recent('"perSecond"')} AS "perSecond", ${recent('connections')} AS connections,
  ${recent(milliseconds('now() - "refusingSince"'))} AS "refusingForMs", ${milliseconds('"freeAt" - now()')} AS "waitMs"`;

export async function readPace(pool: pg.Pool, account: string): Promise<StoredPace> {
  const { rows } = await pool.query<StoredPace>(`SELECT ${columns} FROM "RateLimit" WHERE account = $1`, [
    account,
  ]);
  return rows[0] ?? unknownPace;
}

/** Reserves the next `ms` of the account for `count` sends. The result's `waitMs` reaches to the end of that time. */
export async function reserve(
  pool: pg.Pool,
  account: string,
  count: number,
  ms: number,
): Promise<StoredPace> {
  const { rows } = await pool.query<StoredPace>(
    `INSERT INTO "RateLimit" AS used (account, "freeAt") VALUES ($1, now() + interval '1 ms' * $3)
     ON CONFLICT (account) DO UPDATE SET "freeAt" = greatest(used."freeAt", now()) + interval '1 ms' * $3,
       sent = used.sent + CASE WHEN used."refusingSince" IS NULL THEN $2 ELSE 0 END
     RETURNING ${columns}`,
    [account, count, ms],
  );
  return rows[0]!;
}

/** Gives one worker the right to ask a refusing provider again, if it is time. */
export async function takeTrial(pool: pg.Pool, account: string, pace: StoredPace): Promise<boolean> {
  const { rowCount } = await pool.query(
    `UPDATE "RateLimit" SET "freeAt" = now() + interval '1 ms' * $2 
     WHERE account = $1 AND "freeAt" <= now() AND "refusingSince" IS NOT NULL`,
    [account, trialGapMs(pace)],
  );
  return rowCount === 1;
}

/** Stores what follows from `before`, unless another answer has taught something since. Nothing is sent for `holdMs`. */
export async function storeLesson(
  pool: pg.Pool,
  account: string,
  before: StoredPace,
  { perSecond, connections, sent, refusingForMs }: Learnt,
  holdMs: number,
): Promise<void> {
  await pool.query(
    `INSERT INTO "RateLimit" AS used (account, lesson, "perSecond", connections, sent, "refusingSince", "learntAt", "freeAt")
     VALUES ($1, $2 + 1, $3, $4, $5, now() - interval '1 ms' * $6, now(), now() + interval '1 ms' * $7)
     ON CONFLICT (account) DO UPDATE SET (lesson, "perSecond", connections, sent, "refusingSince", "learntAt", "freeAt") = (
       excluded.lesson, excluded."perSecond", excluded.connections, excluded.sent, excluded."refusingSince",
       excluded."learntAt", excluded."freeAt")
     WHERE used.lesson = $2`,
    [account, before.lesson, perSecond, connections, sent, refusingForMs, holdMs],
  );
}
