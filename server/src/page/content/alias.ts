import { ownIdsOf } from '../../events/aliases.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { noticesSeen } from '../../status/seen.ts';
import type { SeenProject } from './seen-project.ts';
import type { AliasContent } from './types.ts';

const kinds = ['INCIDENT' as const, 'MAINTENANCE' as const];

export async function readAlias(
  { db }: Services,
  project: SeenProject,
  alias: string,
): Promise<AliasContent | null> {
  const id = (await ownIdsOf(db, project.id, kinds, [alias]))(alias);
  if (id === alias) return null;
  const where = { id, NOT: noticesSeen(project.sight) };
  const hidden = (await db.incident.count({ where })) + (await db.maintenance.count({ where }));
  return hidden > 0 ? null : { kind: 'alias', id };
}

/** The imported ids of these incidents and maintenance. */
export async function threadAliases({ db }: Services, project: Project, ownIds: string[]): Promise<string[]> {
  const rows = await db.alias.findMany({
    where: { projectId: project.id, kind: { in: kinds }, ownId: ownIds.length === 1 ? ownIds[0] : undefined },
    select: { alias: true, ownId: true },
    orderBy: { alias: 'asc' },
  });
  const wanted = new Set(ownIds);
  return rows.filter(({ ownId }) => wanted.has(ownId)).map(({ alias }) => alias);
}
