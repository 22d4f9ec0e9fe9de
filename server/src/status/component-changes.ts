import { z } from 'zod';
import type { Actor } from '../access/actor.ts';
import { recordAudit } from '../access/audit.ts';
import { viewOf } from '../events/views.ts';
import { type Component, ComponentStatus, type Event, type Project } from '../generated/prisma/client.ts';
import { groupBy } from '../platform/group-by.ts';
import { ifGiven, parseInput } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { type Change, changeProject } from './change.ts';
import { type Changed, tellUnlessFlapping } from './component-publishing.ts';
import { settleStatus } from './component-status.ts';
import { findComponent } from './components.ts';
import { componentStatuses, findStatuses } from './given-statuses.ts';
import { inOrder } from './layout.ts';

const oneStatus = z.object({ component: key, status: z.enum(ComponentStatus) });
const manyStatuses = z.object({
  components: componentStatuses.min(1, 'Name at least one component.'),
  silent: ifGiven(z.boolean()),
});

export async function setComponentStatus(
  services: Services,
  project: Project,
  input: unknown,
  actor?: Actor | null,
): Promise<{ component?: Component; event: Event | null }> {
  const { component, status } = parseInput(oneStatus, input);
  return changeProject(
    services,
    project.id,
    async (change) => {
      const { id } = await findComponent(change, component);
      const { components, event } = await setOwnStatuses(change, new Map([[id, status]]));
      return { component: components[0], event };
    },
    actor,
  );
}

export async function setComponentStatuses(
  services: Services,
  project: Project,
  input: unknown,
  actor?: Actor | null,
): Promise<{ components: Component[]; event: Event | null }> {
  const { components, silent } = parseInput(manyStatuses, input);
  return changeProject(
    services,
    project.id,
    async (change) => setOwnStatuses(change, await findStatuses(change, components), silent),
    actor,
  );
}

/**
 * One event tells of all those whose public status changes, except the ones that are flapping. If `silent`, there is
 * only the recovery that `settleStatus` owes to those who heard of a trouble.
 */
async function setOwnStatuses(
  change: Change,
  statuses: Map<string, ComponentStatus>,
  silent = false,
): Promise<{ components: Component[]; event: Event | null }> {
  const { tx } = change;
  const ids = [...statuses.keys()];
  const read = (): Promise<Component[]> =>
    tx.component.findMany({ where: { id: { in: ids } }, orderBy: inOrder });
  const before = new Map((await read()).map((component) => [component.id, component]));
  for (const ownStatus of new Set(statuses.values())) {
    const given = ids.filter((id) => statuses.get(id) === ownStatus);
    await tx.component.updateMany({ where: { id: { in: given } }, data: { ownStatus } });
  }
  await settleStatus(change, ids);

  const changed = (await read()).flatMap((component): Changed[] => {
    const { status, toldStatus, tellAt } = before.get(component.id) ?? component;
    return status === component.status ? [] : [{ ...component, previous: tellAt ? toldStatus : status }];
  });
  const event = silent ? null : await tellUnlessFlapping(change, changed);
  const components = await read();
  const moved = components.filter(({ id, ownStatus }) => ownStatus !== before.get(id)?.ownStatus);
  await auditUntold(change, moved, event);
  return { components, event };
}

/** An event names the author of what it tells. A change that is silent, that flaps, or that an incident hides, is in no event. */
async function auditUntold(
  { tx, project, now, author }: Change,
  moved: Component[],
  event: Event | null,
): Promise<void> {
  const told = new Set(event && viewOf(event).components?.map(({ id }) => id));
  const untold = moved.filter(({ id }) => !told.has(id));
  for (const [status, components] of groupBy(untold, ({ ownStatus }) => ownStatus)) {
    await recordAudit(
      { db: tx, clock: { now: () => now } },
      {
        author,
        action: 'componentSetStatus',
        changed: components.map(({ name }) => ({ projectId: project.id, subject: name })),
        details: [{ field: 'status', value: JSON.stringify(status) }],
      },
    );
  }
}
