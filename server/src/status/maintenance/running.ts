import type { Transaction } from '../../platform/database.ts';

/**
 * Whether running maintenance covers every one of these components. Maintenance of the whole project covers
 * anything, and is all that covers something without components.
 */
export async function isUnderMaintenance(
  db: Transaction,
  projectId: string,
  componentIds: string[],
): Promise<boolean> {
  const running = await db.maintenance.findMany({
    where: { projectId, status: 'IN_PROGRESS', retractedAt: null },
    select: { scope: true },
  });
  if (running.some(({ scope }) => scope.length === 0)) return true;
  const covered = new Set(running.flatMap(({ scope }) => scope));
  return componentIds.length > 0 && componentIds.every((id) => covered.has(id));
}
