import { kindOf } from './catalogue.ts';
import type { EventView } from './views.ts';

/** A few words for lists of events. */
export function titleOf(type: string, { incident, maintenance, components, data }: EventView): string {
  const title =
    (incident ?? maintenance)?.title ?? components?.map(({ name }) => name).join(', ') ?? data?.title;
  return typeof title === 'string' ? title : kindOf({ type }).description;
}
