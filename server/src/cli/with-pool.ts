import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { createPool } from '../platform/database.ts';
import { createLog } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { StartError } from '../platform/start-error.ts';
import { checkServer } from './prepare-database.ts';
import { withDatabase } from './with-database.ts';

/** Lends a command the database as it is, unmigrated, whether or not Belfry is running. */
export async function withPool<Result>(
  settings: Settings,
  work: (pool: pg.Pool) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl && !create && !existsSync(join(dataDir, 'postgres'))) {
    throw new StartError(
      `There is no database in ${dataDir}. Set DATABASE_URL or BELFRY_DATA_DIR as for "belfry start".`,
    );
  }
  const log = createLog('error');
  return withDatabase(settings, log, async (url) => {
    const pool = createPool(url, log);
    try {
      await checkServer(pool);
      return await work(pool);
    } catch (error) {
      if (error instanceof pg.DatabaseError) throw new StartError(`The database refused: ${error.message}.`);
      throw error;
    } finally {
      await pool.end();
    }
  });
}
