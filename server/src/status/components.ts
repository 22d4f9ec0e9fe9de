import { z } from 'zod';
import type { Component, Event, Project } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { ifGiven, inputError, line, name, parseInput } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { type Change, changeProject } from './change.ts';
import { settleStatus } from './component-status.ts';
import { groupIdsOf, newGroupIdsOf, onlyFor } from './customers/only-for.ts';
import { partOverComponent } from './customers/parting.ts';
import { day } from './days.ts';
import { findGroup } from './groups.ts';
import { positionForNew } from './layout.ts';

const details = z.object({
  description: line(1000)
    .transform((description) => description || null)
    .nullish(),
  group: key.nullish(),
  startDate: day.nullish(),
  onlyFor,
});
const newComponent = details.extend({ key, name });
const componentChanges = details.extend({ component: key, name: ifGiven(name) });

export async function findComponent({ tx, project }: Change, componentKey: string): Promise<Component> {
  const component = await tx.component.findFirst({
    where: { projectId: project.id, key: componentKey, archivedAt: null },
  });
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
        onlyFor: await groupIdsOf(change, given.onlyFor),
        position: await positionForNew(change, given.key),
        createdAt: change.now,
        wholeFirstDay: true,
      },
    }),
  );
}

export async function updateComponent(
  services: Services,
  project: Project,
  input: unknown,
): Promise<Component> {
  return (await changeProject(services, project.id, (change) => editComponent(change, input))).component;
}

/** The events are partings, for those who lose sight of a notice on it. */
export async function editComponent(
  change: Change,
  input: unknown,
): Promise<{ component: Component; events: Event[] }> {
  const { component, group, ...given } = parseInput(componentChanges, input);
  const before = await findComponent(change, component);
  const { id } = before;
  await refuseIfDeclared(change.tx, id);
  const groupId = group && (await findGroup(change, group)).id;
  const onlyFor = await newGroupIdsOf(change, before, given.onlyFor);
  await change.tx.component.update({ where: { id }, data: { ...given, groupId, onlyFor } });
  if (onlyFor) await settleStatus(change, [id]);
  const events = onlyFor ? await partOverComponent(change, id) : [];
  return { component: await findComponent(change, component), events };
}
