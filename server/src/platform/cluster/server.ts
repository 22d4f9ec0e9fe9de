import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PassingStartError, StartError } from '../start-error.ts';
import { launch } from './launch.ts';
import { exists, isServerOf, readIfThere } from './processes.ts';
import { findPostgres, OLDEST_POSTGRES } from './programs.ts';

export const SUPERUSER = 'belfry';
export const SOCKET = '.s.PGSQL.5432';

/** The PostgreSQL server of a data folder. Its files and its only socket are in `folder`, which has mode 700. */
export class PostgresServer {
  readonly folder: string;
  private readonly logFile: string;
  private readonly pidFile: string;

  constructor(
    dataDir: string,
    private readonly parameters: Record<string, string>,
  ) {
    this.folder = join(dataDir, 'postgres');
    this.logFile = join(dataDir, 'postgres.log');
    this.pidFile = join(this.folder, 'postmaster.pid');
  }

  /** Builds the cluster aside and renames it, so that neither a crash nor a second process finds half of one. */
  async createIfMissing(): Promise<void> {
    if (existsSync(this.folder)) return;
    const initdb = this.program('initdb');
    const draft = mkdtempSync(`${this.folder}-draft-`);
    try {
      const args = [`--username=${SUPERUSER}`, '--auth-local=trust', '--auth-host=reject', '--encoding=UTF8'];
      // ICU, so that case and order are right in every alphabet whichever locales the system has.
      args.push('--locale=C', '--locale-provider=icu', '--icu-locale=und', '--no-instructions');
      if (this.parameters.fsync === 'off') args.push('--no-sync');
      const [status] = (await once(launch(initdb, args, draft, this.logFile), 'exit')) as [number | null];
      if (status !== 0) throw this.failure();
      renameSync(draft, this.folder);
    } catch (error) {
      if (!existsSync(this.folder)) throw error;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }

  /** If another process starts the server at the same moment, PostgreSQL's own lock lets only one go on. */
  async start(): Promise<ChildProcess> {
    const parameters = {
      listen_addresses: '',
      port: '5432',
      unix_socket_directories: '.',
      unix_socket_permissions: '0700',
      max_connections: '200',
      // A failed statement's details can quote addresses.
      log_error_verbosity: 'terse',
      log_checkpoints: 'off',
      ...this.parameters,
    };
    const args = Object.entries(parameters).map(([name, value]) => `--${name}=${value}`);
    const major = Number(readFileSync(join(this.folder, 'PG_VERSION'), 'utf8'));
    const postgres = this.program('postgres', major);
    this.removeMisleadingLocks();
    const child = launch(postgres, args, this.folder, this.logFile);
    await once(child, 'spawn');
    child.unref();
    return child;
  }

  isRunning(): boolean {
    const pid = this.pid();
    return pid !== null && isServerOf(this.folder, pid);
  }

  async stop(): Promise<void> {
    const pid = this.pid();
    if (pid === null || !isServerOf(this.folder, pid)) return;
    // PostgreSQL's "fast" shutdown, which ends by removing the pid file.
    process.kill(pid, 'SIGINT');
    while (this.pid() === pid && isServerOf(this.folder, pid)) await sleep(20);
  }

  failure(): PassingStartError {
    const log = readIfThere(this.logFile) ?? '';
    const cause = log.match(/(?<=(FATAL|PANIC|error): +)\S.*/g)?.at(-1) ?? 'no cause given';
    return new PassingStartError(`PostgreSQL did not start: ${cause}. Its log is ${this.logFile}.`);
  }

  private pid(): number | null {
    const pid = parseInt(readIfThere(this.pidFile) ?? '', 10);
    return pid > 0 ? pid : null;
  }

  /** PostgreSQL clears a crash's locks itself, unless their pid is now a zombie's or another program's. */
  private removeMisleadingLocks(): void {
    const pid = this.pid();
    if (pid === null || !exists(pid) || isServerOf(this.folder, pid)) return;
    rmSync(join(this.folder, `${SOCKET}.lock`), { force: true });
    rmSync(this.pidFile, { force: true });
  }

  private program(name: string, major?: number): string {
    const folder = findPostgres(major);
    if (folder) return join(folder, name);
    throw new StartError(
      major
        ? `The database in ${this.folder} needs PostgreSQL ${major}, which is not installed.`
        : `PostgreSQL ${OLDEST_POSTGRES} or later is not installed. Install it, or set DATABASE_URL.`,
    );
  }
}
