import type { Brand } from '../brand/brand.ts';
import type { GroupIds } from '../events/visibility.ts';
import type { Project } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { readFront } from './content/front.ts';
import { seenBy } from './content/seen-project.ts';
import { renderPart } from './render/render.ts';

/**
 * The HTML of the front page as it is now, for some customer groups or in a brand that need not be saved.
 * Its closing script is left out.
 */
export async function previewPage(
  services: Services,
  project: Project,
  { brand, groupIds = [] }: { brand?: Brand; groupIds?: GroupIds },
): Promise<string> {
  const front = await readFront(services, await seenBy(services, project, groupIds));
  const files = renderPart({ ...front, site: { ...front.site, brand: brand ?? front.site.brand } });
  const { body } = files.find(({ path }) => path === 'index.html')!;
  const html = body.toString();
  return `${html.slice(0, html.lastIndexOf('<script'))}</body></html>`;
}
