import type { EventType } from '../events/catalogue.ts';
import { publish } from '../events/publish.ts';
import type { EventView } from '../events/views.ts';
import type { Event, Incident } from '../generated/prisma/client.ts';
import type { Settings } from '../platform/settings.ts';
import { componentsToTell } from './affected.ts';
import type { Change } from './projects.ts';
import { incidentEventView } from './views.ts';

const EARLIER_UPDATES_TOLD = 4;

interface Entry {
  type: EventType;
  body: string;
  internal: boolean;
  idempotencyKey?: string;
}

/** Adds an update to an incident that has already been changed, and publishes the one event that tells of it all. */
export async function addToTimeline(
  settings: Settings,
  change: Change,
  incident: Incident,
  { type, body, internal, idempotencyKey }: Entry,
): Promise<Event> {
  const { tx, project, now } = change;
  const { id: incidentId, status, severity } = incident;
  const number = (await tx.incidentUpdate.count({ where: { incidentId } })) + 1;
  const update = await tx.incidentUpdate.create({
    data: { incidentId, number, body, status, severity, internal, createdAt: now },
  });
  const components = await componentsToTell(change, incident);

  async function viewWith(visible: { internal?: false }): Promise<EventView> {
    const earlierUpdates = await tx.incidentUpdate.findMany({
      where: { incidentId, number: { lt: number }, ...visible },
      orderBy: { number: 'desc' },
      take: EARLIER_UPDATES_TOLD,
    });
    return incidentEventView(settings, project, incident, { components, update, earlierUpdates });
  }

  // The scope only grows. Deleting an incident's last component must not turn it into the whole project's.
  const previous = await tx.event.findFirst({
    where: { threadId: incidentId },
    orderBy: { sequence: 'desc' },
    select: { scope: true },
  });
  const earlierScope = (previous?.scope ?? []).map((id) => ({ id, groupId: null }));

  const event = await publish(tx, {
    type,
    threadId: incidentId,
    severity,
    components: [...earlierScope, ...components],
    teamView: await viewWith({}),
    publicView: internal ? null : await viewWith({ internal: false }),
    idempotencyKey,
    createdAt: now,
  });
  await tx.incidentUpdate.update({ where: { id: update.id }, data: { eventId: event.id } });
  return event;
}
