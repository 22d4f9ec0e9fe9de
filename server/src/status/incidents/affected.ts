import type { z } from 'zod';
import type { Component, ComponentStatus, Incident, IncidentUpdate } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { settleStatusWhere, worst } from '../component-status.ts';
import { type componentStatuses, findStatuses } from '../given-statuses.ts';
import { inOrder } from '../layout.ts';

/** By component id. */
export type Statuses = Map<string, ComponentStatus>;

/** All that an incident has when it has just been stored, so that telling of it need not read this back. */
export interface BrandNew {
  update: IncidentUpdate;
  components: Component[];
  statuses: Statuses;
}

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
): Promise<{ newStatuses: Statuses; scope: string[] }> {
  const statuses = await findStatuses(change, given, [...before.keys()]);
  const newStatuses = new Map([...statuses].filter(([id, status]) => before.get(id) !== status));
  return { newStatuses, scope: await widenScope(change, incidentId, newStatuses) };
}

/**
 * Stores any new statuses, adds the incident's components and their groups to its scope, and gives that. Losing the last
 * one must not make it the whole project's.
 */
export async function widenScope(
  { tx }: Change,
  incidentId: string,
  newStatuses: Statuses = new Map(),
): Promise<string[]> {
  const [widened] = await tx.$queryRaw<Pick<Incident, 'scope'>[]>`
    WITH stored AS (
      INSERT INTO "AffectedComponent" ("incidentId", "componentId", status)
      SELECT ${incidentId}::uuid, id, status::"ComponentStatus"
      FROM unnest(${[...newStatuses.keys()]}::uuid[], ${[...newStatuses.values()]}::text[]) given (id, status)
      ON CONFLICT ("incidentId", "componentId") DO UPDATE SET status = excluded.status RETURNING "componentId"),
    affected AS (
      TABLE stored UNION SELECT "componentId" FROM "AffectedComponent" WHERE "incidentId" = ${incidentId}::uuid)
    UPDATE "Incident" SET scope = scope || ARRAY(
      SELECT part FROM affected JOIN "Component" ON id = "componentId", unnest(ARRAY[id, "groupId"]) part
      WHERE part IS NOT NULL EXCEPT SELECT unnest(scope) ORDER BY part)
    WHERE id = ${incidentId}::uuid RETURNING scope::text[]`;
  return widened!.scope;
}

/** Brings the public status of the incident's components up to date, as of `at`. */
export function settleAffected(change: Change, incidentId: string, at: Date): Promise<Component[]> {
  return settleStatusWhere(change, { incidents: { some: { incidentId } } }, at);
}

/** With the status that its readers see. An open internal incident changes none, and so tells its own. */
export async function componentsToTell(
  change: Change,
  incident: Incident,
  brandNew?: BrandNew,
): Promise<Component[]> {
  const { id: incidentId, resolvedAt, internal, onlyFor } = incident;
  const where = { incidents: { some: { incidentId } }, archivedAt: null };
  const components =
    brandNew?.components ?? (await change.tx.component.findMany({ where, orderBy: inOrder }));
  if (resolvedAt || (!internal && onlyFor.length === 0)) return components;

  const given = brandNew?.statuses ?? (await statusesGiven(change, incidentId));
  return components.map((component) => {
    const status = given.get(component.id) ?? component.status;
    return { ...component, status: internal ? status : worst([component.status, status]) };
  });
}
