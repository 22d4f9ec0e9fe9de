import type { Event } from '../generated/prisma/client.ts';
import { kindOf } from './catalogue.ts';
import { viewOf } from './views.ts';

/** A few words for lists of events. */
export function titleOf(event: Event): string {
  const { incident, maintenance, components, data } = viewOf(event);
  const title =
    (incident ?? maintenance)?.title ?? components?.map(({ name }) => name).join(', ') ?? data?.title;
  return typeof title === 'string' ? title : kindOf(event).description;
}
