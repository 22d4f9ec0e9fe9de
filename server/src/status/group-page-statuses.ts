import type { PageStatuses } from '../events/restrictions.ts';
import { type Notice, seesComponent, seesNotice, sightOf } from '../events/visibility.ts';
import type { Transaction } from '../platform/database.ts';
import { overallOf, type PageStatus, type Sign } from './page-status.ts';

/** Something that is not well: a notice, a component, or what a notice does to a component. */
interface Trouble extends Notice {
  sign: Sign;
  componentId: string | null;
}

/** The state of each customer group's page, where it is not `forAll`. However many groups there are, it reads once. */
export async function groupPageStatuses(
  tx: Transaction,
  projectId: string,
  forAll: PageStatus,
): Promise<PageStatuses> {
  if (!(await tx.customerGroup.findFirst({ where: { projectId }, select: { id: true } }))) return {};
  const troubles = await tx.$queryRaw<Trouble[]>`
    WITH incident AS (
      SELECT id, severity, "onlyFor"::text[], coalesce(scope, '{}')::text[] AS scope FROM "Incident"
      WHERE "projectId" = ${projectId}::uuid AND "resolvedAt" IS NULL AND NOT internal AND "retractedAt" IS NULL)
    SELECT severity::text AS sign, "onlyFor", scope, NULL::uuid AS "componentId" FROM incident
    UNION SELECT status::text, "onlyFor", scope, "componentId" FROM incident JOIN "AffectedComponent" ON "incidentId" = id
    UNION SELECT 'UNDER_MAINTENANCE', "onlyFor"::text[], coalesce(scope, '{}')::text[], NULL FROM "Maintenance"
      WHERE "projectId" = ${projectId}::uuid AND status = 'IN_PROGRESS' AND "retractedAt" IS NULL
    UNION SELECT status::text, '{}', '{}', id FROM "Component"
      WHERE "projectId" = ${projectId}::uuid AND "archivedAt" IS NULL AND status <> 'OPERATIONAL'`;
  const ids = new Set(troubles.flatMap(({ scope, componentId }) => componentId ?? scope));
  const components = await tx.component.findMany({
    where: { id: { in: [...ids] } },
    select: { id: true, onlyFor: true },
  });

  const statuses: PageStatuses = {};
  for (const groupId of new Set([...troubles, ...components].flatMap(({ onlyFor }) => onlyFor))) {
    const sight = sightOf([groupId], components);
    const seen = troubles.filter(
      (one) => seesNotice(sight, one) && (one.componentId === null || seesComponent(sight, one.componentId)),
    );
    const { indicator } = overallOf(seen.map(({ sign }) => sign));
    if (indicator !== forAll) statuses[groupId] = indicator;
  }
  return statuses;
}
