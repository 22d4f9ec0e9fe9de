import { projectView } from '../events/project-view.ts';
import type { PublicView } from '../events/publish.ts';
import type { ComponentView, EventView } from '../events/views.ts';
import type { Component } from '../generated/prisma/client.ts';
import type { Change } from './change.ts';
import { readPageStates, worstPageStatus } from './page-status.ts';

export function lowerCase<Name extends string>(name: Name): Lowercase<Name> {
  return name.toLowerCase() as Lowercase<Name>;
}

export function componentView({ id, key, name, status }: Component): ComponentView {
  return { id, key, name, status: lowerCase(status) };
}

/** What every status event's views begin with. Only the team's names who made the change. */
export async function baseViews(change: Change): Promise<{ teamView: EventView; publicView: PublicView }> {
  const { tx, settings, project, actor } = change;
  const page = await readPageStates(tx, project.id);
  const forAll = page.seenBy([]);
  const ofGroups = page.groupIds.map((id) => [id, page.seenBy([id])] as const);
  const pageStatuses = Object.fromEntries(ofGroups.filter(([, status]) => status !== forAll));
  const base = { project: projectView(settings, project) };
  const teamView = { ...base, pageStatus: worstPageStatus([forAll, ...Object.values(pageStatuses)]) };
  const member = actor?.member;
  return {
    publicView: { ...base, pageStatus: forAll, pageStatuses },
    teamView: member ? { ...teamView, actor: { id: member.id, name: member.name } } : teamView,
  };
}
