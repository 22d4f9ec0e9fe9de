// The rule of events/visibility.ts, as conditions for queries.
import type { Sight } from '../events/visibility.ts';
import { type ComponentStatus, Prisma } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { groupBy } from '../platform/group-by.ts';
import { worst } from './component-status.ts';
import { shown } from './shown.ts';

/** The team sees what every customer group sees, and what only a deleted group saw. */
export const TEAM = 'team';

export type Onlooker = Sight | typeof TEAM;

interface Condition {
  AND?: Condition[];
  OR?: Condition[];
  NOT?: Condition;
  onlyFor?: Prisma.StringNullableListFilter;
  scope?: Prisma.StringNullableListFilter;
}

/** For components. */
export function componentsSeen(onlooker: Onlooker): { OR?: Pick<Condition, 'onlyFor'>[] } {
  if (onlooker === TEAM) return {};
  return { OR: [{ onlyFor: { isEmpty: true } }, { onlyFor: { hasSome: [...onlooker.groupIds] } }] };
}

/** For incidents and maintenance. */
export function noticesSeen(onlooker: Onlooker): Pick<Condition, 'AND'> {
  if (onlooker === TEAM) return {};
  const addressed = componentsSeen(onlooker);
  const { seen, hidden } = onlooker;
  if (hidden.size === 0) return { AND: [addressed] };
  const notAllHidden = [{ scope: { hasSome: [...seen] } }, { NOT: { scope: { hasSome: [...hidden] } } }];
  return { AND: [addressed, { OR: notAllHidden }] };
}

/** For the innermost row that has an `onlyFor`. */
export function isForSql(onlooker: Onlooker): Prisma.Sql {
  if (onlooker === TEAM) return Prisma.sql`true`;
  return Prisma.sql`("onlyFor" = '{}' OR "onlyFor" && ${[...onlooker.groupIds]}::uuid[])`;
}

/** A component's stored status leaves out notices for only some of its readers. This adds the onlooker's. */
export async function withStatusSeen<Row extends { id: string; status: ComponentStatus }>(
  db: Transaction,
  projectId: string,
  onlooker: Onlooker,
  components: Row[],
): Promise<Row[]> {
  if (onlooker !== TEAM && onlooker.groupIds.length === 0) return components;
  const addressed = { projectId, onlyFor: { isEmpty: false }, ...noticesSeen(onlooker) };
  const affected = await db.affectedComponent.findMany({
    where: { incident: { ...addressed, ...shown, resolvedAt: null } },
  });
  const maintained = await db.maintainedComponent.findMany({
    where: { maintenance: { ...addressed, retractedAt: null, status: 'IN_PROGRESS' } },
  });
  const given = groupBy(
    [...affected, ...maintained.map((row) => ({ ...row, status: 'UNDER_MAINTENANCE' as const }))],
    ({ componentId }) => componentId,
  );
  return components.map((row) => ({
    ...row,
    status: worst([row, ...(given.get(row.id) ?? [])].map(({ status }) => status)),
  }));
}
