import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const DRAFT = '.draft-';

/** Resolves with null where the file or folder does not exist. */
export function ifThere<Value>(reading: Promise<Value>): Promise<Value | null> {
  return reading.catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return null;
    throw error;
  });
}

/** A reader sees the old file or the new one, and never a part of either. */
export async function replaceFile(file: string, content: string | Buffer): Promise<void> {
  const draft = join(dirname(file), DRAFT + randomUUID());
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A private file that appears whole or not at all, and never replaces that of a process that was quicker. */
export async function createOnce(file: string, content: string): Promise<void> {
  const draft = join(dirname(file), DRAFT + randomUUID());
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await link(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Removes what `replaceFile` has left behind in a crash. A call of it that is under way in the folder then fails. */
export async function removeDrafts(folder: string): Promise<void> {
  for (const name of (await ifThere(readdir(folder))) ?? [])
    if (name.startsWith(DRAFT)) await rm(join(folder, name), { force: true });
}
