// Which audiences an event is for at all. Each rule answers with its reason, or with null if the event is for them.
import { kindOf } from '../events/catalogue.ts';
import type { Event } from '../generated/prisma/client.ts';

/** It is for the destinations of the routes whose wait ran out, and no route can name it. */
export const UNANSWERED = 'incident.unanswered';

export const unreachedReasons = {
  KNEW_ALREADY: "It was the subscribers' opening of an incident that the team knew.",
  NOT_ROUTED: 'This type of event is never routed.',
  OUTSIDERS_ONLY: 'It was only for outsiders who could no longer see the notice.',
  TEAM_ONLY: 'This type of event is only for the team.',
  INTERNAL: 'It was internal.',
  NOT_NOTIFIED: 'Its author chose to tell nobody.',
};

export function whyNotForTeam(event: Event): 'KNEW_ALREADY' | 'OUTSIDERS_ONLY' | null {
  if (kindOf(event).isParting) return 'OUTSIDERS_ONLY';
  return event.reach === 'SUBSCRIBERS' ? 'KNEW_ALREADY' : null;
}

export function whyNotRouted(event: Event): 'KNEW_ALREADY' | 'OUTSIDERS_ONLY' | 'NOT_ROUTED' | null {
  const { routable, amends } = kindOf(event);
  return whyNotForTeam(event) ?? (routable || amends || event.type === UNANSWERED ? null : 'NOT_ROUTED');
}

export function whyOnlyForPagers(event: Event): 'NOT_NOTIFIED' | null {
  return event.reach === 'PAGERS' ? 'NOT_NOTIFIED' : null;
}

/** Outsiders are subscribers, groups' contacts and extra addresses. An event is `WITHHELD` by a hold, or by its author. */
export function whyNotForOutsiders(
  event: Event,
): 'TEAM_ONLY' | 'INTERNAL' | 'WITHHELD' | 'NOT_NOTIFIED' | null {
  if (!kindOf(event).topic) return 'TEAM_ONLY';
  if (event.publicView === null) return 'INTERNAL';
  return event.reach === 'TEAM' ? 'WITHHELD' : whyOnlyForPagers(event);
}
