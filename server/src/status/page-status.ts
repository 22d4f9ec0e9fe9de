import type { EventView } from '../events/views.ts';
import { type GroupIds, type Notice, seesComponent, seesNotice, sightOf } from '../events/visibility.ts';
import { ComponentStatus, Severity } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { worst } from './component-status.ts';
import { withStatusSeen } from './seen.ts';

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

/** The page of some customer groups in one word: the worst of its components, open incidents and running maintenance. */
export async function pageStatus(
  tx: Transaction,
  projectId: string,
  groupIds: GroupIds = [],
): Promise<PageStatus> {
  const components = await tx.component.findMany({
    where: { projectId },
    select: { id: true, onlyFor: true, status: true, archivedAt: true },
  });
  const notices = await tx.$queryRaw<(Notice & { sign: Sign })[]>`
    SELECT severity::text AS sign, "onlyFor"::text[], coalesce(scope, '{}')::text[] AS scope FROM "Incident"
      WHERE "projectId" = ${projectId}::uuid AND "resolvedAt" IS NULL AND NOT internal AND "retractedAt" IS NULL
    UNION SELECT 'UNDER_MAINTENANCE', "onlyFor"::text[], coalesce(scope, '{}')::text[] FROM "Maintenance"
      WHERE "projectId" = ${projectId}::uuid AND status = 'IN_PROGRESS' AND "retractedAt" IS NULL`;
  const sight = sightOf(groupIds, components);
  const listed = components.filter(({ id, archivedAt }) => !archivedAt && seesComponent(sight, id));
  return overallOf([
    ...(await withStatusSeen(tx, projectId, sight, listed)).map(({ status }) => status),
    ...notices.filter((notice) => seesNotice(sight, notice)).map(({ sign }) => sign),
  ]).indicator;
}
