import type { EventView } from '../events/views.ts';
import type { ComponentStatus, Severity } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';

export type PageStatus = NonNullable<EventView['pageStatus']>;

const worstFirst: PageStatus[] = ['critical', 'major', 'minor', 'maintenance'];

const indicators: Record<ComponentStatus | Severity, PageStatus> = {
  MAJOR_OUTAGE: 'critical',
  PARTIAL_OUTAGE: 'major',
  DEGRADED_PERFORMANCE: 'minor',
  UNDER_MAINTENANCE: 'maintenance',
  OPERATIONAL: 'none',
  CRITICAL: 'critical',
  MAJOR: 'major',
  MINOR: 'minor',
  INFO: 'none',
};

/** The whole page in one word: the worst of its components, open public incidents and running maintenance. */
export async function pageStatus(tx: Transaction, projectId: string): Promise<PageStatus> {
  const signs = await tx.$queryRaw<{ sign: ComponentStatus | Severity }[]>`
    SELECT status::text AS sign FROM "Component" WHERE "projectId" = ${projectId}::uuid
    UNION SELECT severity::text FROM "Incident"
      WHERE "projectId" = ${projectId}::uuid AND "resolvedAt" IS NULL AND NOT internal
    UNION SELECT 'UNDER_MAINTENANCE' FROM "Maintenance"
      WHERE "projectId" = ${projectId}::uuid AND status = 'IN_PROGRESS'`;
  return worstFirst.find((status) => signs.some(({ sign }) => indicators[sign] === status)) ?? 'none';
}
