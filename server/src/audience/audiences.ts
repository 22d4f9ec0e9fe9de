import { kindOf } from '../events/catalogue.ts';
import type { DeliveryReason, Event } from '../generated/prisma/client.ts';
import type { Choice } from '../ledger/grounds.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';
import type { Audience } from './audience.ts';
import { copied } from './copies/audience.ts';
import { bundlingChat } from './floods/chat.ts';
import { members } from './inbox/audience.ts';
import { addressed } from './personal.ts';
import { routed } from './routes/audience.ts';
import { subscribed } from './subscribers/audience.ts';

/** In the order of planning. An address that is in several audiences hears from the first. */
export const audiences: Record<DeliveryReason, Audience> = {
  ROUTE: bundlingChat(routed),
  MEMBER: members,
  COPY: copied,
  SUBSCRIBER: subscribed,
  PERSONAL: addressed,
};

/** Whom the small audiences choose for an event. */
export async function chooseTeam(
  services: Services,
  tx: Transaction,
  event: Event,
): Promise<Map<DeliveryReason, Choice[]>> {
  const chosen = new Map<DeliveryReason, Choice[]>();
  for (const [reason, audience] of Object.entries(audiences)) {
    const isReached =
      audience.view === 'publicView' ? reachesSubscribers(event) : event.reach !== 'SUBSCRIBERS';
    if (isReached && audience.choose)
      chosen.set(reason as DeliveryReason, await audience.choose(services, tx, event));
  }
  return chosen;
}

export function reachesSubscribers(event: Event): boolean {
  return event.publicView !== null && event.reach !== 'TEAM' && kindOf(event).topic !== undefined;
}
