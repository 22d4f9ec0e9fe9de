import type { EventView } from '../events/views.ts';
import {
  type GroupIds,
  type Notice,
  type Restricted,
  seesComponent,
  seesNotice,
  sightOf,
} from '../events/visibility.ts';
import { ComponentStatus, Severity } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { worst } from './component-status.ts';

export type PageStatus = NonNullable<EventView['pageStatus']>;

export type Condition = ComponentStatus | 'INCIDENT';

/** How a whole project is doing. Either both say that all is well, or neither does. */
export interface Overall {
  /** What is going on, for a headline. */
  condition: Condition;
  /** How bad it is, for a colour and for Statuspage's formats. */
  indicator: PageStatus;
}

/** A component's status, an open public incident's severity, or UNDER_MAINTENANCE for running maintenance. */
export type Sign = ComponentStatus | Severity;

const worstFirst: PageStatus[] = ['critical', 'major', 'minor', 'maintenance'];

const indicators: Record<Sign, PageStatus> = {
  MAJOR_OUTAGE: 'critical',
  PARTIAL_OUTAGE: 'major',
  DEGRADED_PERFORMANCE: 'minor',
  UNDER_MAINTENANCE: 'maintenance',
  OPERATIONAL: 'none',
  CRITICAL: 'critical',
  MAJOR: 'major',
  MINOR: 'minor',
  // No page says that all is well above an open incident.
  INFO: 'minor',
};

export function worstPageStatus(statuses: PageStatus[]): PageStatus {
  return worstFirst.find((status) => statuses.includes(status)) ?? 'none';
}

/** The one rule for the page, the widget, the badge, the JSON and webhooks. */
export function overallOf(signs: Sign[]): Overall {
  const indicator = worstPageStatus(signs.map((sign) => indicators[sign]));
  const status = worst(signs.filter((sign): sign is ComponentStatus => sign in ComponentStatus));
  const isWorking = status === 'OPERATIONAL' || status === 'UNDER_MAINTENANCE';
  return { indicator, condition: isWorking && signs.some((sign) => sign in Severity) ? 'INCIDENT' : status };
}

/** Something that is not well: a notice, a component, or what an addressed incident does to a component. */
interface Trouble extends Notice {
  sign: Sign;
  componentId: string | null;
  /** That component, or else those of the scope. */
  components: (Restricted & { id: string })[];
}

/** Every reader's page in one word: the worst of its components, open incidents and running maintenance. */
interface PageStates {
  seenBy(groupIds: GroupIds): PageStatus;
  /** The customer groups that see a trouble which a stranger may not. */
  groupIds: string[];
}

/** However many groups there are, it reads once. */
export async function readPageStates(tx: Transaction, projectId: string): Promise<PageStates> {
  const troubles = await tx.$queryRaw<Trouble[]>`
    WITH incident AS (
      SELECT id, severity, "onlyFor"::text[], coalesce(scope, '{}')::text[] AS scope FROM "Incident"
      WHERE "projectId" = ${projectId}::uuid AND "resolvedAt" IS NULL AND NOT internal AND "retractedAt" IS NULL),
    listed AS (SELECT id, status FROM "Component" WHERE "projectId" = ${projectId}::uuid AND "archivedAt" IS NULL),
    trouble AS (
      SELECT severity::text AS sign, "onlyFor", scope, NULL::uuid AS "componentId" FROM incident
      UNION SELECT status::text, "onlyFor", scope, "componentId" FROM incident JOIN "AffectedComponent" ON "incidentId" = id
        WHERE "onlyFor" <> '{}' AND "componentId" IN (SELECT id FROM listed)
      UNION SELECT 'UNDER_MAINTENANCE', "onlyFor"::text[], coalesce(scope, '{}')::text[], NULL FROM "Maintenance"
        WHERE "projectId" = ${projectId}::uuid AND status = 'IN_PROGRESS' AND "retractedAt" IS NULL
      UNION SELECT status::text, '{}', '{}', id FROM listed WHERE status <> 'OPERATIONAL')
    SELECT *, (
      SELECT coalesce(json_agg(json_build_object('id', id, 'onlyFor', coalesce("onlyFor", '{}'))), '[]') FROM "Component"
      WHERE id = ANY (CASE WHEN "componentId" IS NULL THEN scope::uuid[] ELSE ARRAY["componentId"] END)) AS components
    FROM trouble`;
  const byId = new Map(troubles.flatMap((trouble) => trouble.components).map((one) => [one.id, one]));
  const components = [...byId.values()];
  return {
    groupIds: [...new Set([...troubles, ...components].flatMap(({ onlyFor }) => onlyFor))],
    seenBy(groupIds) {
      const sight = sightOf(groupIds, components);
      const seen = troubles.filter(
        (one) =>
          seesNotice(sight, one) && (one.componentId === null || seesComponent(sight, one.componentId)),
      );
      return overallOf(seen.map(({ sign }) => sign)).indicator;
    },
  };
}
