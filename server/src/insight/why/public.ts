import { unreachedReasons, whyNotForOutsiders } from '../../audience/reach.ts';
import { viewOf } from '../../events/views.ts';
import type { Event } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import { type Exclusion, leftOut } from './answer.ts';

/** Why an event was for no outsider at all. Null if it was for them. */
export async function whyNotPublic(
  db: Database,
  event: Event,
  audience: 'SUBSCRIBER' | 'COPY' | 'CONTACT',
): Promise<Exclusion | null> {
  const rule = whyNotForOutsiders(event);
  if (rule !== 'WITHHELD') return rule && leftOut(audience, rule, unreachedReasons[rule]);

  const incident = await db.incident.findUnique({ where: { id: event.threadId } });
  const id = incident?.announcementId;
  const opening = id ? await db.event.findUnique({ where: { id } }) : null;
  if (opening && opening.sequence < event.sequence)
    return leftOut(audience, 'NOT_NOTIFIED', 'Its author chose not to notify subscribers.');
  if (viewOf(event).incident?.resolvedAt)
    return leftOut(audience, 'NEVER_ANNOUNCED', 'The incident ended before subscribers were told of it.');

  let sequel = 'The incident ended before they were told of it.';
  if (opening) sequel = 'They were told of the incident by a later event.';
  else if (incident?.heldUntil) sequel = `The hold lasts until ${incident.heldUntil.toISOString()}.`;
  return {
    audience,
    outcome: 'HELD',
    rule: 'HELD',
    why: `Subscribers were held. ${sequel}`,
    toldBy: opening,
  };
}
