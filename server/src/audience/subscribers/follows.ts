import type { Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import type { Visible } from './visible.ts';

export interface Followed {
  components?: string[] | null;
  groups?: string[] | null;
}

/**
 * Gives a function that turns the keys of components and groups into what a subscriber `follows`.
 * An unknown key is an error: dropping it could widen the choice to everything. So is one that is not `visible`.
 */
export async function followsReader(
  tx: Transaction,
  projectId: string,
  visible?: Visible,
): Promise<(keys: Followed, under: string[]) => string[]> {
  const query = { where: { projectId }, select: { id: true, key: true } };
  const idsByKey = (rows: { id: string; key: string }[]): Map<string, string> =>
    new Map(rows.filter(({ id }) => visible?.has(id) ?? true).map(({ id, key }) => [key, id]));
  const known = {
    components: idsByKey(
      await tx.component.findMany({ ...query, where: { ...query.where, archivedAt: null } }),
    ),
    groups: idsByKey(await tx.componentGroup.findMany(query)),
  };

  return (keys, under) => {
    const ids = (['components', 'groups'] as const).flatMap((field) =>
      (keys[field] ?? []).map((key, index) => {
        const id = known[field].get(key);
        if (id) return id;
        const noun = field === 'groups' ? 'group' : 'component';
        throw inputError('NOT_FOUND', [...under, field, String(index)], `There is no ${noun} "${key}".`);
      }),
    );
    return [...new Set(ids)];
  };
}
