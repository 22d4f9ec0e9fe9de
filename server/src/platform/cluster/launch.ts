import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { closeSync, openSync, statSync } from 'node:fs';
import { StartError } from '../start-error.ts';

const isRoot = process.getuid?.() === 0;

/**
 * How a launched program must name its cluster's folder. Under root it runs as another user, who may be
 * unable to enter the folders above (such as /root), so it is handed the folder already open.
 */
function pathForProgram(folder: string): string {
  return isRoot && process.platform === 'linux' ? '/proc/self/fd/3' : folder;
}

/** Runs one of PostgreSQL's programs on a cluster's folder. Its output is added to the log file. */
export function launch(program: string, args: string[], folder: string, logFile: string): ChildProcess {
  const owner = isRoot ? unprivilegedOwner(folder) : {};
  const openFolder = openSync(folder, 'r');
  const output = openSync(logFile, 'a', 0o600);
  const child = spawn(program, args, {
    ...owner,
    cwd: '/',
    // None of Belfry's secrets, and no PG… variable or locale meant for another database.
    env: { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC', PGDATA: pathForProgram(folder) },
    stdio: ['ignore', output, output, openFolder],
    // Its own process group, so that Ctrl-C does not stop the database before the worker has finished.
    detached: true,
  });
  closeSync(openFolder);
  closeSync(output);
  return child;
}

/** PostgreSQL refuses to run as root, so a folder of root's is given to an account without privileges. */
function unprivilegedOwner(folder: string): { uid: number; gid: number } {
  if (statSync(folder).uid === 0) {
    const account = ['postgres', 'nobody'].find((name) => spawnSync('id', [name]).status === 0);
    if (!account) throw new StartError('PostgreSQL cannot run as root, and there is no "postgres" account.');
    const group = execFileSync('id', ['-g', account], { encoding: 'utf8' }).trim();
    execFileSync('chown', ['-R', `${account}:${group}`, folder]);
  }
  const { uid, gid } = statSync(folder);
  return { uid, gid };
}
