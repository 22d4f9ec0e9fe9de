import type { Database, Transaction } from './database.ts';
import { LONG_STATEMENT_MS } from './database-watch.ts';
import type { Services } from './services.ts';
import type { OuterTransaction } from './turns.ts';

const READS = /^(find|count$|aggregate$|groupBy$)/;

/** The last write before a commit. Its `result` is undefined at a commit that comes before the work has ended. */
type BeforeCommit<Result> = (services: Services, result?: Result) => Promise<void>;

/**
 * Runs ordinary code so that all its writes commit together, or none does if it throws.
 *
 * - The transaction begins at the first write, so no connection is held while a password is hashed, say.
 * - The code's own transactions nest in it, one at a time, and its announcements wait for the commit.
 * - What cannot be rolled back (an HTTP request, or a statement on `pool`) first commits what came before it.
 * - `ledgerDb` takes no part, so the code may use it only to read what was committed earlier.
 */
export async function asOneChange<Result>(
  outer: Services,
  work: (services: Services) => Promise<Result>,
  beforeCommit: BeforeCommit<Result>,
): Promise<Result> {
  const transaction = new LazyTransaction(outer.db);

  async function commitSoFar(): Promise<void> {
    if (!transaction.isOpen) return;
    await beforeCommit(services);
    await transaction.commit();
  }
  const committing = (call: Method): Promise<unknown> => commitSoFar().then(call);
  const services: Services = {
    ...outer,
    commitSoFar,
    outerTransaction: transaction,
    db: transaction.asDatabase(),
    pool: around(outer.pool, 'query', committing),
    live: around(outer.live, 'announce', (announce) => transaction.afterCommit(announce)),
    http: {
      team: around(outer.http.team, 'request', committing),
      subscribers: around(outer.http.subscribers, 'request', committing),
    },
  };

  try {
    const result = await work(services);
    await beforeCommit(services, result);
    await transaction.commit();
    return result;
  } finally {
    await transaction.close();
  }
}

type Method = (...args: unknown[]) => unknown;

/** Stands in for an object, and hands each call of one of its methods to `wrap`. */
function around<Target extends object>(
  target: Target,
  method: keyof Target,
  wrap: (call: Method) => unknown,
): Target {
  return new Proxy(target, {
    get(_target, key) {
      const value: unknown = Reflect.get(target, key);
      if (typeof value !== 'function') return value;
      const bound = value.bind(target) as Method;
      return key === method ? (...args: unknown[]) => wrap(() => bound(...args)) : bound;
    },
  });
}

interface OpenTransaction {
  tx: Promise<Transaction>;
  end(commit: boolean): Promise<void>;
  /** Run once it has committed. */
  followers: Method[];
  /** Settles once it has ended, either way. */
  ended: Promise<void>;
}

/** A transaction that begins when something is written, and begins again if more is written after a commit. */
class LazyTransaction implements OuterTransaction {
  private open: OpenTransaction | undefined;
  private closed = false;

  constructor(private readonly db: Database) {}

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** Has the client's own methods, such as `$executeRaw`, and each model's. Raw SQL counts as a write. */
  asDatabase(): Database {
    const forward =
      (model: string | null, method: string): Method =>
      async (...args) => {
        if (!this.closed && !READS.test(method)) this.open ??= begin(this.db);
        const client = (await this.open?.tx) ?? this.db;
        const owner = (model ? Reflect.get(client, model) : client) as Record<string, Method>;
        return owner[method]!(...args);
      };
    return new Proxy(this.db, {
      get(db, name) {
        if (typeof name !== 'string' || !(name in db)) return undefined;
        if (name.startsWith('$')) return forward(null, name);
        return new Proxy({}, { get: (_model, method: string) => forward(name, method) });
      },
    });
  }

  afterCommit(action: Method): void {
    if (this.open) this.open.followers.push(action);
    else action();
  }

  afterEnd(action: () => void): void {
    if (this.open) this.open.ended.then(action, action);
    else action();
  }

  async commit(): Promise<void> {
    const { open } = this;
    this.open = undefined;
    await open?.end(true);
    open?.followers.forEach((action) => action());
  }

  /** Rolls back what has not been committed. Later calls go straight to the database. */
  async close(): Promise<void> {
    const { open } = this;
    [this.open, this.closed] = [undefined, true];
    await open?.end(false).catch(() => undefined);
  }
}

/** Prisma ends a transaction when its callback does, so this callback waits to be told how. */
function begin(db: Database): OpenTransaction {
  let decide: (commit: boolean) => void;
  const decision = new Promise<boolean>((resolve) => (decide = resolve));
  let ended: Promise<void>;
  const tx = new Promise<Transaction>((resolve, reject) => {
    async function hold(begun: Transaction): Promise<void> {
      resolve(begun);
      if (!(await decision)) throw new Error('Rolled back.');
      // After a failed statement, PostgreSQL answers COMMIT by rolling back, with no error. This gives one.
      await begun.$executeRaw`SELECT`;
    }
    ended = db.$transaction(hold, { timeout: LONG_STATEMENT_MS });
    ended.catch(reject);
  });
  function end(commit: boolean): Promise<void> {
    decide(commit);
    return ended;
  }
  return { tx, end, followers: [], ended: ended! };
}
