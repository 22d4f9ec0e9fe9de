import { existsSync, readFileSync, statfsSync } from 'node:fs';

const IN_MEMORY = '/dev/shm';
const NEEDED_BYTES = 8 * 2 ** 30;

/**
 * The tests create and remove a database of 900 files each, which a disk makes them wait for.
 * Where Linux has room in memory, and lets programs run from there, it becomes their temporary folder.
 */
export function keepTemporaryFilesInMemory(): void {
  if (process.env.TMPDIR || !existsSync('/proc/mounts')) return;
  const mount = readFileSync('/proc/mounts', 'utf8')
    .split('\n')
    .findLast((line) => line.includes(` ${IN_MEMORY} tmpfs `));
  if (!mount || mount.includes('noexec')) return;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  if (bavail * bsize >= NEEDED_BYTES) process.env.TMPDIR = IN_MEMORY;
}
