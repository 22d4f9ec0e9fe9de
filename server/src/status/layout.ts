import { z } from 'zod';
import type { Project } from '../generated/prisma/client.ts';
import { inputError, parseInput } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { type Change, changeProject } from './change.ts';

/** Components and groups, counted together. */
export const MAX_COMPONENTS = 2000;

export const inOrder = { position: 'asc' } as const;

const order = z.object({
  keys: z.array(key).max(MAX_COMPONENTS, 'This lists more than a project can have.'),
});

/** Components and groups share one set of keys, so that a filter can name either, and one order. */
async function keysInOrder({ tx, project }: Change): Promise<{ key: string; position: number }[]> {
  return tx.$queryRaw`
    SELECT key, position FROM "Component" WHERE "projectId" = ${project.id}::uuid
    UNION ALL
    SELECT key, position FROM "ComponentGroup" WHERE "projectId" = ${project.id}::uuid
    ORDER BY position`;
}

/** Checks that there is room for a new component or group of this key, and gives it the last position. */
export async function positionForNew(change: Change, newKey: string): Promise<number> {
  const taken = await keysInOrder(change);
  if (taken.some((row) => row.key === newKey)) {
    throw inputError('TAKEN', ['key'], 'Another component or group has this key.');
  }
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
