import type { Services } from '../../platform/services.ts';
import { noticesSeen } from '../../status/seen.ts';
import { threadAliases } from './alias.ts';
import type { SeenProject } from './seen-project.ts';
import { readSite } from './site.ts';
import { allowances } from './texts.ts';
import { readIncidents, readMaintenance } from './threads.ts';
import type { ThreadContent, WithdrawnContent } from './types.ts';

/** One incident or maintenance, for its own page. */
export async function readThread(
  services: Services,
  project: SeenProject,
  id: string,
): Promise<ThreadContent | WithdrawnContent | null> {
  const query = { where: { id } };
  const [thread] = [
    ...(await readIncidents(services, project, query, allowances.whole)),
    ...(await readMaintenance(services, project, query, allowances.whole)),
  ];
  const aliases = await threadAliases(services, project, [id]);
  if (thread) return { kind: 'thread', site: await readSite(services, project), thread, aliases };

  const { db } = services;
  const where = { id, projectId: project.id, retractedAt: { not: null }, ...noticesSeen(project.sight) };
  const withdrawn =
    (await db.incident.count({ where: { ...where, internal: false } })) +
    (await db.maintenance.count({ where }));
  return withdrawn > 0 ? { kind: 'withdrawn', site: await readSite(services, project), id, aliases } : null;
}
