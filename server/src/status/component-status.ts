import type { ComponentStatus } from '../generated/prisma/client.ts';
import type { Change } from './projects.ts';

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

/**
 * The only writer of a component's public status and its history. The status is the worst of the
 * component's own and of those that open public incidents give it.
 */
export async function settleStatus({ tx, now }: Change, componentIds: string[]): Promise<void> {
  const components = await tx.component.findMany({
    where: { id: { in: componentIds } },
    include: { incidents: { where: { incident: { internal: false, resolvedAt: null } } } },
  });
  const changes = components.flatMap(({ id, status: before, ownStatus, incidents }) => {
    const status = worst([ownStatus, ...incidents.map((hold) => hold.status)]);
    return status === before ? [] : [{ componentId: id, status, since: now }];
  });

  for (const status of new Set(changes.map((change) => change.status))) {
    const ids = changes.filter((change) => change.status === status).map((change) => change.componentId);
    await tx.component.updateMany({ where: { id: { in: ids } }, data: { status } });
  }
  await tx.componentHistory.createMany({ data: changes });
}
