import type { Route } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { isDefault, routeSubject } from './routing.ts';
import { componentKeys } from './tester.ts';

export type ScopePart = 'components' | 'monitors';

/** What becomes of a route when something in its scope is deleted. */
export interface Fate {
  route: Route;
  /** A route that can be neither narrowed nor deleted `keeps` the name. */
  fate: 'narrows' | 'goes' | 'keeps';
  /** That part of its scope, without the name. */
  rest: string[];
}

export async function monitorKeys(db: Transaction, projectId: string): Promise<string[]> {
  return (await db.monitor.findMany({ where: { projectId }, select: { key: true } })).map(({ key }) => key);
}

/** A monitor's key matches in any case. */
export function isAmongMonitors(keys: string[], name: string): boolean {
  return keys.some((key) => key.toLowerCase() === name.toLowerCase());
}

/** The components, groups and monitors that a project's routes name, but that do not exist. */
export async function missingNames(
  db: Transaction,
  projectId: string,
): Promise<{ route: Route; name: string }[]> {
  const components = await componentKeys(db, projectId);
  const monitors = await monitorKeys(db, projectId);
  return (await db.route.findMany({ where: { projectId } })).flatMap((route) =>
    [
      ...route.components.filter((key) => !components.has(key)),
      ...route.monitors.filter((name) => !isAmongMonitors(monitors, name)),
    ].map((name) => ({ route, name })),
  );
}

export async function fatesWithout(
  db: Transaction,
  projectId: string,
  part: ScopePart,
  key: string,
): Promise<Fate[]> {
  const others = part === 'monitors' ? (await monitorKeys(db, projectId)).filter((one) => one !== key) : [];
  const isLost = (name: string): boolean =>
    part === 'monitors' ? isAmongMonitors([key], name) && !isAmongMonitors(others, name) : name === key;
  const routes = await db.route.findMany({ where: { projectId }, orderBy: { id: 'asc' } });
  const naming = routes.filter((route) => route[part].some(isLost));
  const declared = await db.declaration.findMany({ where: { subject: { in: naming.map(routeSubject) } } });

  return naming.map((route) => {
    const rest = route[part].filter((name) => !isLost(name));
    if (declared.some(({ subject }) => subject === routeSubject(route)))
      return { route, rest, fate: 'keeps' };
    const otherParts = [...route.sources, ...route[part === 'monitors' ? 'components' : 'monitors']];
    if (rest.length + otherParts.length > 0) return { route, rest, fate: 'narrows' };
    // An empty scope would match everything.
    return { route, rest, fate: isDefault(route) ? 'keeps' : 'goes' };
  });
}

/** Takes what is being deleted out of the project's routes. */
export async function dropFromRoutes(
  tx: Transaction,
  projectId: string,
  part: ScopePart,
  key: string,
): Promise<void> {
  for (const { route, fate, rest } of await fatesWithout(tx, projectId, part, key)) {
    const where = { id: route.id };
    if (fate === 'narrows') await tx.route.updateMany({ where, data: { [part]: rest } });
    if (fate === 'goes') await tx.route.deleteMany({ where });
  }
}
