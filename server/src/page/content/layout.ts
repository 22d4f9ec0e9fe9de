import type { Transaction } from '../../platform/database.ts';
import { inOrder, nested } from '../../status/layout.ts';
import type { Layout } from './types.ts';

/** Archived components are left out unless asked for. */
export async function readLayout(db: Transaction, projectId: string, withArchived = false): Promise<Layout> {
  const select = { id: true, key: true, name: true, position: true };
  const groups = await db.componentGroup.findMany({ where: { projectId }, orderBy: inOrder, select });
  const rows = await db.component.findMany({
    where: { projectId, archivedAt: withArchived ? undefined : null },
    orderBy: inOrder,
    select: { ...select, description: true, status: true, groupId: true, startDate: true, createdAt: true },
  });
  const components = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
  return { groups, components: nested({ groups, components }).flatMap(({ members }) => members) };
}
