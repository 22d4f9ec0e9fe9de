import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { Prisma, PrismaClient } from '../generated/prisma/client.ts';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

const sessionSettings = [
  // Prisma reads and writes times as UTC, whatever the server's zone.
  'timezone=UTC',
  // Frees the locks of a frozen process.
  'idle_in_transaction_session_timeout=20s',
  'jit=off',
];

/**
 * For the connections that write and page the ledger. A fan-out or an import grows a table a thousandfold before its
 * statistics catch up, and a plan made for the small table would then read all of it for every batch.
 */
export const INDEXES_ONLY = ['enable_seqscan=off', 'enable_bitmapscan=off'];

export function createPool(connectionString: string, log: Logger, planner: string[] = []): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    max: 12,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 10_000,
    options: [...sessionSettings, ...planner].map((setting) => `-c ${setting}`).join(' '),
  });
  // Without these handlers, a database restart would end the process.
  pool.on('error', (error) => log.warn({ cause: error.message }, 'database_connection_lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

export function createDatabase(pool: pg.Pool, { ownsPool = false } = {}): Database {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { disposeExternalPool: ownsPool }),
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
}

const LOCK_NOT_AVAILABLE = '55P03';

/** Goes by the SQLSTATE, since PostgreSQL words its errors in the language of its `lc_messages`. */
export function isLockTimeout(error: unknown): boolean {
  if (!(error instanceof Prisma.PrismaClientKnownRequestError)) return false;
  const failure = error.meta?.driverAdapterError as { cause: { originalCode?: string } } | undefined;
  return failure?.cause.originalCode === LOCK_NOT_AVAILABLE;
}

/** Waits for other transactions that hold the lock of this name, then holds it until this one ends. */
export async function takeLock(tx: Transaction, name: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
