import { BriefCache } from '../platform/brief-cache.ts';
import { slug } from '../platform/names.ts';
import { oncePer } from '../platform/once-per.ts';
import type { Services } from '../platform/services.ts';
import { statusTopic } from '../status/change.ts';
import { readFront } from './content/front.ts';
import type { FrontContent } from './content/types.ts';

const cacheOf = oncePer((services: Services) => new BriefCache<FrontContent>(services));

/** At most a second old, and shared between requests. */
export async function currentFront(services: Services, projectSlug: string): Promise<FrontContent | null> {
  if (!slug.safeParse(projectSlug).success) return null;
  const cache = cacheOf(services);
  return cache.get(projectSlug, async () => {
    const project = await services.db.project.findUnique({ where: { slug: projectSlug } });
    if (!project) return null;
    cache.forgetOn(statusTopic(project.id), projectSlug);
    return readFront(services, project);
  });
}
