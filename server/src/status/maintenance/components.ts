import type { Component } from '../../generated/prisma/client.ts';
import { InputError, type Problem } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { settleStatus } from '../component-status.ts';

/** The components of an input's keys. An unknown key is the caller's mistake, as is an archived one that is not `kept`. */
export async function findComponents(
  { tx, project }: Change,
  keys: string[],
  kept: string[] = [],
): Promise<Component[]> {
  const components = await tx.component.findMany({
    where: { projectId: project.id, key: { in: keys }, OR: [{ archivedAt: null }, { id: { in: kept } }] },
  });
  const known = new Set(components.map(({ key }) => key));
  const problems = keys.flatMap((key, index): Problem[] =>
    known.has(key)
      ? []
      : [
          {
            code: 'NOT_FOUND',
            field: ['components', `${index}`],
            message: `There is no component "${key}".`,
          },
        ],
  );
  if (problems.length > 0) throw new InputError(problems);
  return components;
}

export function componentsOf({ tx }: Change, maintenanceId: string): Promise<Component[]> {
  return tx.component.findMany({ where: { maintainedComponents: { some: { maintenanceId } } } });
}

export function idsOf(components: Component[]): string[] {
  return components.map(({ id }) => id);
}

/** Brings the public status of a maintenance's components up to date, as of `at`. */
export async function settleMaintained(change: Change, maintenanceId: string, at: Date): Promise<void> {
  await settleStatus(change, idsOf(await componentsOf(change, maintenanceId)), at);
}

/** The keys of a scope's components that are not archived. Null if that leaves none, since no keys mean the whole project. */
export async function keysInUse({ tx }: Change, scope: string[]): Promise<string[] | null> {
  const components = await tx.component.findMany({ where: { id: { in: scope }, archivedAt: null } });
  return scope.length > 0 && components.length === 0 ? null : components.map(({ key }) => key);
}
