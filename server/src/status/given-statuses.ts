import { z } from 'zod';
import { ComponentStatus } from '../generated/prisma/client.ts';
import { InputError, type Problem } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Change } from './change.ts';
import { MAX_COMPONENTS } from './layout.ts';

/** An input's `components`: a status for each, by key. */
export const componentStatuses = z
  .array(z.object({ component: key, status: z.enum(ComponentStatus) }))
  .max(MAX_COMPONENTS, 'This lists more than a project can have.');

/** The same by component id. An unknown or repeated key is the caller's mistake, as is an archived one that is not `kept`. */
export async function findStatuses(
  { tx, project, components }: Change,
  given: z.infer<typeof componentStatuses>,
  kept: string[] = [],
): Promise<Map<string, ComponentStatus>> {
  if (given.length === 0) return new Map();
  const where = { projectId: project.id, key: { in: given.map(({ component }) => component) } };
  const rows = components ?? (await tx.component.findMany({ where }));
  const known = rows.filter(({ id, archivedAt }) => !archivedAt || kept.includes(id));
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
  return statuses;
}
