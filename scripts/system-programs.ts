import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findPostgres, OLDEST_POSTGRES } from '../server/src/platform/cluster/programs.ts';
import { fail } from './shell.js';

interface SystemProgram {
  name: string;
  find(): string | null;
  /** A dependency, as Debian's packages write one. */
  apt: string;
  brew: string[];
  dnf: string;
  /** The line for a release whose own packages are too old. */
  aptOtherwise?: string;
}

export const postgres: SystemProgram = {
  name: `PostgreSQL ${OLDEST_POSTGRES} or later`,
  find: () => findPostgres(),
  apt: `postgresql (>= ${OLDEST_POSTGRES})`,
  brew: ['postgresql@17'],
  dnf: 'postgresql-server',
  aptOtherwise:
    'sudo apt-get install -y postgresql-common && sudo /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y && sudo apt-get install -y postgresql',
};

export const chromium: SystemProgram = {
  name: 'Chromium',
  find: () =>
    process.env.CHROMIUM_PATH ||
    (['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean) ??
      ['Chromium', 'Google Chrome']
        .map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`)
        .find(existsSync) ??
      null),
  apt: 'chromium | chromium-browser',
  brew: ['--cask', 'google-chrome'],
  dnf: 'chromium',
};

/** Debian's Chromium without a window's parts, which does a test with far less work. Elsewhere, Chromium itself. */
export const headlessChromium: SystemProgram = {
  ...chromium,
  find: () => process.env.CHROMIUM_PATH || (onPath('chromium-headless-shell') ?? chromium.find()),
  apt: `chromium-headless-shell | ${chromium.apt}`,
};

/** What the tests call: the manual's examples use curl and jq, and OpenSSL makes certificates. */
export const testTools: SystemProgram[] = ['curl', 'jq', 'openssl'].map((name) => ({
  name,
  find: () => onPath(name) ?? null,
  apt: name,
  brew: [name],
  dnf: name,
}));

/** Installs a missing program with the system's package manager, or ends with the line that would. */
export function provide(program: SystemProgram): void {
  if (program.find()) return;
  console.log(`${program.name} is not installed.`);
  const line = install(program);
  if (!program.find()) fail(`Install it with this line, then try again:\n  ${line}`);
}

/** Tries, and returns the line to run by hand should that not have worked. */
function install({ apt, aptOtherwise, brew, dnf }: SystemProgram): string {
  if (onPath('apt-get')) {
    const line = `sudo apt-get update && sudo apt-get satisfy -y '${apt}'`;
    const asRoot =
      process.getuid?.() === 0 ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['--non-interactive'])];
    const aptGet = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '--quiet'];
    console.log('Installing it with apt…');
    // One broken source fails the update, yet the package may come from another.
    const updated = succeeds([...aptGet, 'update']);
    succeeds([...aptGet, 'satisfy', '--yes', '--no-install-recommends', apt]);
    return updated ? (aptOtherwise ?? line) : line;
  }
  if (onPath('brew')) {
    console.log('Installing it with Homebrew…');
    succeeds(['brew', 'install', ...brew]);
  }
  return onPath('dnf') ? `sudo dnf install ${dnf}` : `brew install ${brew.join(' ')}`;
}

function succeeds([program = '', ...args]: string[]): boolean {
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}

function onPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
