import { quoted, refuse } from '../../audience/subscribers/file-row.ts';
import type { Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import { isBlank, itemsOf } from './values.ts';

/** How an export writes a chosen component that is gone. It must stay a choice, since none at all means everything. */
export const DELETED = '(deleted)';
export const MATCHES_NOTHING = '00000000-0000-0000-0000-000000000000';
const MAX_UNKNOWN = 500;

/** What one of the file's component ids is here: a component's or a group's key. */
export interface ComponentMapping {
  from: string;
  component?: string | null;
  group?: string | null;
}

export interface FollowsReader {
  read(cells: { components: string[]; groups: string[] }): string[];
  knows(cell: string): boolean;
  /** The ids met so far that mean nothing here. */
  unknown: Set<string>;
}

interface Named {
  id: string;
  key: string;
  name: string;
}

/** Reads a row's components by the admin's mapping, by key or by name. An unknown one refuses the row. */
export async function followsOfRows(
  db: Transaction,
  projectId: string,
  mappings: ComponentMapping[],
): Promise<FollowsReader> {
  const query = { where: { projectId }, select: { id: true, key: true, name: true } };
  const components = finder(
    await db.component.findMany({ ...query, where: { projectId, archivedAt: null } }),
  );
  const groups = finder(await db.componentGroup.findMany(query));
  const mapped = new Map([[DELETED, MATCHES_NOTHING]]);
  for (const [index, { from, component, group }] of mappings.entries()) {
    const id = component ? components(component) : groups(group ?? '');
    if (id) mapped.set(from, id);
    else {
      const message = `There is no component or group ${quoted(component ?? group ?? '')}.`;
      throw inputError('NOT_FOUND', ['components', String(index)], message);
    }
  }

  const unknown = new Set<string>();
  function resolve(
    cell: string,
    find: (item: string) => string | undefined,
  ): { item: string; id?: string }[] {
    const idOf = (item: string): string | undefined => mapped.get(item) ?? find(item);
    // A name may have a comma in it.
    if (idOf(cell)) return [{ item: cell, id: idOf(cell) }];
    if (isBlank(cell) || /^(all|\*)$/i.test(cell)) return [];
    return itemsOf(cell).map((item) => ({ item, id: idOf(item) }));
  }

  return {
    unknown,
    knows: (cell) => Boolean(mapped.get(cell) ?? components(cell) ?? groups(cell)),
    read(cells) {
      if (cells.components.length + cells.groups.length === 0) return [];
      const found = [
        ...cells.components.flatMap((cell) => resolve(cell, (item) => components(item) ?? groups(item))),
        ...cells.groups.flatMap((cell) => resolve(cell, groups)),
      ];
      const missing = found.filter(({ id }) => !id).map(({ item }) => item);
      for (const item of missing) if (unknown.size < MAX_UNKNOWN && item.length <= 200) unknown.add(item);
      if (missing[0]) refuse(`There is no component ${quoted(missing[0])}. Map it to one of this project's.`);
      return [...new Set(found.map(({ id }) => id as string))];
    },
  };
}

/** By key, and otherwise by a key or name in any case, if only one has it. */
function finder(all: Named[]): (words: string) => string | undefined {
  const byKey = new Map(all.map(({ id, key }) => [key, id]));
  const loosely = new Map<string, string | undefined>();
  for (const { id, key, name } of all) {
    for (const words of new Set([key, name].map(loose)))
      loosely.set(words, loosely.has(words) ? undefined : id);
  }
  return (words) => byKey.get(words) ?? loosely.get(loose(words));
}

function loose(words: string): string {
  return words.normalize('NFKC').toLowerCase();
}
