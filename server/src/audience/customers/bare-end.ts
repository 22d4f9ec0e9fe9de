// A notice can be hidden from someone who was told of it. They are owed its end, but no word that is new to them.
import { kindOf } from '../../events/catalogue.ts';
import { ended } from '../../events/ended.ts';
import { reworded } from '../../events/rewording.ts';
import { viewOf } from '../../events/views.ts';
import { lastTold } from '../../ledger/told.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Lens, Sending, SkipReason } from '../audience.ts';

/** A retraction takes the whole notice back, even if only an update was retracted, since they will hear no more of it. */
export async function bareEnd(
  db: Transaction,
  { event, delivery }: Sending,
  lens: Lens,
): Promise<Lens | SkipReason> {
  const told = await lastTold(db, event, delivery.recipientId);
  if (!told) return 'OTHER_CUSTOMERS';
  const { isParting } = kindOf(event);
  const retracted = viewOf(event).incident ? 'incident.retracted' : 'maintenance.retracted';
  return {
    key: `${lens.key}${told.eventId}@${told.wording}`,
    hasPublicText: false,
    type: isParting ? event.type : retracted,
    async of(view) {
      const original = await db.event.findUniqueOrThrow({ where: { id: told.eventId } });
      const sent = await reworded(db, original.id, viewOf(original, 'publicView'), told.wording);
      const { project, pageStatus, maintenance } = await lens.of(view);
      const at = event.createdAt.toISOString();
      return {
        project,
        pageStatus,
        ...(!isParting && { retraction: { body: '', update: null } }),
        ...ended(sent.view, { id: event.id, at, url: project.url, revision: maintenance?.revision }),
      };
    },
  };
}
