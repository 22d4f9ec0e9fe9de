import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { readPart } from '../content/read.ts';
import type { Content } from '../content/types.ts';
import type { PartKey } from '../parts.ts';

/**
 * A part for an edition or a mirror. The page's access is asked after the reading, so that a process which has not yet
 * heard that it is private publishes nothing that was written since.
 */
export async function readPublicPart(
  services: Services,
  project: Project,
  key: PartKey,
): Promise<Content | null> {
  const part = await readPart(services, project, key);
  const isPublic = await services.db.project.count({ where: { id: project.id, access: 'PUBLIC' } });
  return isPublic ? part : null;
}
