// Which audiences an event is for at all. Each rule answers with its reason, or with null if the event is for them.
import { kindOf } from '../events/catalogue.ts';
import type { Event } from '../generated/prisma/client.ts';

export const unreachedReasons = {
  KNEW_ALREADY: "It was the subscribers' opening of an incident that the team knew.",
  NOT_ROUTED: 'This type of event is never routed.',
  TEAM_ONLY: 'This type of event is only for the team.',
  INTERNAL: 'It was internal.',
};

export function whyNotForTeam(event: Event): 'KNEW_ALREADY' | null {
  return event.reach === 'SUBSCRIBERS' ? 'KNEW_ALREADY' : null;
}

export function whyNotRouted(event: Event): 'KNEW_ALREADY' | 'NOT_ROUTED' | null {
  return whyNotForTeam(event) ?? (kindOf(event).routable ? null : 'NOT_ROUTED');
}

/** Outsiders are subscribers and components' extra addresses. An event is `WITHHELD` by a hold, or by its author. */
export function whyNotForOutsiders(event: Event): 'TEAM_ONLY' | 'INTERNAL' | 'WITHHELD' | null {
  if (!kindOf(event).topic) return 'TEAM_ONLY';
  if (event.publicView === null) return 'INTERNAL';
  return event.reach === 'TEAM' ? 'WITHHELD' : null;
}
