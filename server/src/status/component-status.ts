import { isForAllWhoSee } from '../events/visibility.ts';
import type { Component, ComponentStatus, StatusSpan } from '../generated/prisma/client.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Change } from './change.ts';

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
 */
export async function settleStatus(change: Change, componentIds: string[], at = change.now): Promise<void> {
  const { tx } = change;
  const rows = await tx.component.findMany({ where: { id: { in: componentIds } } });
  const causes = await causesOf(change, rows);
  await recordSpans(change, componentIds, causes, at);

  const archived = new Set(rows.filter(({ archivedAt }) => archivedAt).map(({ id }) => id));
  const statuses = new Map<string, ComponentStatus>();
  for (const { componentId, status, isPublic } of causes)
    if (isPublic && !archived.has(componentId))
      statuses.set(componentId, worst([status, statuses.get(componentId) ?? status]));

  for (const status of bestFirst) {
    const changed = rows.filter(
      (row) => row.status !== status && (statuses.get(row.id) ?? 'OPERATIONAL') === status,
    );
    if (changed.length === 0) continue;
    await tx.component.updateMany({ where: { id: { in: changed.map(({ id }) => id) } }, data: { status } });
  }
  await oweRecoveries(change, componentIds);
}

/** Whatever now gives the components a status other than operational. */
async function causesOf({ tx }: Change, components: Component[]): Promise<(Cause & { isPublic: boolean })[]> {
  const componentId = { in: components.map(({ id }) => id) };
  const byId = new Map(components.map((component) => [component.id, component]));
  const affected = await tx.affectedComponent.findMany({
    where: { componentId, incident: { resolvedAt: null } },
    include: { incident: { select: { internal: true, retractedAt: true, onlyFor: true } } },
  });
  const maintained = await tx.maintainedComponent.findMany({
    where: { componentId, maintenance: { status: 'IN_PROGRESS' } },
    include: { maintenance: { select: { retractedAt: true, onlyFor: true } } },
  });
  return [
    ...components.map(({ id, ownStatus }) => ({
      componentId: id,
      causeId: id,
      status: ownStatus,
      isPublic: true,
    })),
    ...affected.map(({ componentId, incidentId, status, incident }) => ({
      componentId,
      causeId: incidentId,
      status,
      isPublic:
        !incident.internal && !incident.retractedAt && isForAllWhoSee(byId.get(componentId)!, incident),
    })),
    ...maintained.map(({ componentId, maintenanceId, maintenance }) => ({
      componentId,
      causeId: maintenanceId,
      status: 'UNDER_MAINTENANCE' as const,
      isPublic: !maintenance.retractedAt && isForAllWhoSee(byId.get(componentId)!, maintenance),
    })),
  ].filter(({ status }) => status !== 'OPERATIONAL');
}

/** Ends the spans whose cause is gone or says something else, and begins those that are missing. */
async function recordSpans({ tx }: Change, componentIds: string[], causes: Cause[], at: Date): Promise<void> {
  const keyOf = ({ componentId, causeId, status }: Cause): string => `${componentId} ${causeId} ${status}`;
  const lasting = await tx.statusSpan.findMany({ where: { componentId: { in: componentIds }, until: null } });
  const recorded = new Set(lasting.map(keyOf));
  const present = new Set(causes.map(keyOf));

  const ended = lasting.filter((span) => !present.has(keyOf(span))).map(({ id }) => id);
  await tx.$executeRaw`UPDATE "StatusSpan" SET until = greatest(since, ${at}::timestamptz) WHERE id = ANY (${ended}::int[])`;
  await tx.statusSpan.createMany({
    data: causes
      .filter((cause) => !recorded.has(keyOf(cause)))
      .map(({ componentId, causeId, status }) => ({ componentId, causeId, status, since: at })),
  });
}

/** Whoever heard a component go down hears it recover, even if it does so with the end of an incident or maintenance. */
async function oweRecoveries({ tx, now }: Change, componentIds: string[]): Promise<void> {
  const { count } = await tx.component.updateMany({
    where: { id: { in: componentIds }, status: 'OPERATIONAL', toldStatus: { not: 'OPERATIONAL' } },
    data: { tellAt: now },
  });
  if (count > 0) await enqueue(tx, 'tellSettledComponents', {});
}
