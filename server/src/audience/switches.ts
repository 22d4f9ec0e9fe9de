import { viewOf } from '../events/views.ts';
import type { Event } from '../generated/prisma/client.ts';
import { media } from '../messages/content.ts';
import type { Transaction } from '../platform/database.ts';

/** The media on which an event stays quiet, as the switches of its project, components and type now stand. */
export async function switchesFor(
  tx: Transaction,
  event: Event,
): Promise<Pick<Event, 'muted' | 'switchedOff' | 'mailAudience'>> {
  const { mailAudience } = await tx.project.findUniqueOrThrow({ where: { id: event.projectId } });
  return {
    mailAudience,
    muted: await unlessOwed(tx, event, await mutedMedia(tx, componentsOf(event))),
    switchedOff: await switchedOffFor(tx, event.projectId, event.type),
  };
}

/** The media that every one of these components has muted. */
export async function mutedMedia(tx: Transaction, components: { id: string }[]): Promise<string[]> {
  const ids = components.map(({ id }) => id);
  const rows = await tx.componentNotifications.findMany({ where: { componentId: { in: ids } } });
  if (ids.length === 0 || rows.length < ids.length) return [];
  return media.filter((medium) => rows.every((row) => !row.enabled || row.muted.includes(medium)));
}

/** A component's recovery is its resolution: a medium that told of the trouble tells of its end, muted or not. */
async function unlessOwed(tx: Transaction, event: Event, muted: string[]): Promise<string[]> {
  const recovered = viewOf(event).components?.filter(({ status }) => status === 'operational') ?? [];
  let quiet = muted;
  for (const { id } of muted.length > 0 ? recovered : []) {
    const trouble = await tx.event.findFirst({
      where: { threadId: event.threadId, sequence: { lt: event.sequence }, scope: { has: id } },
      orderBy: { sequence: 'desc' },
    });
    quiet = quiet.filter((medium) => trouble?.muted.includes(medium) ?? true);
  }
  return quiet;
}

export async function switchedOffFor(
  tx: Transaction,
  projectId: string,
  eventType: string,
): Promise<string[]> {
  const switches = await tx.messageSwitches.findUnique({
    where: { projectId_eventType: { projectId, eventType } },
  });
  return switches?.off ?? [];
}

/** The components that an event is about. None means the whole project. */
export function componentsOf(event: Event): { id: string; name: string }[] {
  const view = viewOf(event);
  return (view.incident ?? view.maintenance ?? view).components ?? [];
}
