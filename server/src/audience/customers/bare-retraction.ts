// A notice can be hidden from someone who was told of it. They are owed its retraction, but no word that is new to them.
import { reworded } from '../../events/rewording.ts';
import { type EventView, viewOf } from '../../events/views.ts';
import { lastTold } from '../../ledger/told.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Lens, Sending, SkipReason } from '../audience.ts';

/** Takes the whole notice back, even if only an update was retracted, since they will hear no more of it. */
export async function bareRetraction(
  db: Transaction,
  { event, delivery }: Sending,
  lens: Lens,
): Promise<Lens | SkipReason> {
  const told = await lastTold(db, event, delivery.recipientId);
  if (!told) return 'OTHER_CUSTOMERS';
  return {
    key: `${lens.key}${told.eventId}@${told.wording}`,
    hasPublicText: false,
    type: viewOf(event).incident ? 'incident.retracted' : 'maintenance.retracted',
    async of(view) {
      const original = await db.event.findUniqueOrThrow({ where: { id: told.eventId } });
      const sent = await reworded(db, original.id, viewOf(original, 'publicView'), told.wording);
      return takenBack(sent.view, await lens.of(view), event.id, event.createdAt.toISOString());
    },
  };
}

function takenBack({ incident, maintenance }: EventView, now: EventView, id: string, at: string): EventView {
  const { project, pageStatus } = now;
  const emptied = { url: project.url, components: [], earlierUpdates: [] };
  const update = { id, body: '', createdAt: at };
  return {
    project,
    pageStatus,
    retraction: { body: '', update: null },
    ...(incident && {
      incident: {
        ...incident,
        ...emptied,
        status: 'resolved',
        resolvedAt: incident.resolvedAt ?? at,
        postmortem: undefined,
        update: { ...update, status: 'resolved' },
      },
    }),
    ...(maintenance && {
      maintenance: {
        ...maintenance,
        ...emptied,
        status: 'cancelled',
        impact: null,
        previousWindow: undefined,
        revision: now.maintenance!.revision,
        update: { ...update, status: 'cancelled' },
      },
    }),
  };
}
