import { randomBytes } from 'node:crypto';
import { ownIdsOf } from '../../events/aliases.ts';
import { readStatuspageFacts } from '../../events/statuspage-facts.ts';
import { readLayout } from '../../page/content/layout.ts';
import type { Component, Group, Layout, Thread } from '../../page/content/types.ts';
import { type Shapes, shapesOf } from '../../page/render/feeds/statuspage-site.ts';
import { keyFromName } from '../../platform/names.ts';
import { hostedPageUrl } from '../../platform/urls.ts';
import { TEAM } from '../../status/seen.ts';
import { Refusal } from '../refusal.ts';
import { type Call, found, ownId } from './call.ts';
import { changedAt } from './page.ts';

/** The project's components and groups, and these threads, in the shapes that `api/v2` gives them. */
export async function readShapes(
  { services, project }: Call,
  threads: Thread[] = [],
): Promise<Shapes & { layout: Layout }> {
  const { db, settings } = services;
  const { id, createdAt } = project;
  const layout = await readLayout(db, id, TEAM);
  const source = {
    ...layout,
    site: { id, createdAt: createdAt.toISOString(), hostedUrl: hostedPageUrl(settings, project) },
    statuspage: await readStatuspageFacts(db, id, threads, [...layout.groups, ...layout.components]),
  };
  return { ...shapesOf(source, await changedAt(services, project)), layout };
}

export async function componentInPath(call: Call): Promise<Component> {
  const id = await ownId(call, ['COMPONENT'], call.path.id);
  const { components } = await readLayout(call.services.db, call.project.id, TEAM);
  return found(
    components.find((component) => component.id === id),
    'component',
  );
}

/** With its members. */
export async function groupInPath(call: Call): Promise<Group & { members: Component[] }> {
  const id = await ownId(call, ['GROUP'], call.path.id);
  const { groups, components } = await readLayout(call.services.db, call.project.id, TEAM);
  const group = found(
    groups.find((each) => each.id === id),
    'group',
  );
  return { ...group, members: components.filter(({ groupId }) => groupId === id) };
}

interface Named extends Layout {
  /** The components, and those of the groups. */
  withMembers: Component[];
}

/** What these ids name, in their order. An id that names nothing is refused. */
export async function named({ services: { db }, project }: Call, given: string[]): Promise<Named> {
  const layout = await readLayout(db, project.id, TEAM);
  const ids = given.map(await ownIdsOf(db, project.id, ['COMPONENT', 'GROUP'], given));
  const among = <Thing extends Group>(things: Thing[]): Thing[] => {
    const byId = new Map(things.map((thing) => [thing.id, thing]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  };
  const [groups, components] = [among(layout.groups), among(layout.components)];
  const known = new Set<string | null>([...groups, ...components].map(({ id }) => id));
  const unknown = given.find((_given, index) => !known.has(ids[index]!));
  if (unknown !== undefined)
    throw new Refusal(422, `This page has no component or group "${unknown.slice(0, 64)}".`);
  const withMembers = layout.components.filter(({ id, groupId }) => known.has(id) || known.has(groupId));
  return { groups, components, withMembers };
}

/** Statuspage has no keys, so one is made from the name. */
export async function newKey({ services, project }: Call, name: string): Promise<string> {
  const { groups, components } = await readLayout(services.db, project.id, TEAM, true);
  const key = keyFromName(name.slice(0, 60), 60);
  const isTaken = [...groups, ...components].some((other) => other.key === key);
  return isTaken ? `${key}-${randomBytes(3).toString('hex')}` : key;
}
