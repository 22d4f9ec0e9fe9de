import { z } from 'zod';
import type { Project } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { groupBy } from '../platform/group-by.ts';
import { inputError, parseInput } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { type Change, changeProject } from './change.ts';

/** Components and groups, counted together. */
export const MAX_COMPONENTS = 2000;

/** Leaves room for a suffix within the longest key. */
const KEPT_OF_KEY = 40;

export const inOrder = { position: 'asc' } as const;

interface Placed {
  id: string;
  position: number;
}

/** The one order in which readers see a project: a component that stands alone, or a group with its members. */
export function nested<Group extends Placed, Member extends Placed & { groupId: string | null }>(layout: {
  groups: Group[];
  components: Member[];
}): { group: Group | null; members: Member[] }[] {
  const byPosition = (one: { position: number }, other: { position: number }): number =>
    one.position - other.position;
  const members = groupBy(layout.components.toSorted(byPosition), ({ groupId }) => groupId);
  return [
    ...layout.groups.map((group) => ({
      position: group.position,
      group,
      members: members.get(group.id) ?? [],
    })),
    ...(members.get(null) ?? []).map((alone) => ({
      position: alone.position,
      group: null,
      members: [alone],
    })),
  ].sort(byPosition);
}

const order = z.object({
  keys: z.array(key).max(MAX_COMPONENTS, 'This lists more than a project can have.'),
});

/** Components and groups share one set of keys, so that a filter can name either, and one order. */
async function keysInOrder({ tx, project }: Change): Promise<{ key: string; position: number }[]> {
  return tx.$queryRaw`
    SELECT key, position FROM "Component" WHERE "projectId" = ${project.id}::uuid AND "archivedAt" IS NULL
    UNION ALL
    SELECT key, position FROM "ComponentGroup" WHERE "projectId" = ${project.id}::uuid
    ORDER BY position`;
}

/** Checks that there is room for a new component or group of this key, and gives it the last position. */
export async function positionForNew(change: Change, newKey: string): Promise<number> {
  if ((await keysInOrder(change)).some((row) => row.key === newKey)) {
    throw inputError('TAKEN', ['key'], 'Another component or group has this key.');
  }
  await takeKeyFromArchive(change, newKey);
  return lastPosition(change);
}

/** An archived component gives way, and is known as `api-archived-1` from then on. */
async function takeKeyFromArchive(change: Change, wanted: string): Promise<void> {
  const { tx, project } = change;
  const archived = await tx.component.findMany({
    where: { projectId: project.id, archivedAt: { not: null } },
  });
  const holder = archived.find((component) => component.key === wanted);
  if (!holder) return;
  await refuseIfDeclared(tx, holder.id);

  const taken = new Set([...archived, ...(await keysInOrder(change))].map((row) => row.key));
  const keyOf = (number: number): string => `${wanted.slice(0, KEPT_OF_KEY)}-archived-${number}`;
  let number = 1;
  while (taken.has(keyOf(number))) number++;
  await tx.component.update({ where: { id: holder.id }, data: { key: keyOf(number) } });
}

/** The position after all others, if the project has room for one more. */
export async function lastPosition(change: Change): Promise<number> {
  const taken = await keysInOrder(change);
  if (taken.length >= MAX_COMPONENTS) {
    throw inputError(
      'TOO_MANY',
      ['project'],
      `A project has at most ${MAX_COMPONENTS} components and groups.`,
    );
  }
  return (taken.at(-1)?.position ?? 0) + 1;
}

/** Puts the named components and groups first, in the order given. The rest keep theirs. */
export async function reorder(services: Services, project: Project, input: unknown): Promise<void> {
  const { keys } = parseInput(order, input);
  await changeProject(services, project.id, async (change) => {
    const known = new Set((await keysInOrder(change)).map((row) => row.key));
    const unknown = keys.findIndex((given) => !known.has(given));
    if (unknown >= 0)
      throw inputError('NOT_FOUND', ['keys', `${unknown}`], 'There is no such component or group.');

    await change.tx.$executeRaw`
      WITH wanted AS (
        SELECT * FROM unnest(${[...new Set([...keys, ...known])]}::text[]) WITH ORDINALITY AS wanted (key, position)
      ), groups AS (
        UPDATE "ComponentGroup" AS item SET position = wanted.position FROM wanted
        WHERE item."projectId" = ${project.id}::uuid AND item.key = wanted.key
      )
      UPDATE "Component" AS item SET position = wanted.position FROM wanted
      WHERE item."projectId" = ${project.id}::uuid AND item.key = wanted.key`;
  });
}
