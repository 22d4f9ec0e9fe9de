import type { Change } from '../change.ts';

/** Without a member, as when a key or a monitor acts, nobody is added. */
export async function addWatcher(
  { tx }: Change,
  incidentId: string,
  memberId: string | null | undefined,
): Promise<void> {
  if (memberId) await tx.watcher.createMany({ data: { incidentId, memberId }, skipDuplicates: true });
}

export async function removeWatcher({ tx }: Change, incidentId: string, memberId: string): Promise<void> {
  await tx.watcher.deleteMany({ where: { incidentId, memberId } });
}
