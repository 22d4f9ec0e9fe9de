import { z } from 'zod';
import type { ComponentGroup } from '../../generated/prisma/client.ts';
import { perform } from '../../graphql/perform.ts';
import type { Component } from '../../page/content/types.ts';
import { Refusal } from '../refusal.ts';
import { type Call, type Endpoints, parameters } from './call.ts';
import { ids, optional, sliced, sliceOf, words } from './fields.ts';
import { groupInPath, named, newKey, readShapes } from './layout.ts';

const newGroup = z.object({ name: z.string(), components: ids });
const changes = z.object({ name: words, components: optional(ids) });

export const groupEndpoints: Endpoints = {
  async 'GET /component-groups'(call) {
    const { layout, components } = await readShapes(call);
    return sliced(layout.groups, sliceOf(call, 'per_page')).map(({ id }) => components.get(id));
  },

  'GET /component-groups/:id': async (call) => shapeOf(call, await groupInPath(call)),

  async 'POST /component-groups'(call) {
    const { name, components } = parameters(call, newGroup, 'component_group');
    const input = { project: call.project.slug, key: await newKey(call, name), name };
    const { group } = await perform<{ group: ComponentGroup }>(call, 'componentGroupCreate', input);
    await setMembers(call, { ...group, members: [] }, components);
    return shapeOf(call, group);
  },

  async 'PUT /component-groups/:id'(call) {
    const group = await groupInPath(call);
    const { name, components } = parameters(call, changes, 'component_group');
    if (name && name !== group.name)
      await perform(call, 'componentGroupUpdate', { project: call.project.slug, group: group.key, name });
    if (components) await setMembers(call, group, components);
    return shapeOf(call, group);
  },

  async 'DELETE /component-groups/:id'(call) {
    const group = await groupInPath(call);
    const last = await shapeOf(call, group);
    await perform(call, 'componentGroupDelete', { project: call.project.slug, group: group.key });
    return last;
  },
};

async function shapeOf(call: Call, { id }: { id: string }): Promise<object> {
  return (await readShapes(call)).components.get(id)!;
}

async function setMembers(
  call: Call,
  { id, key, members }: { id: string; key: string; members: Component[] },
  given: string[],
): Promise<void> {
  const { groups, components } = await named(call, given);
  if (groups.length > 0) throw new Refusal(422, 'components: A group cannot hold a group.');
  const wanted = new Set(components.map((component) => component.id));
  const moves = [
    ...members.filter((member) => !wanted.has(member.id)).map((member) => [member.key, null]),
    ...components.filter(({ groupId }) => groupId !== id).map((newcomer) => [newcomer.key, key]),
  ];
  for (const [component, group] of moves)
    await perform(call, 'componentUpdate', { project: call.project.slug, component, group });
}
