import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import {
  applyMigration,
  migrate,
  migrateJobQueue,
  pendingAfter,
  readMigrations,
  whileMigrating,
} from '../../platform/migrate.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartError } from '../../platform/start-error.ts';
import { withPool } from '../with-pool.ts';
import { withWholeEnums } from './enums.ts';
import { type Part, readBackup } from './file.ts';
import { finishRestore, noteRestore } from './finish.ts';
import { COPY_SETTINGS, tablesOf } from './tables.ts';

const ADD_JOB = `
  SELECT graphile_worker.add_job(name, payload, run_at => "runAt", job_key => key, priority => priority)
  FROM json_to_record($1) AS job (name text, payload json, "runAt" timestamptz, key text, priority int)`;

/**
 * Builds the schema that the backup was made from and fills it, all in one transaction, then migrates it.
 * `waiting` counts the events whose messages had not all been sent at `madeAt`, which are now held.
 */
export async function restore(
  settings: Settings,
  file: string,
): Promise<{ madeAt: string; waiting: number }> {
  const { header, parts } = await readBackup(file);
  const migrations = await readMigrations();
  const later = pendingAfter(header.migrations, migrations);

  async function fill(pool: pg.Pool): Promise<number> {
    await whileMigrating(pool, async (client) => {
      if ((await tablesOf(client)).length > 0) {
        throw new StartError(
          'The database is not empty, so nothing was restored. Name a new one with DATABASE_URL or BELFRY_DATA_DIR.',
        );
      }
      await adoptSecretKey(settings, header.secretKey);
      await migrateJobQueue(pool);
      await client.query(`BEGIN; ${COPY_SETTINGS}`);
      for (const migration of withWholeEnums(migrations.filter((one) => !later.includes(one))))
        await applyMigration(client, migration);
      await withoutRules(client, () => load(client, parts));
      await noteRestore(client, header.madeAt);
      await client.query('COMMIT; ANALYZE');
    });
    await migrate(pool);
    await finishRestore(pool);
    const { rows } = await pool.query<{ count: number }>(
      `SELECT count(*)::int FROM "Event" WHERE sending = 'HELD'`,
    );
    return rows[0]!.count;
  }
  return { madeAt: header.madeAt, waiting: await withPool(settings, fill, { create: true }) };
}

/** Another key is never replaced: it may be the only copy for another database. */
async function adoptSecretKey({ secretKey, dataDir }: Settings, key: string): Promise<void> {
  const file = join(dataDir, 'secret-key');
  if (secretKey) {
    if (secretKey === key) return;
    throw new StartError(
      "BELFRY_SECRET_KEY is not this backup's key. Unset it, and the key is restored too.",
    );
  }
  if (!existsSync(file)) {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await writeFile(file, `${key}\n`, { flag: 'wx', mode: 0o600, flush: true });
  } else if ((await readFile(file, 'utf8')).trim() !== key) {
    throw new StartError(`${file} holds another key than this backup's. Move it away first.`);
  }
}

/** Triggers would count every row a second time, and foreign keys would want the tables in an order. */
async function withoutRules(client: pg.PoolClient, work: () => Promise<void>): Promise<void> {
  const { rows } = await client.query<{ off: string; on: string }>(
    `WITH ours AS (SELECT quote_ident(name)::regclass AS id FROM unnest($1::text[]) name)
     SELECT format('ALTER TABLE %s DISABLE TRIGGER USER', id) AS off,
            format('ALTER TABLE %s ENABLE TRIGGER USER', id) AS on FROM ours
     UNION ALL
     SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', id, conname),
            format('ALTER TABLE %s ADD CONSTRAINT %I %s', id, conname, pg_get_constraintdef(oid))
     FROM ours JOIN pg_constraint ON conrelid = id AND contype = 'f'`,
    [await tablesOf(client)],
  );
  await client.query(rows.map(({ off }) => off).join(';'));
  await work();
  await client.query(rows.map(({ on }) => on).join(';'));
}

/** Whatever another program kept beside Belfry's tables has no place in the new schema, and is passed over. */
async function load(client: pg.PoolClient, parts: AsyncIterable<Part>): Promise<void> {
  const tables = await tablesOf(client);
  let copy: { table: string; rows: Writable } | undefined;
  async function endCopy(): Promise<void> {
    if (copy) await finished(copy.rows.end());
    copy = undefined;
  }

  for await (const part of parts) {
    if (!('table' in part) || part.table !== copy?.table) await endCopy();
    if ('job' in part) {
      await client.query(ADD_JOB, [part.job]);
    } else if ('sequence' in part) {
      await client.query('SELECT setval(to_regclass(quote_ident($1)), $2)', [part.sequence, part.value]);
    } else if (tables.includes(part.table)) {
      copy ??= { table: part.table, rows: copyInto(client, part.table) };
      if (copy.rows.errored) throw copy.rows.errored;
      if (!copy.rows.write(part.text)) await once(copy.rows, 'drain');
    }
  }
  await endCopy();
}

function copyInto(client: pg.PoolClient, table: string): Writable {
  // A failure between two writes is thrown by the next one.
  return client.query(copyFrom(`COPY ${pg.escapeIdentifier(table)} FROM STDIN`)).on('error', () => undefined);
}
