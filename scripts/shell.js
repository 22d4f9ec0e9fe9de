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
 * @typedef {object} Options
 * @property {string} [folder] Relative to the repository.
 * @property {Record<string, string>} [env]
 * @property {string} [step] Printed in place of the program's output, which then shows only if it fails.
 */

/**
 * Runs a program in view of the user, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {void}
 */
export function run(program, args, { folder = '.', env = {}, step } = {}) {
  if (step) console.log(`${step}…`);
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: join(root, folder),
    env: { ...process.env, ...env },
    stdio: step ? 'pipe' : 'inherit',
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status === 0) return;
  if (step) console.error(`${stdout}${stderr}\n${step} failed.`);
  process.exit(status ?? 1);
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
 * @param {Options} [options]
 * @returns {void}
 */
export function pnpm(args, options) {
  run(
    'npx',
    ['--yes', '--prefer-offline', '--loglevel=error', manifest('.').packageManager, ...args],
    options,
  );
}
