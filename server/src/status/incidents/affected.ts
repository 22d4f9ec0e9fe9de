import type { z } from 'zod';
import type { Component, ComponentStatus, Incident } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { settleStatusWhere, worst } from '../component-status.ts';
import { type componentStatuses, findStatuses } from '../given-statuses.ts';
import { inOrder } from '../layout.ts';

/** By component id. */
export type Statuses = Map<string, ComponentStatus>;

export async function statusesGiven({ tx }: Change, incidentId: string): Promise<Statuses> {
  const affected = await tx.affectedComponent.findMany({ where: { incidentId } });
  return new Map(affected.map(({ componentId, status }) => [componentId, status]));
}

/** Records the statuses that an incident gives the named components, leaving the rest of those `before` as they are. */
export async function affect(
  change: Change,
  { id: incidentId }: Incident,
  given: z.infer<typeof componentStatuses>,
  before: Statuses = new Map(),
): Promise<{ hasNewStatuses: boolean; scope: string[] }> {
  const { tx } = change;
  const statuses = await findStatuses(change, given, [...before.keys()]);
  const data = [...statuses]
    .filter(([componentId, status]) => before.get(componentId) !== status)
    .map(([componentId, status]) => ({ incidentId, componentId, status }));

  const replaced = data.map(({ componentId }) => componentId).filter((id) => before.has(id));
  if (replaced.length > 0)
    await tx.affectedComponent.deleteMany({ where: { incidentId, componentId: { in: replaced } } });
  await tx.affectedComponent.createMany({ data });
  return { hasNewStatuses: data.length > 0, scope: await widenScope(change, incidentId) };
}

/** Adds its components and their groups to an incident's scope, and gives that. Losing the last one must not make it the whole project's. */
export async function widenScope({ tx }: Change, incidentId: string): Promise<string[]> {
  const [widened] = await tx.$queryRaw<Pick<Incident, 'scope'>[]>`
    UPDATE "Incident" SET scope = scope || ARRAY(
      SELECT part FROM "AffectedComponent" JOIN "Component" ON id = "componentId", unnest(ARRAY[id, "groupId"]) part
      WHERE "incidentId" = ${incidentId}::uuid AND part IS NOT NULL
      EXCEPT SELECT unnest(scope) ORDER BY part)
    WHERE id = ${incidentId}::uuid RETURNING scope::text[]`;
  return widened!.scope;
}

/** Brings the public status of the incident's components up to date, as of `at`. */
export function settleAffected(change: Change, incidentId: string, at: Date): Promise<void> {
  return settleStatusWhere(change, { incidents: { some: { incidentId } } }, at);
}

/** With the status that its readers see. An open internal incident changes none, and so tells its own. */
export async function componentsToTell(change: Change, incident: Incident): Promise<Component[]> {
  const { id: incidentId, resolvedAt, internal, onlyFor } = incident;
  const components = await change.tx.component.findMany({
    where: { incidents: { some: { incidentId } }, archivedAt: null },
    orderBy: inOrder,
  });
  if (resolvedAt || (!internal && onlyFor.length === 0)) return components;

  const given = await statusesGiven(change, incidentId);
  return components.map((component) => {
    const status = given.get(component.id) ?? component.status;
    return { ...component, status: internal ? status : worst([component.status, status]) };
  });
}
