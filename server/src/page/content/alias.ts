import type { Project } from '../../generated/prisma/client.ts';
import { ownIdsOf } from '../../events/aliases.ts';
import type { Services } from '../../platform/services.ts';
import type { AliasContent } from './types.ts';

const kinds = ['INCIDENT' as const, 'MAINTENANCE' as const];

export async function readAlias(
  { db }: Services,
  project: Project,
  alias: string,
): Promise<AliasContent | null> {
  const id = (await ownIdsOf(db, project.id, kinds, [alias]))(alias);
  return id === alias ? null : { kind: 'alias', id };
}

/** The imported ids of all incidents and maintenance, or of one. */
export async function threadAliases({ db }: Services, project: Project, ownId?: string): Promise<string[]> {
  const rows = await db.alias.findMany({
    where: { projectId: project.id, kind: { in: kinds }, ownId },
    select: { alias: true },
    orderBy: { alias: 'asc' },
  });
  return rows.map(({ alias }) => alias);
}
