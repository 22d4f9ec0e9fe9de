import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

const stamps = join(root, 'node_modules/.cache/belfry');
const derivedFolders = new Set(['node_modules', 'dist', 'generated']);

/**
 * Runs `make` unless its outputs exist and were made from the present inputs.
 * @param {{ name: string, inputs: string[], outputs: string[] }} step Paths are relative to the repository.
 * @param {() => void} make
 * @returns {void}
 */
export function whenStale({ name, inputs, outputs }, make) {
  const stamp = join(stamps, name);
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  const fingerprint = hash.digest('hex');

  const made = existsSync(stamp) && outputs.every((output) => existsSync(join(root, output)));
  if (made && readFileSync(stamp, 'utf8') === fingerprint) return;

  rmSync(stamp, { force: true });
  make();
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, fingerprint);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !derivedFolders.has(name) && !name.endsWith('.tsbuildinfo'))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}
