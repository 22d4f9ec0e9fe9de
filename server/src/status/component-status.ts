import { type GroupIds, isForAllWhoSee } from '../events/visibility.ts';
import type { Component, ComponentStatus, Prisma, StatusSpan } from '../generated/prisma/client.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Change } from './change.ts';
import { inOrder } from './layout.ts';

const bestFirst: ComponentStatus[] = [
  'OPERATIONAL',
  'UNDER_MAINTENANCE',
  'DEGRADED_PERFORMANCE',
  'PARTIAL_OUTAGE',
  'MAJOR_OUTAGE',
];

export function worst(statuses: ComponentStatus[]): ComponentStatus {
  return bestFirst.findLast((status) => statuses.includes(status)) ?? 'OPERATIONAL';
}

type Cause = Pick<StatusSpan, 'componentId' | 'causeId' | 'status'>;

/**
 * The only writer of a component's public status, which is the worst of its own and of those that open public incidents
 * and running maintenance give it. It also carries the history forward, from an earlier `at` if given. The history
 * holds internal and retracted causes too, so that they count in full once they are published or put back.
 * A notice for only some of its readers is left out here, and added for them by `withStatusSeen`.
 * Returns the components as they now are, in the page's order.
 */
export async function settleStatusWhere(
  change: Change,
  where: Prisma.ComponentWhereInput,
  at: Date,
): Promise<Component[]> {
  const { tx } = change;
  const rows = await tx.component.findMany({ where, orderBy: inOrder });
  if (rows.length === 0) return [];
  const causes = await causesOf(change, rows);
  await recordSpans(change, rows, causes, at);

  const archived = new Set(rows.filter(({ archivedAt }) => archivedAt).map(({ id }) => id));
  const statuses = new Map<string, ComponentStatus>();
  for (const { componentId, status, isPublic } of causes)
    if (isPublic && !archived.has(componentId))
      statuses.set(componentId, worst([status, statuses.get(componentId) ?? status]));

  const statusOf = ({ id }: Component): ComponentStatus => statuses.get(id) ?? 'OPERATIONAL';
  for (const status of bestFirst) {
    const changed = rows.filter((row) => row.status !== status && statusOf(row) === status);
    if (changed.length === 0) continue;
    await tx.component.updateMany({ where: { id: { in: changed.map(({ id }) => id) } }, data: { status } });
  }
  await oweRecoveries(
    change,
    rows.filter(({ id }) => !statuses.has(id)),
  );
  return rows.map((row) => ({ ...row, status: statusOf(row) }));
}

export async function settleStatus(change: Change, componentIds: string[], at = change.now): Promise<void> {
  await settleStatusWhere(change, { id: { in: componentIds } }, at);
}

/** Whatever now gives the components a status other than operational. */
async function causesOf({ tx }: Change, components: Component[]): Promise<(Cause & { isPublic: boolean })[]> {
  const byId = new Map(components.map((component) => [component.id, component]));
  const ids = [...byId.keys()];
  const notices = await tx.$queryRaw<(Cause & { isShown: boolean; onlyFor: GroupIds })[]>`
    SELECT "componentId", id AS "causeId", affected.status, NOT internal AND "retractedAt" IS NULL AS "isShown",
      coalesce("onlyFor", '{}')::text[] AS "onlyFor"
    FROM "AffectedComponent" affected JOIN "Incident" ON id = "incidentId"
    WHERE "componentId" = ANY (${ids}::uuid[]) AND "resolvedAt" IS NULL
    UNION ALL
    SELECT "componentId", id, 'UNDER_MAINTENANCE', "retractedAt" IS NULL, coalesce("onlyFor", '{}')::text[]
    FROM "MaintainedComponent" JOIN "Maintenance" ON id = "maintenanceId"
    WHERE "componentId" = ANY (${ids}::uuid[]) AND status = 'IN_PROGRESS'`;
  return [
    ...components.map(({ id, ownStatus }) => ({
      componentId: id,
      causeId: id,
      status: ownStatus,
      isPublic: true,
    })),
    ...notices.map(({ isShown, onlyFor, ...cause }) => ({
      ...cause,
      isPublic: isShown && isForAllWhoSee(byId.get(cause.componentId)!, { onlyFor }),
    })),
  ].filter(({ status }) => status !== 'OPERATIONAL');
}

/** Ends the spans whose cause is gone or says something else, and begins those that are missing. */
async function recordSpans(
  { tx }: Change,
  components: Component[],
  causes: Cause[],
  at: Date,
): Promise<void> {
  await tx.$executeRaw`
    WITH present AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(causes)}::json)
        AS cause ("componentId" uuid, "causeId" uuid, status "ComponentStatus")),
    lasting AS (
      SELECT id, "componentId", "causeId", status FROM "StatusSpan"
      WHERE "componentId" = ANY (${components.map(({ id }) => id)}::uuid[]) AND until IS NULL),
    ended AS (
      UPDATE "StatusSpan" SET until = greatest(since, ${at}::timestamptz)
      WHERE id IN (SELECT id FROM lasting WHERE ("componentId", "causeId", status) NOT IN (TABLE present)))
    INSERT INTO "StatusSpan" ("componentId", "causeId", status, since)
    SELECT *, ${at}::timestamptz FROM present
    WHERE ("componentId", "causeId", status) NOT IN (SELECT "componentId", "causeId", status FROM lasting)`;
}

/** Whoever heard a component go down hears it recover, even if it does so with the end of an incident or maintenance. */
async function oweRecoveries({ tx, now }: Change, operational: Component[]): Promise<void> {
  const owed = operational.filter(({ toldStatus }) => toldStatus !== 'OPERATIONAL').map(({ id }) => id);
  if (owed.length === 0) return;
  await tx.component.updateMany({ where: { id: { in: owed } }, data: { tellAt: now } });
  await enqueue(tx, 'tellSettledComponents', {});
}
