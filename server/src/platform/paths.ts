import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageAbove(path: string): string {
  if (existsSync(join(path, 'prisma/migrations'))) return path;
  if (dirname(path) === path) throw new Error('This copy of Belfry lacks its prisma/migrations folder.');
  return packageAbove(dirname(path));
}

/** The folder that holds server/, admin/ and prisma/, whether this runs from source or from the build. */
export const packageRoot = packageAbove(dirname(fileURLToPath(import.meta.url)));
