import type { EventView } from './views.ts';

/** A few words for lists of events. */
export function titleOf({ incident, components, project }: EventView): string {
  return incident?.title ?? components?.map(({ name }) => name).join(', ') ?? project.name;
}
