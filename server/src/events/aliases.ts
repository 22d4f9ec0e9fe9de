// Imported things keep the ids that they had on Statuspage. Belfry's own ids work beside them.
import type { AliasKind } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';

/** Turns one id into another. An id that it knows nothing of comes back as it is. */
export type Translate = (id: string) => string;

/**
 * From ids here to those that outsiders know. The project's own id gives the page's, and a subscriber's id is
 * written in digits. Of several aliases, the first in the alphabet is used.
 */
export async function aliasesOf(db: Transaction, projectId: string, ownIds: string[]): Promise<Translate> {
  const rows = await db.alias.findMany({
    where: { projectId, ownId: { in: [...new Set(ownIds)] } },
    select: { ownId: true, alias: true },
    orderBy: { alias: 'desc' },
  });
  const aliases = new Map(rows.map(({ ownId, alias }) => [ownId, alias]));
  return (id) => aliases.get(id) ?? id;
}

/** From ids that outsiders gave to those here. What an id names may since have been deleted. */
export async function ownIdsOf(
  db: Transaction,
  projectId: string,
  kinds: AliasKind[],
  given: string[],
): Promise<Translate> {
  const rows = await db.alias.findMany({
    where: { projectId, kind: { in: kinds }, alias: { in: given.filter(couldBeAlias) } },
    select: { ownId: true, alias: true },
  });
  const ownIds = new Map(rows.map(({ ownId, alias }) => [alias, ownId]));
  return (id) => ownIds.get(id) ?? id;
}

/** The ids of the projects into which a page was imported, oldest first. A trial may stand beside the real one. */
export async function projectsOfPage(db: Transaction, pageId: string): Promise<string[]> {
  if (!couldBeAlias(pageId)) return [];
  const rows = await db.alias.findMany({
    where: { kind: 'PAGE', alias: pageId, project: { deletedAt: null } },
    orderBy: { projectId: 'asc' },
  });
  return rows.map(({ projectId }) => projectId);
}

/** An alias stands in URLs and in the names of a mirror's files. */
export function couldBeAlias(id: string): boolean {
  return /^[\w-]{1,64}$/.test(id);
}
