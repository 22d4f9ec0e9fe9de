import { z } from 'zod';
import type { Component } from '../../generated/prisma/client.ts';
import { perform } from '../../graphql/perform.ts';
import { Refusal } from '../refusal.ts';
import { type Call, type Endpoints, found, ownId, parameters } from './call.ts';
import { componentStatus, sliced, sliceOf, words } from './fields.ts';
import { componentInPath, named, newKey, readShapes } from './layout.ts';

/** Null or empty removes it. */
const removable = z
  .string()
  .nullable()
  .transform((text) => text || null)
  .optional();

const changes = z.object({
  name: words,
  status: componentStatus,
  description: removable,
  group_id: removable,
  start_date: removable.transform((date) => date && date.replace(/T.*/s, '')).optional(),
});

export const componentEndpoints: Endpoints = {
  'GET /components': async (call) =>
    sliced([...(await readShapes(call)).components.values()], sliceOf(call, 'per_page')),

  'GET /components/:id': async (call) =>
    shapeOf(call, await ownId(call, ['COMPONENT', 'GROUP'], call.path.id)),

  async 'POST /components'(call) {
    const given = parameters(call, changes.extend({ name: z.string() }), 'component');
    const { name, description, status } = given;
    const project = call.project.slug;
    const { component } = await perform<{ component: Component }>(call, 'componentCreate', {
      project,
      key: await newKey(call, name),
      name,
      description,
      group: given.group_id && (await groupOf(call, given.group_id)).key,
      startDate: given.start_date,
    });
    if (status) await perform(call, 'componentSetStatus', { project, component: component.key, status });
    return shapeOf(call, component.id);
  },

  async 'PUT /components/:id'(call) {
    const before = await componentInPath(call);
    const given = parameters(call, changes, 'component');
    const target = { project: call.project.slug, component: before.key };
    const group = given.group_id ? await groupOf(call, given.group_id) : null;

    // A script may send back all that it read, and needs no admin's key if only the status differs.
    const ifNew = <Value>(value: Value, old: Value): Value | undefined => (value === old ? undefined : value);
    const details = {
      name: ifNew(given.name, before.name),
      description: ifNew(given.description, before.description),
      startDate: ifNew(given.start_date, before.startDate),
      group:
        given.group_id === undefined || (group?.id ?? null) === before.groupId
          ? undefined
          : (group?.key ?? null),
    };
    if (Object.values(details).some((value) => value !== undefined))
      await perform(call, 'componentUpdate', { ...target, ...details });
    if (given.status) await perform(call, 'componentSetStatus', { ...target, status: given.status });
    return shapeOf(call, before.id);
  },

  async 'DELETE /components/:id'(call) {
    const { key } = await componentInPath(call);
    await perform(call, 'componentArchive', { project: call.project.slug, component: key });
    return undefined;
  },
};

async function shapeOf(call: Call, id: string): Promise<object> {
  return found((await readShapes(call)).components.get(id), 'component');
}

async function groupOf(call: Call, id: string): Promise<{ id: string; key: string }> {
  const [group] = (await named(call, [id])).groups;
  if (group) return group;
  throw new Refusal(422, 'group_id: This is a component, and not a group.');
}
