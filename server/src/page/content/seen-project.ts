import { type GroupIds, readSight, type Sight } from '../../events/visibility.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import type { Onlooker } from '../../status/seen.ts';

/** A project, and who is looking at it. Its components and notices cannot be read without saying that. */
export type SeenProject<Who extends Onlooker = Sight> = Project & { sight: Who };

export async function seenBy({ db }: Services, project: Project, groupIds: GroupIds): Promise<SeenProject> {
  return { ...project, sight: await readSight(db, project.id, groupIds) };
}
