import type { ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import { PassingStartError } from '../start-error.ts';
import { MINUTE_MS } from '../time.ts';
import { PostgresServer, SOCKET, SUPERUSER } from './server.ts';

const IN_USE = "hashtext('belfry cluster')";
const LONGEST_SOCKET_PATH = 100;
const POLL_MS = 50;
const RELAUNCH_MS = 500;
const MAX_LAUNCHES = 8;
const PATIENCE_MS = 5 * MINUTE_MS;

/**
 * One process's share in the private cluster of a data folder. Each process holds a shared advisory lock,
 * which even `kill -9` releases: the first to come starts the server, and the last to leave stops it.
 */
export class Cluster {
  private share?: pg.Client;
  private rejoining?: Promise<void>;
  private leaving = false;
  private readonly server: PostgresServer;
  private readonly linkFolder?: string;
  private readonly socketFolder: string;

  /** It has its `url` at once, and answers there after `enter`. `parameters` are PostgreSQL's own. */
  constructor(
    private readonly dataDir: string,
    private readonly log: Logger,
    parameters: Record<string, string> = {},
  ) {
    const server = (this.server = new PostgresServer(dataDir, parameters));
    this.socketFolder = server.folder;
    if (Buffer.byteLength(join(server.folder, SOCKET)) > LONGEST_SOCKET_PATH) {
      // Not the system's temporary folder, whose path can be too long as well.
      this.linkFolder = mkdtempSync('/tmp/belfry-');
      this.socketFolder = join(this.linkFolder, 'postgres');
      symlinkSync(server.folder, this.socketFolder);
    }
  }

  /** `parameters` apply if this call starts the server. */
  static async join(dataDir: string, log: Logger, parameters: Record<string, string> = {}): Promise<Cluster> {
    const cluster = new Cluster(dataDir, log, parameters);
    await cluster.enter().catch(async (error: unknown) => {
      await cluster.leave();
      throw error;
    });
    return cluster;
  }

  /** It can be tried again after a failure. */
  async enter(): Promise<void> {
    if (this.share) return;
    mkdirSync(this.dataDir, { recursive: true, mode: 0o700 });
    await this.server.createIfMissing();
    await this.takeShare();
  }

  get url(): string {
    return `postgres://${SUPERUSER}@localhost:5432/postgres?sslmode=disable&host=${encodeURIComponent(this.socketFolder)}`;
  }

  async leave(): Promise<void> {
    this.leaving = true;
    await this.rejoining;
    if (await this.isLastUser()) await this.server.stop();
    await this.share?.end();
    if (this.linkFolder) rmSync(this.linkFolder, { recursive: true, force: true });
  }

  /** The exclusive lock also holds newcomers back until the server has stopped; they then start it again. */
  private async isLastUser(): Promise<boolean> {
    try {
      await this.share?.query(`SELECT pg_advisory_unlock_shared(${IN_USE})`);
      const answer = await this.share?.query<{ last: boolean }>(
        `SELECT pg_try_advisory_lock(${IN_USE}) AS last`,
      );
      return answer?.rows[0]?.last ?? false;
    } catch {
      return false;
    }
  }

  private async takeShare(): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    let launched: ChildProcess | undefined;
    let launches = 0;
    while (!(await this.tryToConnect())) {
      if (this.leaving || Date.now() > deadline)
        throw new PassingStartError(`PostgreSQL in ${this.server.folder} does not answer.`);
      const starting = launched?.exitCode === null && launched.signalCode === null;
      if (!starting && !this.server.isRunning()) {
        // A launch fails for as long as a killed server's children are still ending.
        if (++launches > MAX_LAUNCHES) throw this.server.failure();
        if (launched) await sleep(RELAUNCH_MS);
        launched = await this.server.start();
      }
      await sleep(POLL_MS);
    }
  }

  private async tryToConnect(): Promise<boolean> {
    const client = new pg.Client({ connectionString: this.url, connectionTimeoutMillis: 10_000 });
    client.on('error', () => undefined);
    try {
      await client.connect();
      await client.query(`SELECT pg_advisory_lock_shared(${IN_USE})`);
    } catch {
      await client.end();
      return false;
    }
    this.share = client.once('end', () => void (this.rejoining = this.rejoin()));
    return true;
  }

  /** Nothing else watches over this server, so its users start it again if it dies. */
  private async rejoin(): Promise<void> {
    while (!this.leaving) {
      this.log.warn('private_database_lost');
      try {
        return await this.takeShare();
      } catch (error) {
        this.log.error({ cause: (error as Error).message }, 'private_database_restart_failed');
        await sleep(RELAUNCH_MS);
      }
    }
  }
}
