import type { Change } from './change.ts';

/**
 * For a timer that has just published on a thread. If it ran out before the database was restored, its message is as
 * old as those that were waiting in the backup, and is held like them.
 */
export async function holdIfDueBeforeRestore(
  { tx, now }: Change,
  threadId: string,
  dueAt: Date,
): Promise<void> {
  if ((await tx.installation.count({ where: { restoredAt: { gt: dueAt } } })) === 0) return;
  await tx.event.updateMany({
    where: { threadId, createdAt: now, teamPlanned: false },
    data: { sending: 'HELD' },
  });
}
