import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Logger as WorkerLogger, runMigrations } from 'graphile-worker';
import type pg from 'pg';
import { packageRoot } from './paths.ts';
import { StartError } from './start-error.ts';

const LOCK = "hashtext('belfry migrations')";

// Prisma's own table, so that its tools understand this database too.
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0)`;

/** A line of a database's history. */
export interface Applied {
  name: string;
  checksum: string;
}

export interface Migration extends Applied {
  sql: string;
}

/** Brings the database up to date. Any number of processes may call it at once. */
export async function migrate(pool: pg.Pool, folder?: string): Promise<void> {
  const migrations = await readMigrations(folder);
  await whileMigrating(pool, async (client) => {
    const pending = pendingAfter(await historyOf(client), migrations);
    await migrateJobQueue(pool);
    for (const migration of pending) {
      await client.query('BEGIN');
      await applyMigration(client, migration);
      await client.query('COMMIT');
    }
  });
}

/** Every other process that wants to migrate waits until `work` is done. */
export async function whileMigrating(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<void>,
): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`SELECT pg_advisory_lock(${LOCK})`);
    await work(client);
  } finally {
    // Closing the connection frees the lock, and rolls back a migration that failed.
    client.release(true);
  }
}

export function migrateJobQueue(pool: pg.Pool): Promise<void> {
  return runMigrations({ pgPool: pool, logger: new WorkerLogger(() => () => undefined) });
}

export async function readMigrations(folder = join(packageRoot, 'prisma/migrations')): Promise<Migration[]> {
  const names = (await readdir(folder)).filter((name) => /^\d{4}_/.test(name)).sort();
  return Promise.all(
    names.map(async (name) => {
      const sql = await readFile(join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    }),
  );
}

/** Empty for a database that Belfry has never used. */
export async function historyOf(database: pg.Pool | pg.PoolClient): Promise<Applied[]> {
  const { rowCount } = await database.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (rowCount === 0) return [];
  const { rows } = await database.query<Applied>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  return rows;
}

/** Refuses a history that these migrations do not continue. */
export function pendingAfter(applied: Applied[], migrations: Migration[]): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartError(
        `The database is newer than this Belfry: it has migration ${name}. Upgrade Belfry.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new StartError(`Migration ${name} was changed after this database applied it.`);
    }
  }
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

/** To be called inside a transaction. */
export async function applyMigration(
  client: pg.PoolClient,
  { name, sql, checksum }: Migration,
): Promise<void> {
  await client.query(CREATE_HISTORY);
  await client.query(sql).catch((error: Error) => {
    throw new StartError(`Migration ${name} failed, and was rolled back: ${error.message}`);
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}
