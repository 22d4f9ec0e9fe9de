import type pg from 'pg';
import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import type { Database, Transaction } from './database.ts';
import type { DatabaseWatch } from './database-watch.ts';
import type { HttpClient } from './http/client.ts';
import type { Live } from './live.ts';
import type { Settings } from './settings.ts';
import type { OuterTransaction, Turns } from './turns.ts';
import type { Vault } from './vault.ts';

/** The outside world, as the first argument of whatever needs it. `cli/` builds it. */
export interface Services {
  settings: Settings;
  db: Database;
  /** The ledger's own connections, whose plans use only indexes: see `INDEXES_ONLY`. For planning, digests, paging and imports. */
  ledgerDb: Database;
  /** The same connections as `ledgerDb`, for the ledger's prepared statements. */
  pool: pg.Pool;
  /** Those connections hold the lock of this number, by which other workers see that this process lives. */
  presence: number;
  /** Whether the database is there. To judge an error, use `isDatabaseAway`. */
  databaseWatch: DatabaseWatch;
  turns: Turns;
  clock: Clock;
  log: Logger;
  vault: Vault;
  live: Live;
  /** Two guarded clients, so that a network opened to the team is never opened to visitors. */
  http: { team: HttpClient; subscribers: HttpClient };
  /**
   * Only inside `asOneChange`, as in a mutation. Commits what has been written, so that no lock is held during a
   * wait for a provider, or from one step of a long task to the next.
   */
  commitSoFar?: () => Promise<void>;
  /** Only inside `asOneChange`. */
  outerTransaction?: OuterTransaction;
}

/** For ordinary functions to do their work in this transaction. Their own transactions nest in it. */
export function inTransaction(services: Services, tx: Transaction): Services {
  return { ...services, db: tx as Database };
}
