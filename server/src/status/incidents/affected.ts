import type { z } from 'zod';
import type { Component, Incident } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { settleStatus, worst } from '../component-status.ts';
import { type componentStatuses, findStatuses } from '../given-statuses.ts';
import { inOrder } from '../layout.ts';

/** Records the statuses that an incident gives the named components, leaving its others as they are. Says whether any is new. */
export async function affect(
  change: Change,
  { id: incidentId }: Incident,
  given: z.infer<typeof componentStatuses>,
): Promise<boolean> {
  const { tx } = change;
  const affected = await tx.affectedComponent.findMany({ where: { incidentId } });
  const statuses = await findStatuses(
    change,
    given,
    affected.map(({ componentId }) => componentId),
  );
  for (const { componentId, status } of affected)
    if (statuses.get(componentId) === status) statuses.delete(componentId);

  await tx.affectedComponent.deleteMany({ where: { incidentId, componentId: { in: [...statuses.keys()] } } });
  await tx.affectedComponent.createMany({
    data: [...statuses].map(([componentId, status]) => ({ incidentId, componentId, status })),
  });
  await widenScope(change, incidentId);
  return statuses.size > 0;
}

/** Adds its components and their groups to an incident's scope. Losing the last one must not make it the whole project's. */
export async function widenScope({ tx }: Change, incidentId: string): Promise<void> {
  const { scope } = await tx.incident.findUniqueOrThrow({
    where: { id: incidentId },
    select: { scope: true },
  });
  const components = await tx.component.findMany({ where: { incidents: { some: { incidentId } } } });
  const present = components.flatMap(({ id, groupId }) => (groupId ? [id, groupId] : [id]));
  await tx.incident.update({
    where: { id: incidentId },
    data: { scope: [...new Set([...scope, ...present])] },
  });
}

/** Brings the public status of the incident's components up to date, as of `at`. */
export async function settleAffected(change: Change, incidentId: string, at: Date): Promise<void> {
  const affected = await change.tx.affectedComponent.findMany({ where: { incidentId } });
  await settleStatus(
    change,
    affected.map(({ componentId }) => componentId),
    at,
  );
}

/** With the status that its readers see. An open internal incident changes none, and so tells its own. */
export async function componentsToTell({ tx }: Change, incident: Incident): Promise<Component[]> {
  const affected = await tx.affectedComponent.findMany({
    where: { incidentId: incident.id, component: { archivedAt: null } },
    include: { component: true },
    orderBy: { component: inOrder },
  });
  return affected.map(({ component, status }) => {
    if (incident.resolvedAt) return component;
    if (incident.internal) return { ...component, status };
    return incident.onlyFor.length > 0
      ? { ...component, status: worst([component.status, status]) }
      : component;
  });
}
