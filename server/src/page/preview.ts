import type { Brand } from '../brand/brand.ts';
import type { GroupIds } from '../events/visibility.ts';
import type { Project } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { readFront } from './content/front.ts';
import { readPart } from './content/read.ts';
import { seenBy } from './content/seen-project.ts';
import type { Content } from './content/types.ts';
import { locate } from './parts.ts';
import { renderPart } from './render/render.ts';

/** The HTML of the front page as it is now, in a brand that need not be saved. */
export async function previewPage(
  services: Services,
  project: Project,
  { brand }: { brand?: Brand },
): Promise<string> {
  const front = await readFront(services, await seenBy(services, project, []));
  return htmlOf({ ...front, site: { ...front.site, brand: brand ?? front.site.brand } }, ['index.html'])!;
}

/** The HTML of one of the site's pages as some customer groups see it. Null if they have no such page. */
export async function pageSeenBy(
  services: Services,
  project: Project,
  groupIds: GroupIds,
  path: string,
): Promise<string | null> {
  const location = locate(`/${path}`);
  const content = location && (await readPart(services, project, location.key, groupIds));
  return content && htmlOf(content, location.paths);
}

/** The closing script is left out. */
function htmlOf(content: Content, paths: string[]): string | null {
  const pages = renderPart(content).filter(({ path }) => path.endsWith('.html'));
  const [page] = paths.flatMap((wanted) => pages.filter(({ path }) => path === wanted));
  if (!page) return null;
  const html = page.body.toString();
  const end = html.lastIndexOf('<script');
  return end < 0 ? html : `${html.slice(0, end)}</body></html>`;
}
