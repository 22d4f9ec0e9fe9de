import type { Logger } from 'pino';
import type { Clock } from '../platform/clock.ts';
import { createDatabase, createPool, INDEXES_ONLY } from '../platform/database.ts';
import { DatabaseWatch } from '../platform/database-watch.ts';
import { HttpClient, type Lookup } from '../platform/http/client.ts';
import { Live } from '../platform/live.ts';
import type { Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';
import { Turns } from '../platform/turns.ts';
import { Vault } from '../platform/vault.ts';
import { newPresence } from '../platform/workers.ts';

interface Parts {
  databaseUrl: string;
  secretKey: string;
  clock: Clock;
  log: Logger;
  /** Resolves the hosts of providers and receivers. The system's, unless given. */
  lookup?: Lookup;
  /** Makes the Prisma client of a pool. A new one, unless given. */
  clientFor?: typeof createDatabase;
  /** While it says no, the database counts as away. */
  isPrepared?: () => boolean;
}

/** Connects to nothing until it is used. */
export function createServices(
  settings: Settings,
  { databaseUrl, secretKey, clock, log, lookup, clientFor = createDatabase, isPrepared }: Parts,
): Services {
  const watch = new DatabaseWatch(databaseUrl, log, isPrepared);
  const presence = newPresence();
  const pool = createPool(databaseUrl, log, { watch, planner: INDEXES_ONLY, presence });
  return {
    settings,
    db: clientFor(createPool(databaseUrl, log, { watch }), { ownsPool: true }),
    ledgerDb: clientFor(pool),
    pool,
    presence,
    databaseWatch: watch,
    turns: new Turns(),
    clock,
    log,
    vault: new Vault(secretKey),
    live: new Live(pool, log),
    http: {
      team: new HttpClient({ allowPrivate: settings.allowPrivateTargets, lookup }),
      subscribers: new HttpClient({ allowPrivate: settings.allowPrivateSubscriberTargets, lookup }),
    },
  };
}

export async function closeServices({
  http,
  live,
  db,
  ledgerDb,
  pool,
  databaseWatch,
}: Services): Promise<void> {
  await Promise.all([
    http.team.close(),
    http.subscribers.close(),
    live.close(),
    db.$disconnect(),
    ledgerDb.$disconnect(),
  ]);
  await pool.end();
  databaseWatch.close();
}
