import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export const OLDEST_POSTGRES = 15;

/** Debian, Red Hat and Homebrew keep each version in a folder of its own, off `PATH`. */
const versionedHomes = [
  { parent: '/usr/lib/postgresql', prefix: '' },
  { parent: '/usr', prefix: 'pgsql-' },
  { parent: '/opt/homebrew/opt', prefix: 'postgresql' },
  { parent: '/usr/local/opt', prefix: 'postgresql' },
  { parent: '/home/linuxbrew/.linuxbrew/opt', prefix: 'postgresql' },
];

/** The folder of PostgreSQL's programs: of the given major version, or else of the newest that Belfry supports. */
export function findPostgres(major?: number): string | null {
  const [best] = [...new Set(candidateFolders())]
    .map((folder) => ({ folder, version: majorVersionIn(folder) }))
    .filter(({ version }) => (major ? version === major : version >= OLDEST_POSTGRES))
    .sort((a, b) => b.version - a.version);
  return best?.folder ?? null;
}

function candidateFolders(): string[] {
  const versioned = versionedHomes
    .filter(({ parent }) => existsSync(parent))
    .flatMap(({ parent, prefix }) =>
      readdirSync(parent)
        .filter((name) => name.startsWith(prefix))
        .map((name) => join(parent, name, 'bin')),
    );
  return [...versioned, ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, 'initdb'))
    .filter((initdb) => existsSync(initdb))
    .map((initdb) => dirname(realpathSync(initdb)));
}

function majorVersionIn(folder: string): number {
  const { status, stdout } = spawnSync(join(folder, 'postgres'), ['--version'], { encoding: 'utf8' });
  return status === 0 ? Number(/\d+/.exec(stdout)?.[0]) : 0;
}
