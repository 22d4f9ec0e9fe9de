import { join } from 'node:path';
import type { HttpClient } from '../../platform/http/client.ts';
import type { Settings } from '../../platform/settings.ts';
import { type Bucket, bucketTarget } from './bucket.ts';
import { folderTarget } from './folder.ts';
import { MirrorError, type Target } from './target.ts';

/** Where a mirror is. A folder is named after its project, in BELFRY_MIRROR_DIR: no admin chooses a path. */
export type MirrorPlace = { slug: string; bucket: Bucket | null };

export const NO_MIRROR_DIR = 'A folder needs BELFRY_MIRROR_DIR, which whoever runs Belfry can set.';

export function folderOf({ mirrorDir }: Pick<Settings, 'mirrorDir'>, slug: string): string | null {
  return mirrorDir && join(mirrorDir, slug);
}

export function targetAt({ slug, bucket }: MirrorPlace, settings: Settings, http: HttpClient): Target {
  if (bucket) return bucketTarget(http, bucket);
  const folder = folderOf(settings, slug);
  if (!folder) throw new MirrorError(NO_MIRROR_DIR);
  return folderTarget(folder);
}
