import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Resolves with null where the file or folder does not exist. */
export function ifThere<Value>(reading: Promise<Value>): Promise<Value | null> {
  return reading.catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return null;
    throw error;
  });
}

/** A reader sees the old file or the new one, and never a part of either. */
export async function replaceFile(file: string, content: string | Buffer): Promise<void> {
  const draft = join(dirname(file), `.draft-${randomUUID()}`);
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
