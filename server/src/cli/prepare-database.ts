import pg from 'pg';
import type { Logger } from 'pino';
import { OLDEST_POSTGRES } from '../platform/cluster/programs.ts';
import { createPool } from '../platform/database.ts';
import { migrate } from '../platform/migrate.ts';
import { matchingSecretKey } from '../platform/secret-key.ts';
import type { Settings } from '../platform/settings.ts';
import { PassingStartError, StartError } from '../platform/start-error.ts';
import { finishRestore } from './backup/finish.ts';
import { checkPooler } from './check-pooler.ts';

/** Checks and migrates the database, and returns the secret key that belongs to it. */
export async function prepareDatabase(settings: Settings, databaseUrl: string, log: Logger): Promise<string> {
  const pool = createPool(databaseUrl, log);
  try {
    await checkServer(pool);
    await migrate(pool);
    await finishRestore(pool);
    return await matchingSecretKey(settings, pool);
  } catch (error) {
    if (error instanceof pg.DatabaseError)
      throw new PassingStartError(`The database refused: ${error.message}.`);
    throw error;
  } finally {
    await pool.end();
  }
}

export async function checkServer(pool: pg.Pool): Promise<void> {
  let server: { major: number; encoding: string };
  try {
    const { rows } = await pool.query<typeof server>(`
      SELECT current_setting('server_version_num')::int / 10000 AS major, getdatabaseencoding() AS encoding`);
    server = rows[0]!;
  } catch (error) {
    // A host with several addresses fails once for each.
    const { message } = (error instanceof AggregateError ? error.errors[0] : error) as Error;
    throw new PassingStartError(`Cannot connect to the database (${message}). Check DATABASE_URL.`);
  }
  if (server.major < OLDEST_POSTGRES) {
    throw new StartError(
      `The database is PostgreSQL ${server.major}. Belfry needs ${OLDEST_POSTGRES} or later.`,
    );
  }
  if (server.encoding !== 'UTF8') {
    throw new StartError(`The database's encoding is ${server.encoding}. Belfry needs UTF8.`);
  }
  await checkPooler(pool);
}
