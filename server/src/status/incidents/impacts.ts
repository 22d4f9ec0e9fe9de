import type { Incident, StatusSpan } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { settleStatus } from '../component-status.ts';
import { widenScope } from './affected.ts';
import { isAnnounced } from './rules.ts';

/** A time during which an incident gave a component a status. Only an open incident's can have no `until`. */
export type Impact = Pick<StatusSpan, 'componentId' | 'status' | 'since' | 'until'>;

/**
 * Replaces what the incident did to the components that the impacts name, and tells nobody. Its other components
 * stay as they are. The impacts lie between the incident's start and end, and those of one component do not overlap.
 */
export async function storeImpacts(change: Change, incident: Incident, impacts: Impact[]): Promise<void> {
  const { tx } = change;
  const { id: incidentId, resolvedAt } = incident;
  const componentIds = [...new Set(impacts.map(({ componentId }) => componentId))];
  const lasting = impacts.filter(({ until }) => until?.getTime() === resolvedAt?.getTime());
  const statuses = new Map(lasting.map(({ componentId, status }) => [componentId, status]));

  await forget(change, incidentId, componentIds);
  await tx.affectedComponent.createMany({
    data: componentIds.map((componentId) => ({
      incidentId,
      componentId,
      status: statuses.get(componentId) ?? 'OPERATIONAL',
    })),
  });
  await tx.statusSpan.createMany({ data: impacts.map((impact) => ({ ...impact, causeId: incidentId })) });
  await widenScope(change, incidentId);
  await settleStatus(change, componentIds);
}

/** Takes components off an incident as if it had never affected them. Says whether any was on it. */
export async function takeOff(change: Change, incident: Incident, componentIds: string[]): Promise<boolean> {
  const { tx } = change;
  const { id } = incident;
  if (componentIds.length === 0 || (await forget(change, id, componentIds)) === 0) return false;
  await settleStatus(change, componentIds);

  // Followers who were told go on hearing of it, and an empty scope would reach everyone.
  if (!isAnnounced(incident) && (await tx.affectedComponent.count({ where: { incidentId: id } })) > 0) {
    await tx.incident.update({ where: { id }, data: { scope: [] } });
    await widenScope(change, id);
  }
  return true;
}

async function forget({ tx }: Change, incidentId: string, componentIds: string[]): Promise<number> {
  const componentId = { in: componentIds };
  await tx.statusSpan.deleteMany({ where: { causeId: incidentId, componentId } });
  await tx.cutOff.deleteMany({ where: { incidentId, componentId } });
  return (await tx.affectedComponent.deleteMany({ where: { incidentId, componentId } })).count;
}
