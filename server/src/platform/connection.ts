import type { Socket } from 'node:net';
import pg from 'pg';
import { connectionFailures, DatabaseAway } from './database-away.ts';

/** A session has this `application_name` while it may take long. PostgreSQL tells the client whenever the name changes. */
export const LONG_TASK = 'belfry (long task)';
/** The first key of the advisory locks that show a process's presence. */
export const PRESENCE_LOCKS = 0xbe1f;
const GOODBYE_MS = 1000;

const everySession = [
  // Prisma reads and writes times as UTC, whatever the server's zone.
  "timezone = 'UTC'",
  'datestyle = ISO',
  // Frees the locks of a frozen process.
  "idle_in_transaction_session_timeout = '20s'",
  'jit = off',
];

export interface ConnectionConfig extends pg.ClientConfig {
  /** More settings for the session, each as `name = value`. */
  session?: string[];
  /** It holds a share in this lock, which even `kill -9` releases. */
  presence?: number;
  /** Is shown the connection before it opens, and may refuse it by throwing. */
  admit?: (connection: Connection) => void;
}

/** A client that sets its session up, and can be given up on. */
export class Connection extends pg.Client {
  /** Kept by pg: false from when a query is sent until it has been answered. */
  declare readonly readyForQuery?: boolean;
  /** Asked for, since a pooler makes up the one that it announces. */
  backendPid?: number;
  isOnLongTask = false;

  constructor(private readonly config: ConnectionConfig = {}) {
    super(config);
    // Without a handler, a database restart would end the process.
    this.on('error', (error) => connectionFailures.add(error));
    this.connection.on('parameterStatus', (status: { parameterName: string; parameterValue: string }) => {
      if (status.parameterName === 'application_name')
        this.isOnLongTask = status.parameterValue === LONG_TASK;
    });
  }

  get bytesHeard(): number {
    return (this.connection.stream as Socket).bytesRead;
  }

  /** Whatever waits for it fails at once. */
  cut(why: string): void {
    this.connection.stream.destroy(new DatabaseAway(why));
  }

  override connect(): Promise<this>;
  override connect(callback: (error: Error) => void): void;
  override connect(callback?: (error: Error) => void): Promise<this> | void {
    const opened = this.open();
    if (!callback) return opened;
    opened.then(() => (callback as () => void)(), callback);
  }

  /** A frozen backend never returns the goodbye. */
  override end(): Promise<void>;
  override end(callback: (error: Error) => void): void;
  override end(callback?: (error: Error) => void): Promise<void> | void {
    setTimeout(() => this.connection.stream.destroy(), GOODBYE_MS).unref();
    return super.end(callback!);
  }

  /** The settings are statements, since PgBouncer refuses or drops those that come with the login. */
  private async open(): Promise<this> {
    const { session = [], presence, admit } = this.config;
    admit?.(this);
    try {
      await super.connect();
      const settings = [...everySession, ...session].map((setting) => `SET ${setting};`).join(' ');
      const lock = presence ? `SELECT pg_advisory_lock_shared(${PRESENCE_LOCKS}, ${presence});` : '';
      const results = await this.query(`${settings} ${lock} SELECT pg_backend_pid() AS pid`);
      this.backendPid = (results as unknown as pg.QueryResult<{ pid: number }>[]).at(-1)!.rows[0]!.pid;
      return this;
    } catch (error) {
      this.connection.stream.destroy();
      // A host with several addresses fails once for each.
      const first = (error instanceof AggregateError ? error.errors[0] : error) as Error;
      throw 'syscall' in first ? new DatabaseAway(first.message) : error;
    }
  }
}
