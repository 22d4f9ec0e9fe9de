import { endpoint } from '../../api/client.ts';

/** Where a project's list is downloaded from or uploaded to. */
export function listFileUrl(slug: string, path: string): string {
  return new URL(`lists/${slug}/${path}`, endpoint).href;
}
