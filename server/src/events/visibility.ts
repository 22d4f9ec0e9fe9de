import type { Transaction } from '../platform/database.ts';

/** The customer groups that a reader is in. A stranger is in none. */
export type GroupIds = readonly string[];

/** A component that only some customer groups see, or a notice addressed to them. Empty means everyone. */
export interface Restricted {
  onlyFor: GroupIds;
}

/** An incident or maintenance. An incident's scope keeps the components that it has lost, so that losing one reveals nothing. */
export interface Notice extends Restricted {
  scope: readonly string[];
}

/** What one set of customer groups sees of a project's components, archived ones included. */
export interface Sight {
  groupIds: GroupIds;
  seen: ReadonlySet<string>;
  hidden: ReadonlySet<string>;
}

function isFor(groupIds: GroupIds, { onlyFor }: Restricted): boolean {
  return onlyFor.length === 0 || onlyFor.some((id) => groupIds.includes(id));
}

/** Whether a notice is addressed to everyone who sees the other thing. */
export function isForAllWhoSee(other: Restricted, notice: Restricted): boolean {
  if (other.onlyFor.length === 0) return notice.onlyFor.length === 0;
  return other.onlyFor.every((id) => isFor([id], notice));
}

export function sightOf(groupIds: GroupIds, components: (Restricted & { id: string })[]): Sight {
  const seen = new Set<string>();
  const hidden = new Set<string>();
  for (const component of components) (isFor(groupIds, component) ? seen : hidden).add(component.id);
  return { groupIds, seen, hidden };
}

export async function readSight(db: Transaction, projectId: string, groupIds: GroupIds): Promise<Sight> {
  const select = { id: true, onlyFor: true };
  return sightOf(groupIds, await db.component.findMany({ where: { projectId }, select }));
}

export function seesComponent({ hidden }: Sight, id: string): boolean {
  return !hidden.has(id);
}

/** A notice exists for those it is addressed to, unless all of its components are hidden from them. */
export function seesNotice({ groupIds, seen, hidden }: Sight, notice: Notice): boolean {
  const { scope } = notice;
  return isFor(groupIds, notice) && (scope.some((id) => seen.has(id)) || !scope.some((id) => hidden.has(id)));
}
