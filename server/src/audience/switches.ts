import { viewOf } from '../events/views.ts';
import type { ComponentNotifications, Event } from '../generated/prisma/client.ts';
import { media, type Medium } from '../messages/content.ts';
import type { Transaction } from '../platform/database.ts';
import { mutedUnlessOwed } from './owed.ts';

/** The media on which an event stays quiet, as the switches of its project, components and type now stand. */
export async function switchesFor(
  tx: Transaction,
  event: Event,
): Promise<Pick<Event, 'muted' | 'switchedOff' | 'mailAudience'>> {
  const { mailAudience } = await tx.project.findUniqueOrThrow({ where: { id: event.projectId } });
  return {
    mailAudience,
    muted: await mutedUnlessOwed(tx, event, await mutedMedia(tx, componentsOf(event))),
    switchedOff: await switchedOffFor(tx, event.projectId, event.type),
  };
}

/** The media that every one of these components has muted. */
export async function mutedMedia(tx: Transaction, components: { id: string }[]): Promise<string[]> {
  const ids = components.map(({ id }) => id);
  const rows = await tx.componentNotifications.findMany({ where: { componentId: { in: ids } } });
  if (ids.length === 0 || rows.length < ids.length) return [];
  return media.filter((medium) => rows.every((row) => mutedBy(row).includes(medium)));
}

/** The media that a component's own switches keep quiet. */
export function mutedBy({ enabled, muted }: ComponentNotifications): string[] {
  return enabled ? muted : [...media];
}

/** Which switch keeps an event off a medium. An end that is owed passes a muted component, but not its type's switch. */
export function whySwitchedQuiet(
  { muted, switchedOff }: Pick<Event, 'muted' | 'switchedOff'>,
  medium: Medium,
  isOwed: boolean,
): 'SWITCHED_OFF' | 'MUTED' | null {
  if (switchedOff.includes(medium)) return 'SWITCHED_OFF';
  return muted.includes(medium) && !isOwed ? 'MUTED' : null;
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
