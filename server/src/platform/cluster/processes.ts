import { readFileSync, statSync } from 'node:fs';

/** For files that another process may remove at any moment. */
export function readIfThere(path: string): string | null {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Whether a pid is still this folder's server. It may be a zombie, or since a reboot another program. */
export function isServerOf(folder: string, pid: number): boolean {
  if (!exists(pid)) return false;
  if (process.platform !== 'linux') return true;
  if (!/^\d+ \(postgres\) [^Z]/.test(readIfThere(`/proc/${pid}/stat`) ?? '')) return false;
  try {
    return statSync(`/proc/${pid}/cwd`).ino === statSync(folder).ino;
  } catch {
    // In a container, even root may not look. A server wrongly taken for dead would be the greater harm.
    return true;
  }
}
