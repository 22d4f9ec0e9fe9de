import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { type Prisma, PrismaClient } from '../generated/prisma/client.ts';
import { Connection, type ConnectionConfig, LONG_TASK } from './connection.ts';
import { sqlStateOf } from './database-away.ts';
import { type DatabaseWatch, LONG_STATEMENT_MS, STATEMENT_MS } from './database-watch.ts';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/**
 * For the connections that write and page the ledger. A fan-out or an import grows a table a thousandfold before its
 * statistics catch up, and a plan made for the small table would then read all of it for every batch.
 */
export const INDEXES_ONLY = ['enable_seqscan = off', 'enable_bitmapscan = off'];

/** With a `watch`, every statement has a deadline. Migrations, backups and restores have none. */
export function createPool(
  connectionString: string,
  log: Logger,
  { watch, planner = [], presence }: { watch?: DatabaseWatch; planner?: string[]; presence?: number } = {},
): pg.Pool {
  const config: pg.PoolConfig & ConnectionConfig = {
    connectionString,
    max: 12,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 10_000,
    Client: Connection,
    session: [`statement_timeout = ${watch ? STATEMENT_MS : 0}`, ...planner],
    presence,
    admit: watch?.admit,
  };
  const pool = new pg.Pool(config);
  // Without a handler, a database restart would end the process.
  pool.on('error', (error) => {
    // `end` does not wait for the goodbyes, so a database that is stopped next may get its word in first.
    if (!pool.ending) log.warn({ cause: error.message }, 'database_connection_lost');
  });
  // graphile-worker warns of a pool that has no listener for this. Each `Connection` handles its own errors.
  pool.on('connect', () => undefined);
  return pool;
}

export function createDatabase(pool: pg.Pool, { ownsPool = false } = {}): Database {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { disposeExternalPool: ownsPool }),
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
}

/** Gives each further statement of this transaction an hour. For work that grows with a list or with history. */
export async function allowLong(tx: Transaction): Promise<void> {
  await tx.$executeRaw`
    SELECT set_config('statement_timeout', ${String(LONG_STATEMENT_MS)}, true), set_config('application_name', ${LONG_TASK}, true)`;
}

/** A transaction that may take an hour. */
export function longTransaction<Result>(
  db: Database,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return db.$transaction((tx) => allowLong(tx).then(() => work(tx)), { timeout: LONG_STATEMENT_MS });
}

/**
 * Call it before a transaction adds many rows. A connection keeps the plans of its triggers and foreign keys, and one
 * that was made for a table of a few rows would read the whole table for each new row.
 */
export async function planForGrowth(tx: Transaction): Promise<void> {
  const settings = INDEXES_ONLY.map((setting) => `SET LOCAL ${setting};`).join(' ');
  await tx.$executeRawUnsafe(`DO $$ BEGIN ${settings} DISCARD PLANS; END $$`);
}

const LOCK_NOT_AVAILABLE = '55P03';

export function isLockTimeout(error: unknown): boolean {
  return sqlStateOf(error) === LOCK_NOT_AVAILABLE;
}

/** Waits for other transactions that hold the lock of this name, then holds it until this one ends. */
export async function takeLock(tx: Transaction, name: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
