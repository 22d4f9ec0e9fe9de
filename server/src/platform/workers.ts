// Which workers are alive. A killed one is known by its closed connections, and a frozen one by its missing heartbeat.
import { randomInt } from 'node:crypto';
import type { Worker } from '../generated/prisma/client.ts';
import { PRESENCE_LOCKS } from './connection.ts';
import type { Services } from './services.ts';

export const HEARTBEAT_MS = 1000;
const SILENT = `"seenAt" < now() - interval '15 s'`;
/** A living worker whose connections were cut has this long to come back. */
const KILLED = `"lostAt" < now() - interval '2 s'`;

/** Eight digits, so that it can also begin a UUID. */
export function newPresence(): number {
  return randomInt(10_000_000, 100_000_000);
}

/** SQL: the presences of workers that were killed, as an array of text. */
export const killedPresences = `ARRAY(SELECT presence::text FROM "Worker" WHERE ${KILLED})`;

export function liveWorkers({ db }: Pick<Services, 'db'>): Promise<Worker[]> {
  return db.$queryRawUnsafe(
    `SELECT * FROM "Worker" WHERE (${SILENT} OR ${KILLED}) IS NOT TRUE ORDER BY "startedAt", id`,
  );
}

const isConnected = `presence IN (
  SELECT objid::int FROM pg_locks WHERE locktype = 'advisory' AND classid = ${PRESENCE_LOCKS} AND objsubid = 2)`;

/** Says that this worker lives, looks after the others, and frees the jobs of the dead. */
export async function beat({ pool, presence }: Services, id: string): Promise<void> {
  await pool.query({
    name: 'beat',
    text: `
      INSERT INTO "Worker" (id, presence, "seenAt") VALUES ($1, $2, now())
      ON CONFLICT (id) DO UPDATE SET "seenAt" = now(), "lostAt" = NULL`,
    values: [id, presence],
  });
  await pool.query({
    name: 'look-after-workers',
    text: `
      WITH other AS (
        SELECT *, ${SILENT} AS silent, ${isConnected} AS connected FROM "Worker" WHERE id <> $1 FOR UPDATE SKIP LOCKED),
      forgotten AS (DELETE FROM "Worker" WHERE id IN (SELECT id FROM other WHERE silent)),
      -- A worker may come back under a new id, with the same presence. Its old row must not then call it killed.
      lost_or_found AS (
        UPDATE "Worker" w SET "lostAt" = CASE WHEN NOT connected THEN now() END FROM other
        WHERE w.id = other.id AND NOT silent AND connected = (other."lostAt" IS NOT NULL))
      SELECT graphile_worker.force_unlock_workers(array_agg(id)) FROM other
      WHERE silent OR (${KILLED} AND NOT connected) HAVING count(*) > 0`,
    values: [id],
  });
}
