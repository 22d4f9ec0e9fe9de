import type { Project } from '../../generated/prisma/client.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import type { Label } from './shelf.ts';

/** By project id, for these projects or with null for all. A deleted one has none. */
export async function readLabels(
  { db }: Services,
  ids: string[] | null,
): Promise<Map<string, { project: Project; label: Label }>> {
  if (ids?.length === 0) return new Map();
  const among = ids ? { in: ids } : undefined;
  const projects = await db.project.findMany({
    where: { id: among, deletedAt: null },
    include: { hostname: true },
  });
  const mirrors = await db.mirror.findMany({ where: { projectId: among, retiredAt: null } });
  const formers = groupBy(
    await db.formerHostname.findMany({ where: { projectId: among }, orderBy: { name: 'asc' } }),
    ({ projectId }) => projectId,
  );
  const places = new Map(mirrors.map(({ projectId, place }) => [projectId, place]));
  return new Map(
    projects.map(({ hostname, ...project }) => {
      const { id, slug, linkHostname } = project;
      const label = {
        id,
        slug,
        hostname: hostname?.name ?? null,
        linkHostname,
        formerHostnames: formers.get(id)?.map(({ name }) => name) ?? [],
        mirror: places.get(id) ?? null,
        isPrivate: project.access === 'PRIVATE',
      };
      return [id, { project, label }];
    }),
  );
}
