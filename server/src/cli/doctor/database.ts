import type pg from 'pg';
import { createDatabase } from '../../platform/database.ts';
import { liveWorkers } from '../../platform/workers.ts';
import { historyOf, pendingAfter, readMigrations } from '../../platform/migrate.ts';
import { matchingSecretKey } from '../../platform/secret-key.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartError } from '../../platform/start-error.ts';
import { Vault } from '../../platform/vault.ts';
import { withPool } from '../with-pool.ts';
import { type Diagnosis, diagnosesOf } from './diagnosis.ts';
import { checkProjectsMail } from './mail.ts';

const database = diagnosesOf('Database');
const worker = diagnosesOf('Worker');

/** The database, and what only it can tell: whether a worker runs, and which mail servers the projects have. */
export async function checkDatabase(settings: Settings): Promise<Diagnosis[]> {
  try {
    return await withPool(settings, async (pool) => {
      const pending = pendingAfter(await historyOf(pool), await readMigrations());
      if (pending.length > 0) {
        throw new StartError(`It lacks migration ${pending[0]!.name}. Run "belfry start", which applies it.`);
      }
      const vault = new Vault(await matchingSecretKey(settings, pool));
      return [
        database.ok('It answers, is up to date, and matches the secret key.'),
        ...(await checkSearch(pool)),
        await checkWorker(pool),
        ...(await checkProjectsMail(settings, pool, vault)),
      ];
    });
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    return [database.fail(error.message), worker.note('Not checked, since that needs the database.')];
  }
}

/** The migration goes without the trigram indexes where it cannot have pg_trgm. */
export async function checkSearch(pool: pg.Pool): Promise<Diagnosis[]> {
  const { rowCount } = await pool.query(`SELECT WHERE to_regclass('"Recipient_address_parts"') IS NULL`);
  const text =
    'It has no trigram indexes, so a search reads every subscriber. To add them, see "Searching and previewing" in the manual.';
  return rowCount ? [database.note(text)] : [];
}

async function checkWorker(pool: pg.Pool): Promise<Diagnosis> {
  const { length } = await liveWorkers({ db: createDatabase(pool) });
  return length > 0
    ? worker.ok(`${length} running.`)
    : worker.fail('None is running, so nothing is sent. Run "belfry start" or "belfry start --role worker".');
}
