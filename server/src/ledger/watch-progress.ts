import type { Services } from '../platform/services.ts';
import { watch } from '../platform/watch.ts';
import { type Progress, progressOf } from './progress.ts';
import { topics } from './topics.ts';

/** The event's present counts at once, then each change. */
export function watchProgress(services: Services, eventId: string): AsyncIterableIterator<Progress> {
  return watch(services, topics.progress(eventId), async () =>
    (await progressOf(services.db, [eventId])).get(eventId),
  );
}
