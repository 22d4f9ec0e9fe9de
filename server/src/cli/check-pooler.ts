import type pg from 'pg';
import { StartError } from '../platform/start-error.ts';

const ROUNDS = 3;

/**
 * Refuses a pooler in transaction mode, behind which locks, announcements and the session's time zone would fail
 * unnoticed. It shows in that one connection changes its backend, or two share one.
 */
export async function checkPooler(pool: pg.Pool): Promise<void> {
  const one = await pool.connect();
  const backends = new Set<number>();
  let isShared = false;
  try {
    const other = await pool.connect();
    try {
      for (let round = 0; round < ROUNDS; round++) {
        backends.add(await backendOf(one)).add(await backendOf(one));
        isShared ||= backends.has(await backendOf(other));
      }
    } finally {
      other.release();
    }
  } finally {
    one.release();
  }
  if (isShared || backends.size > 1) {
    throw new StartError(
      'DATABASE_URL leads to a pooler in transaction mode. Belfry needs session mode: set "pool_mode = session" in PgBouncer, or connect to PostgreSQL directly.',
    );
  }
}

async function backendOf(client: pg.PoolClient): Promise<number> {
  return (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]!.pid;
}
