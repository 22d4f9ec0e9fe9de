import { randomUUID } from 'node:crypto';
import type { Change } from '../status/change.ts';

/** Gives each of a thread's updates its id here, which stays the same from run to run. */
export async function withUpdateIds<Update extends { alias: string }>(
  { tx, project }: Change,
  updates: Update[],
): Promise<(Omit<Update, 'alias'> & { id: string })[]> {
  const key = { projectId: project.id, kind: 'UPDATE' } as const;
  const data = updates.map(({ alias }) => ({ ...key, alias, ownId: randomUUID() }));
  await tx.alias.createMany({ data, skipDuplicates: true });
  const rows = await tx.alias.findMany({ where: { ...key, alias: { in: data.map(({ alias }) => alias) } } });
  const ids = new Map(rows.map(({ alias, ownId }) => [alias, ownId]));
  return updates.map(({ alias, ...update }) => ({ ...update, id: ids.get(alias)! }));
}
