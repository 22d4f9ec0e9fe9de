import { viewOf } from '../events/views.ts';
import type { Event } from '../generated/prisma/client.ts';
import { media } from '../messages/content.ts';
import type { Transaction } from '../platform/database.ts';

/** The media on which an event stays quiet, as its components' and its type's switches now stand. */
export async function switchesFor(
  tx: Transaction,
  event: Event,
): Promise<Pick<Event, 'muted' | 'switchedOff'>> {
  const ids = componentsOf(event).map(({ id }) => id);
  const rows = await tx.componentNotifications.findMany({ where: { componentId: { in: ids } } });
  const allHaveRows = ids.length > 0 && rows.length === ids.length;
  const muted = media.filter(
    (medium) => allHaveRows && rows.every((row) => !row.enabled || row.muted.includes(medium)),
  );

  const projectId_eventType = { projectId: event.projectId, eventType: event.type };
  const switches = await tx.messageSwitches.findUnique({ where: { projectId_eventType } });
  return { muted, switchedOff: switches?.off ?? [] };
}

/** The components that an event is about. None means the whole project. */
export function componentsOf(event: Event): { id: string; name: string }[] {
  const view = viewOf(event);
  return (view.incident ?? view.maintenance ?? view).components ?? [];
}
