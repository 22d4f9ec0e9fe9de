// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in view of the user, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ folder?: string, env?: Record<string, string> }} [options] `folder` is relative to the repository.
 * @returns {void}
 */
export function run(program, args, { folder = '.', env = {} } = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: join(root, folder),
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} folder Relative to the repository.
 * @returns {{ packageManager: string, scripts?: Record<string, string> }}
 */
export function manifest(folder) {
  return JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
}

/**
 * Runs the pinned pnpm, which need not be installed.
 * @param {string[]} args
 * @returns {void}
 */
export function pnpm(args) {
  run('npx', ['--yes', '--prefer-offline', '--loglevel=error', manifest('.').packageManager, ...args]);
}
