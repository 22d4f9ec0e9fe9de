import { readFile, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ifThere, replaceFile } from '../../platform/files.ts';
import { MirrorError, type Target } from './target.ts';

export function folderTarget(folder: string): Target {
  function refused({ code }: NodeJS.ErrnoException): never {
    throw new MirrorError(`The folder ${folder} cannot be written (${code}).`);
  }

  async function remove(path: string): Promise<void> {
    await rm(join(folder, path), { force: true });
    // Only an empty folder can be removed in this way.
    for (let parent = dirname(path); parent !== '.'; parent = dirname(parent))
      await rmdir(join(folder, parent)).catch(() => undefined);
  }

  return {
    read: (path) => ifThere(readFile(join(folder, path), 'utf8')).catch(refused),
    write: (path, _type, body) => replaceFile(join(folder, path), body).catch(refused),
    remove: (path) => remove(path).catch(refused),
  };
}
