import type { Logger } from 'pino';
import { Connection } from './connection.ts';
import { DatabaseAway, isDatabaseAway, sqlStateOf } from './database-away.ts';

/** PostgreSQL ends a statement that takes longer, unless its transaction has called `allowLong`. */
export const STATEMENT_MS = 15_000;
export const LONG_STATEMENT_MS = 3_600_000;
/** A backend that has not even reported its deadline by this much later is given up on. */
const GRACE_MS = 2000;

/** Time is counted in these, so that a pause of this process is not held against the database. */
const TICK_MS = 250;
const SUSPECT_MS = 1000;
const PROBE_MS = 3000;
const FROZEN_MS = 5000;
/** Longer than a pool keeps an idle connection, so only those that LISTEN are pinged. */
const PING_MS = 12_000;

const TOO_MANY_CONNECTIONS = '53300';
const SILENT = 'The database does not answer.';
const IDLE_BACKENDS = `
  SELECT pid FROM pg_stat_activity WHERE state LIKE 'idle%' AND state_change < now() - interval '${PROBE_MS} ms'`;

interface Watched {
  bytesHeard: number;
  /** For how long it has waited for an answer and heard nothing. */
  silentMs: number;
  idleMs: number;
}

/**
 * Knows whether the database is there, and sees to it that nothing waits long for one that is not.
 * When a connection fails or falls silent, it asks on a new one:
 *
 * - If that is silent too, the database hangs. Every query fails at once, until it answers again.
 * - If the silent connection's backend has not even begun its query, it is frozen, and the connection is cut.
 */
export class DatabaseWatch {
  private state: 'here' | 'refusing' | 'silent' = 'here';
  private readonly connections = new Map<Connection, Watched>();
  private readonly ticker = setInterval(() => this.tick(), TICK_MS).unref();
  private probe?: { connection: Connection; answered: Promise<boolean> };
  private sinceProbeMs = Infinity;
  private sinceHeardMs = 0;
  private hasDoubt = false;
  /** How often the database has come back. */
  outages = 0;

  constructor(
    private readonly connectionString: string,
    private readonly log: Logger,
    /** Nothing may touch a database that is not yet migrated. */
    private readonly isPrepared = (): boolean => true,
  ) {}

  /** What was last found out. It costs nothing, and notices an outage within seconds of any work meeting it. */
  get isAway(): boolean {
    return this.state !== 'here' || !this.isPrepared();
  }

  /** Finds out now, within about three seconds. Callers at the same time share one question. */
  answers(): Promise<boolean> {
    if (!this.isPrepared()) return Promise.resolve(false);
    if (this.probe) return this.probe.answered;
    const connection = new Connection({
      connectionString: this.connectionString,
      admit: (opening) => this.follow(opening),
    });
    const answered = this.ask(connection).finally(() => {
      [this.probe, this.sinceProbeMs] = [undefined, 0];
      void connection.end();
    });
    this.probe = { connection, answered };
    return answered;
  }

  readonly admit = (connection: Connection): void => {
    if (this.state === 'silent' || !this.isPrepared()) throw new DatabaseAway(SILENT);
    this.follow(connection);
    connection.once('end', () => (this.hasDoubt ||= connection.backendPid === undefined));
  };

  close(): void {
    clearInterval(this.ticker);
    void this.probe?.connection.end();
  }

  private follow(connection: Connection): void {
    this.connections.set(connection, { bytesHeard: 0, silentMs: 0, idleMs: 0 });
    connection.once('end', () => this.connections.delete(connection));
  }

  private tick(): void {
    this.sinceProbeMs += TICK_MS;
    this.sinceHeardMs += TICK_MS;
    for (const [connection, watched] of this.connections) {
      const { bytesHeard, readyForQuery, backendPid } = connection;
      const hasHeard = bytesHeard !== watched.bytesHeard;
      watched.bytesHeard = bytesHeard;
      watched.silentMs = hasHeard || readyForQuery ? 0 : watched.silentMs + TICK_MS;
      watched.idleMs = hasHeard || !isIdle(connection) ? 0 : watched.idleMs + TICK_MS;
      // A pooler answers a login by itself.
      if (hasHeard && backendPid) this.sinceHeardMs = 0;

      if (watched.silentMs >= this.deadlineOf(connection)) connection.cut(SILENT);
      else if (watched.silentMs >= SUSPECT_MS) this.hasDoubt = true;
      else if (watched.idleMs >= PING_MS) connection.query('SELECT').catch(() => undefined);
    }
    if ((this.hasDoubt || this.isAway) && this.sinceProbeMs >= SUSPECT_MS) void this.answers();
    if (this.probe) this.hasDoubt = false;
  }

  private deadlineOf(connection: Connection): number {
    if (connection === this.probe?.connection) return PROBE_MS;
    return (connection.isOnLongTask ? LONG_STATEMENT_MS : STATEMENT_MS) + GRACE_MS;
  }

  private async ask(probe: Connection): Promise<boolean> {
    try {
      await probe.connect();
      const { rows } = await probe.query<{ pid: number }>(IDLE_BACKENDS);
      this.cutFrozen(new Set(rows.map(({ pid }) => pid)));
      this.become('here');
    } catch (error) {
      // With no room for one more connection, those that are open still work.
      if (!isDatabaseAway(error) || sqlStateOf(error) === TOO_MANY_CONNECTIONS) this.become('here');
      else if ((error as Error).message !== SILENT) this.become('refusing');
      else if (this.sinceHeardMs >= PROBE_MS) this.become('silent');
    }
    return !this.isAway;
  }

  /** What froze one backend has probably frozen its neighbours, so the idle connections go too. */
  private cutFrozen(idlePids: Set<number | undefined>): void {
    const frozen = [...this.connections].flatMap(([connection, { silentMs }]) =>
      silentMs >= FROZEN_MS && idlePids.has(connection.backendPid) ? [connection] : [],
    );
    if (frozen.length === 0) return;
    this.log.warn({ count: frozen.length }, 'database_connections_frozen');
    const idle = [...this.connections.keys()].filter((one) => isIdle(one) && one !== this.probe?.connection);
    for (const connection of [...frozen, ...idle]) connection.cut(SILENT);
  }

  private become(state: DatabaseWatch['state']): void {
    if (state === 'silent') for (const connection of this.connections.keys()) connection.cut(SILENT);
    if (state === 'here' && this.isAway) {
      this.outages++;
      this.log.info('database_back');
    }
    if (state !== 'here' && !this.isAway) this.log.error('database_away');
    this.state = state;
  }
}

function isIdle(connection: Connection): boolean {
  return connection.readyForQuery === true && connection.getTransactionStatus() === 'I';
}
