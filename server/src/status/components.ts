import { z } from 'zod';
import { publish } from '../events/publish.ts';
import {
  type Component,
  ComponentStatus,
  type Event,
  type Project,
  type Severity,
} from '../generated/prisma/client.ts';
import { inputError, line, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { projectView } from '../platform/urls.ts';
import { settleStatus, worst } from './component-status.ts';
import { ifGiven, key, name } from './fields.ts';
import { findGroup } from './groups.ts';
import { positionForNew } from './layout.ts';
import { type Change, changeProject } from './projects.ts';
import { componentChangeView } from './views.ts';

const details = z.object({
  description: line(1000)
    .transform((description) => description || null)
    .nullish(),
  group: key.nullish(),
});
const newComponent = details.extend({ key, name });
const componentChanges = details.extend({ component: key, name: ifGiven(name) });
const statusChange = z.object({ component: key, status: z.enum(ComponentStatus) });

/** How a change outside an incident meets a reader's minimum severity. */
const severities: Record<ComponentStatus, Severity> = {
  MAJOR_OUTAGE: 'CRITICAL',
  PARTIAL_OUTAGE: 'MAJOR',
  DEGRADED_PERFORMANCE: 'MINOR',
  UNDER_MAINTENANCE: 'INFO',
  OPERATIONAL: 'INFO',
};

async function findComponent({ tx, project }: Change, componentKey: string): Promise<Component> {
  const component = await tx.component.findFirst({ where: { projectId: project.id, key: componentKey } });
  if (!component) throw inputError('NOT_FOUND', ['component'], 'There is no such component.');
  return component;
}

export async function createComponent(
  services: Services,
  project: Project,
  input: unknown,
): Promise<Component> {
  const { group, ...given } = parseInput(newComponent, input);
  return changeProject(services, project.id, async (change) =>
    change.tx.component.create({
      data: {
        ...given,
        projectId: project.id,
        groupId: group && (await findGroup(change, group)).id,
        position: await positionForNew(change, given.key),
        history: { create: { status: 'OPERATIONAL', since: change.now } },
      },
    }),
  );
}

export async function updateComponent(
  services: Services,
  project: Project,
  input: unknown,
): Promise<Component> {
  const { component, group, ...given } = parseInput(componentChanges, input);
  return changeProject(services, project.id, async (change) =>
    change.tx.component.update({
      where: { id: (await findComponent(change, component)).id },
      data: { ...given, groupId: group && (await findGroup(change, group)).id },
    }),
  );
}

export async function deleteComponent(services: Services, project: Project, input: unknown): Promise<void> {
  const { component } = parseInput(z.object({ component: key }), input);
  await changeProject(services, project.id, async (change) => {
    const { id } = await findComponent(change, component);
    await change.tx.component.delete({ where: { id } });
  });
}

/** Sets a component's own status. There is an event only if its public status changes. */
export async function setComponentStatus(
  services: Services,
  project: Project,
  input: unknown,
): Promise<{ component: Component; event: Event | null }> {
  const given = parseInput(statusChange, input);
  return changeProject(services, project.id, async (change) => {
    const before = await findComponent(change, given.component);
    await change.tx.component.update({ where: { id: before.id }, data: { ownStatus: given.status } });
    await settleStatus(change, [before.id]);
    const component = await findComponent(change, given.component);
    if (component.status === before.status) return { component, event: null };

    const view = {
      project: projectView(services.settings, change.project),
      components: [componentChangeView(component, before.status)],
    };
    const event = await publish(change.tx, {
      type: 'component.changed',
      threadId: project.id,
      // A recovery ranks with the trouble that it ends, so it reaches those who heard of that.
      severity: severities[worst([before.status, component.status])],
      components: [component],
      teamView: view,
      publicView: view,
      createdAt: change.now,
    });
    return { component, event };
  });
}
