import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { historyOf } from '../../platform/migrate.ts';
import { matchingSecretKey } from '../../platform/secret-key.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartError } from '../../platform/start-error.ts';
import { type Header, type Part, writeBackup } from './file.ts';
import { COPY_SETTINGS, tablesOf } from './tables.ts';

/** A restore writes a history of its own, and finds no worker running. */
const LEFT_OUT = ['_prisma_migrations', 'Worker', 'JournalFolder'];

/** Writes the database as of one moment, however busy it is. It needs none of PostgreSQL's programs. */
export async function backUp(settings: Settings, pool: pg.Pool, file: string): Promise<void> {
  if ((await historyOf(pool)).length === 0) {
    throw new StartError('Belfry has never used this database. Check DATABASE_URL.');
  }
  const secretKey = await matchingSecretKey(settings, pool);
  const client = await pool.connect();
  try {
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${COPY_SETTINGS}`);
    await writeBackup(file, entriesOf(client, secretKey));
  } finally {
    client.release(true);
  }
}

async function* entriesOf(client: pg.PoolClient, secretKey: string): AsyncGenerator<Header | Part> {
  yield { madeAt: new Date().toISOString(), secretKey, migrations: await historyOf(client) };

  for (const table of await tablesOf(client)) {
    if (LEFT_OUT.includes(table)) continue;
    const rows = client.query(copyTo(`COPY ${pg.escapeIdentifier(table)} TO STDOUT`)).setEncoding('utf8');
    for await (const text of rows as AsyncIterable<string>) yield { table, text };
  }

  const sequences = await client.query<Part>(`
    SELECT sequencename AS sequence, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
  yield* sequences.rows;

  const jobs = await client.query<Part>(`
    SELECT json_build_object(
      'name', identifier, 'payload', payload, 'runAt', run_at, 'key', key, 'priority', priority) AS job
    FROM graphile_worker._private_jobs j JOIN graphile_worker._private_tasks t ON t.id = task_id
    WHERE attempts < max_attempts OR locked_at IS NOT NULL ORDER BY j.id`);
  yield* jobs.rows;
}
