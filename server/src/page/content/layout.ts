import type { Transaction } from '../../platform/database.ts';
import { inOrder, nested } from '../../status/layout.ts';
import { componentsSeen, type Onlooker, withStatusSeen } from '../../status/seen.ts';
import type { Layout } from './types.ts';

/** Archived components are left out unless asked for. So is a group that has only hidden components to show. */
export async function readLayout(
  db: Transaction,
  projectId: string,
  onlooker: Onlooker,
  withArchived = false,
): Promise<Layout> {
  const select = { id: true, key: true, name: true, position: true };
  const seen = componentsSeen(onlooker);
  const listed = { archivedAt: withArchived ? undefined : null, ...seen };
  const groups = await db.componentGroup.findMany({
    where: { projectId, OR: [{ components: { some: listed } }, { components: { every: seen } }] },
    orderBy: inOrder,
    select,
  });
  const rows = await db.component.findMany({
    where: { projectId, ...listed },
    orderBy: inOrder,
    select: { ...select, description: true, status: true, groupId: true, startDate: true, createdAt: true },
  });
  const components = (await withStatusSeen(db, projectId, onlooker, rows)).map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
  }));
  return { groups, components: nested({ groups, components }).flatMap(({ members }) => members) };
}
