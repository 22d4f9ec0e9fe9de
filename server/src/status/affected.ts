import { z } from 'zod';
import { type Component, ComponentStatus, type Incident } from '../generated/prisma/client.ts';
import { InputError, type Problem } from '../platform/input.ts';
import { settleStatus } from './component-status.ts';
import { key } from './fields.ts';
import { MAX_COMPONENTS } from './layout.ts';
import type { Change } from './projects.ts';

export const affectedComponents = z
  .array(z.object({ component: key, status: z.enum(ComponentStatus) }))
  .max(MAX_COMPONENTS, 'This lists more than a project can have.');

/**
 * Records the statuses that an incident gives the named components, leaving its others as they are,
 * and brings the public status of all of them up to date.
 */
export async function affect(
  change: Change,
  incident: Incident,
  given: z.infer<typeof affectedComponents>,
): Promise<void> {
  const { tx } = change;
  const known = await tx.component.findMany({
    where: { projectId: incident.projectId, key: { in: given.map(({ component }) => component) } },
  });
  const ids = new Map(known.map((component) => [component.key, component.id]));

  const statuses = new Map<string, ComponentStatus>();
  const problems: Problem[] = [];
  for (const [index, { component, status }] of given.entries()) {
    const id = ids.get(component);
    const field = ['components', `${index}`, 'component'];
    if (!id) problems.push({ code: 'NOT_FOUND', field, message: `There is no component "${component}".` });
    else if (statuses.has(id))
      problems.push({ code: 'INVALID', field, message: `"${component}" is listed twice.` });
    else statuses.set(id, status);
  }
  if (problems.length > 0) throw new InputError(problems);

  const incidentId = incident.id;
  await tx.affectedComponent.deleteMany({ where: { incidentId, componentId: { in: [...statuses.keys()] } } });
  await tx.affectedComponent.createMany({
    data: [...statuses].map(([componentId, status]) => ({ incidentId, componentId, status })),
  });
  const affected = await tx.affectedComponent.findMany({ where: { incidentId } });
  await settleStatus(
    change,
    affected.map(({ componentId }) => componentId),
  );
}

/** With their public status, except in an open internal incident, which changes none and so tells its own. */
export async function componentsToTell({ tx }: Change, incident: Incident): Promise<Component[]> {
  const affected = await tx.affectedComponent.findMany({
    where: { incidentId: incident.id },
    include: { component: true },
    orderBy: { component: { position: 'asc' } },
  });
  const tellsOwn = incident.internal && !incident.resolvedAt;
  return affected.map(({ component, status }) => (tellsOwn ? { ...component, status } : component));
}
