import type { Event } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import type { EventView } from './views.ts';
import { type GroupIds, type Notice, type Restricted, seesNotice, sightOf } from './visibility.ts';

/** By customer group: the state of its page, where that is not a stranger's. */
export type PageStatuses = Record<string, NonNullable<EventView['pageStatus']>>;

/** What keeps an event, or a part of it, from some outsiders. An event that all may read alike has none. */
export type Restrictions = {
  isPrivate: boolean;
  /** Its incident or maintenance. Any other event is addressed to nobody, and about its own components. */
  notice: Notice;
  /** Those that the event or its notice is about. */
  components: (Restricted & { id: string })[];
  pageStatuses: PageStatuses;
};

/** As they were when the event was published. */
export function restrictionsOf(event: Pick<Event, 'restrictions'>): Restrictions | null {
  return event.restrictions as Restrictions | null;
}

export function restrictionsNow(
  db: Transaction,
  event: Pick<Event, 'projectId' | 'threadId' | 'scope' | 'restrictions'>,
): Promise<Restrictions | null> {
  return readRestrictions(db, event, restrictionsOf(event));
}

/** What no longer exists, such as a deleted component, stays as restricted as it was `before`. */
export async function readRestrictions(
  db: Transaction,
  { projectId, threadId, scope }: Pick<Event, 'projectId' | 'threadId' | 'scope'>,
  before: Partial<Restrictions> | null,
): Promise<Restrictions | null> {
  type Row = Pick<Restrictions, 'isPrivate' | 'components'> & { onlyFor: GroupIds | null; scope: string[] };
  const [now] = await db.$queryRaw<Row[]>`
    SELECT access = 'PRIVATE' AS "isPrivate", thread."onlyFor"::text[], coalesce(thread.scope, ${scope}::uuid[])::text[] AS scope, (
      SELECT coalesce(json_agg(json_build_object('id', id, 'onlyFor', "onlyFor") ORDER BY id), '[]')
      FROM "Component" WHERE id = ANY (thread.scope || ${scope}::uuid[])) AS components
    FROM "Project" LEFT JOIN (
      SELECT "onlyFor", scope FROM "Incident" WHERE id = ${threadId}::uuid
      UNION ALL SELECT "onlyFor", scope FROM "Maintenance" WHERE id = ${threadId}::uuid
    ) thread ON true
    WHERE id = ${projectId}::uuid`;
  if (!now) return null;

  const { isPrivate } = now;
  const notice = { onlyFor: now.onlyFor ?? before?.notice?.onlyFor ?? [], scope: now.scope };
  const byId = new Map([...(before?.components ?? []), ...now.components].map((one) => [one.id, one]));
  const components = [...byId.values()];
  const pageStatuses = before?.pageStatuses ?? {};
  const isRestricted = [notice, ...components].some(({ onlyFor }) => onlyFor.length > 0);
  const differs = isPrivate || isRestricted || Object.keys(pageStatuses).length > 0;
  return differs ? { isPrivate, notice, components, pageStatuses } : null;
}

export function seesEvent(restrictions: Restrictions | null, groupIds: GroupIds): boolean {
  return !restrictions || seesNotice(sightOf(groupIds, restrictions.components), restrictions.notice);
}

/** The same for a query to ask: a reader must be in some group of each list. Empty if a stranger sees the event. */
export function groupsNeeded(restrictions: Restrictions | null): GroupIds[] {
  if (!restrictions) return [];
  const { notice, components } = restrictions;
  const unaddressed = { ...restrictions, notice: { ...notice, onlyFor: [] } };
  const inScope = components.filter(({ id }) => notice.scope.includes(id));
  const ofComponents = seesEvent(unaddressed, []) ? [] : inScope.flatMap(({ onlyFor }) => onlyFor);
  return [notice.onlyFor, [...new Set(ofComponents)]].filter((ids) => ids.length > 0);
}

/** The groups that see more of the event than a stranger does. */
export function groupsConcerned(restrictions: Restrictions | null): string[] {
  const parts = restrictions ? [restrictions.notice, ...restrictions.components] : [];
  return [...new Set(parts.flatMap(({ onlyFor }) => onlyFor))];
}
