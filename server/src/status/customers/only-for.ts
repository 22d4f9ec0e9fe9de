import { z } from 'zod';
import type { Transaction } from '../../platform/database.ts';
import { ifGiven, InputError, list, type Problem } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';

export const MAX_CUSTOMER_GROUPS = 2000;

/** The keys of the customer groups that something is for. None means everyone. */
export const onlyFor = ifGiven(list(key, MAX_CUSTOMER_GROUPS));

/**
 * The sorted ids of an input's groups, or undefined if it left them out. An id stands for itself, so that what was
 * for a deleted group can be edited and copied without becoming public.
 */
export async function groupIdsOf(
  { tx, project }: { tx: Transaction; project: { id: string } },
  keys: string[] | undefined,
): Promise<string[] | undefined> {
  if (!keys?.length) return keys;
  const groups = await tx.customerGroup.findMany({ where: { projectId: project.id, key: { in: keys } } });
  const known = new Map(groups.map((group) => [group.key, group.id]));
  const problems = keys.flatMap((given, index): Problem[] => {
    if (known.has(given) || z.uuid().safeParse(given).success) return [];
    const message = `There is no customer group "${given}".`;
    return [{ code: 'NOT_FOUND', field: ['onlyFor', `${index}`], message }];
  });
  if (problems.length > 0) throw new InputError(problems);
  return [...new Set(keys.map((given) => known.get(given) ?? given.toLowerCase()))].sort();
}

/** The same, but undefined too if they are the groups that it is already for. */
export async function newGroupIdsOf(
  change: Parameters<typeof groupIdsOf>[0],
  before: { onlyFor: string[] },
  keys: string[] | undefined,
): Promise<string[] | undefined> {
  const ids = await groupIdsOf(change, keys);
  return ids?.join() === before.onlyFor.join() ? undefined : ids;
}
