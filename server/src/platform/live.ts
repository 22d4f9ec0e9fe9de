import { EventEmitter } from 'node:events';
import type pg from 'pg';
import type { Logger } from 'pino';
import { Connection } from './connection.ts';
import type { Transaction } from './database.ts';

const CHANNEL = 'belfry';
const COALESCE_MS = 200;
const RECONNECT_MS = 1000;
const RECONNECTED = Symbol('reconnected');

/** Announces a topic if and when the transaction commits. It is not coalesced, so it is not for hot paths. */
export async function announceOnCommit(tx: Transaction, topic: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${topic})`;
}

/**
 * Tells every process that something changed, by LISTEN/NOTIFY. A topic carries no data, and an
 * announcement can be lost in a crash: listeners read the truth from the database.
 */
export class Live {
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  /** Topics announced a moment ago, and whether they have been announced again since. */
  private readonly recent = new Map<string, boolean>();
  private connection?: Connection;
  private closed = false;

  constructor(
    private readonly pool: pg.Pool,
    private readonly log: Logger,
  ) {}

  /** Call it after the commit. The first of a burst goes at once, the rest a few times a second. */
  announce(topic: string): void {
    if (this.closed) return;
    const inBurst = this.recent.has(topic);
    this.recent.set(topic, inBurst);
    if (inBurst) return;

    this.pool.query('SELECT pg_notify($1, $2)', [CHANNEL, topic]).catch(() => undefined);
    setTimeout(() => {
      const again = this.recent.get(topic);
      this.recent.delete(topic);
      if (again) this.announce(topic);
    }, COALESCE_MS).unref();
  }

  /** Returns the function that stops listening. The listener is also called when announcements may have been missed. */
  listen(topic: string, listener: () => void): () => void {
    this.listeners.on(topic, listener).on(RECONNECTED, listener);
    if (!this.connection) void this.connect();
    return () => this.listeners.off(topic, listener).off(RECONNECTED, listener);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.connection?.end();
  }

  private async connect(): Promise<void> {
    if (this.closed) return;
    const connection = (this.connection = new Connection(this.pool.options));
    connection.on('notification', ({ payload }) => this.listeners.emit(payload ?? ''));
    connection.on('error', (error) => this.log.warn({ cause: error.message }, 'live_connection_lost'));
    const ended = new Promise((resolve) => connection.once('end', resolve));
    try {
      await connection.connect();
      await connection.query(`LISTEN ${CHANNEL}`);
      this.listeners.emit(RECONNECTED);
      await ended;
    } catch {
      await connection.end();
    }
    setTimeout(() => void this.connect(), RECONNECT_MS).unref();
  }
}
