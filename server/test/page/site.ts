import { listParts, readPart } from '../../src/page/content/read.ts';
import type { RenderOptions } from '../../src/page/render/file.ts';
import { renderPart } from '../../src/page/render/render.ts';
import type { TestApi } from '../support/api.ts';

/** Every file of the project "shop", by path. The content goes through JSON, as it does when it is kept. */
export async function siteOf(
  { services }: TestApi,
  options: RenderOptions = {},
  keys?: string[],
  groupIds: string[] = [],
) {
  const project = await services.db.project.findUniqueOrThrow({ where: { slug: 'shop' } });
  const files: Record<string, string> = {};
  for (const key of await listParts(services, project, groupIds)) {
    if (keys && !keys.includes(key)) continue;
    const content = JSON.parse(JSON.stringify(await readPart(services, project, key, groupIds)));
    for (const { path, body } of renderPart(content, options)) files[path] = String(body);
  }
  return files;
}

/** What a page says, without its markup. */
export function textOf(page: string) {
  return /<body>([^]*?)<script/
    .exec(page)![1]
    .replace(/<[^>]+>/g, ' ')
    .replace(/&#(\d+);/g, (_all, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ');
}
