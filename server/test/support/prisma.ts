import pg from 'pg';
import { createDatabase, type Database } from '../../src/platform/database.ts';
import type { Services } from '../../src/platform/services.ts';

/** A Prisma client whose pool can be exchanged. */
class ReusableClient {
  readonly db: Database;

  constructor(public pool: pg.Pool) {
    const current = Object.assign(new pg.Pool(), {
      query: (query: pg.QueryConfig, values?: unknown[]) => this.pool.query(query, values),
      connect: () => this.pool.connect(),
    });
    this.db = createDatabase(current);
  }
}

const idle: ReusableClient[] = [];

/**
 * A new Prisma client compiles the schema and every query again, which is a third of a short test's work.
 * This lends one that earlier tests have warmed up, on the services' own pool.
 */
export function borrowPrisma({ db: own, pool }: Services) {
  const client = idle.pop() ?? new ReusableClient(pool);
  client.pool = pool;
  let current = client.db;
  return {
    db: new Proxy(own, { get: (_own, key) => Reflect.get(current, key) }),
    /** Work that outlives its test then meets its own closed pool, and never the next test's database. */
    giveBack() {
      current = own;
      idle.push(client);
    },
  };
}
