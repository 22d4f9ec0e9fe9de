import { projectView } from '../events/project-view.ts';
import type { ComponentView, EventView } from '../events/views.ts';
import type { Component } from '../generated/prisma/client.ts';
import type { Change } from './change.ts';
import { pageStatus } from './page-status.ts';

export function lowerCase<Name extends string>(name: Name): Lowercase<Name> {
  return name.toLowerCase() as Lowercase<Name>;
}

export function componentView({ id, key, name, status }: Component): ComponentView {
  return { id, key, name, status: lowerCase(status) };
}

/** What every status event's views begin with. Only the team's names who made the change. */
export async function baseViews(change: Change): Promise<{ teamView: EventView; publicView: EventView }> {
  const { tx, settings, project, actor } = change;
  const publicView = {
    project: projectView(settings, project),
    pageStatus: await pageStatus(tx, project.id),
  };
  const member = actor?.member;
  return {
    publicView,
    teamView: member ? { ...publicView, actor: { id: member.id, name: member.name } } : publicView,
  };
}
