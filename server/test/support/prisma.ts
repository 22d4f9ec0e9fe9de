import pg from 'pg';
import { createDatabase, type Database } from '../../src/platform/database.ts';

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
 * This lends clients that earlier tests have warmed up.
 */
export class PrismaLoans {
  private readonly lent: ReusableClient[] = [];
  private isOver = false;

  /** Stands in for `createDatabase`. */
  readonly borrow = (pool: pg.Pool, { ownsPool = false } = {}) => {
    const client = idle.pop() ?? new ReusableClient(pool);
    client.pool = pool;
    this.lent.push(client);
    const $disconnect = async () => (ownsPool ? pool.end() : undefined);
    // Work that outlives its test meets its own closed pool, and never the next test's database.
    const current = () => (this.isOver ? createDatabase(pool) : client.db);
    return new Proxy(client.db, {
      get: (_db, key) => (key === '$disconnect' ? $disconnect : Reflect.get(current(), key)),
    });
  };

  /** In reverse, so that each client gets the same job again, whose queries it knows. */
  readonly giveBack = () => {
    this.isOver = true;
    idle.push(...this.lent.toReversed());
  };
}
