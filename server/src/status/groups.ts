import { z } from 'zod';
import type { ComponentGroup, Project } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { inputError, name, parseInput } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { type Change, changeProject } from './change.ts';
import { positionForNew } from './layout.ts';

const newGroup = z.object({ key, name });
const existingGroup = z.object({ group: key });

export async function findGroup({ tx, project }: Change, groupKey: string): Promise<ComponentGroup> {
  const group = await tx.componentGroup.findFirst({ where: { projectId: project.id, key: groupKey } });
  if (!group) throw inputError('NOT_FOUND', ['group'], 'There is no such group.');
  return group;
}

export async function createGroup(
  services: Services,
  project: Project,
  input: unknown,
): Promise<ComponentGroup> {
  const given = parseInput(newGroup, input);
  return changeProject(services, project.id, async (change) => {
    const position = await positionForNew(change, given.key);
    return change.tx.componentGroup.create({ data: { ...given, projectId: project.id, position } });
  });
}

export async function renameGroup(
  services: Services,
  project: Project,
  input: unknown,
): Promise<ComponentGroup> {
  const given = parseInput(existingGroup.extend({ name }), input);
  return changeProject(services, project.id, async (change) => {
    const { id } = await findGroup(change, given.group);
    await refuseIfDeclared(change.tx, id);
    return change.tx.componentGroup.update({ where: { id }, data: { name: given.name } });
  });
}

/** Its components stay, in no group. */
export async function deleteGroup(services: Services, project: Project, input: unknown): Promise<void> {
  const given = parseInput(existingGroup, input);
  await changeProject(services, project.id, async (change) => {
    const { id } = await findGroup(change, given.group);
    await refuseIfDeclared(change.tx, id);
    await change.tx.componentGroup.delete({ where: { id } });
  });
}
