import { kindOf } from '../events/catalogue.ts';
import { restrictionsOf, seesEvent } from '../events/restrictions.ts';
import type { DeliveryReason, Event } from '../generated/prisma/client.ts';
import type { Choice } from '../ledger/grounds.ts';
import { settleWaiting } from '../ledger/told.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';
import { askingContacts } from './approvals/admit.ts';
import type { Audience } from './audience.ts';
import { contacts } from './contacts/audience.ts';
import { copied } from './copies/audience.ts';
import { standingsOf } from './customers/standing.ts';
import { bundlingChat } from './floods/chat.ts';
import { members } from './inbox/audience.ts';
import { addressed } from './personal.ts';
import { whyNotForOutsiders, whyNotForTeam } from './reach.ts';
import { routed } from './routes/audience.ts';
import { subscribed } from './subscribers/audience.ts';

/** In the order of planning. An address that is in several audiences hears from the first. */
export const audiences: { [Reason in DeliveryReason]: Audience<Reason> } = {
  ROUTE: bundlingChat(routed),
  MEMBER: members,
  CONTACT: contacts,
  COPY: copied,
  SUBSCRIBER: subscribed,
  PERSONAL: askingContacts(addressed),
};

/** Whom the small audiences choose for an event, each recipient once. */
export async function chooseTeam(
  services: Services,
  tx: Transaction,
  event: Event,
): Promise<Map<DeliveryReason, Choice[]>> {
  const chosen = new Map<DeliveryReason, Choice[]>();
  const taken = new Set<number>();
  if (kindOf(event).amends) await settleWaiting(tx, event);
  for (const [reason, audience] of Object.entries<Audience>(audiences)) {
    const whyNot = audience.view === 'publicView' ? whyNotForOutsiders : whyNotForTeam;
    if (!audience.choose || whyNot(event)) continue;
    const all = await audience.choose(services, tx, event);
    const wanted = kindOf(event).isParting ? await leftOutAmong(tx, event, all) : all;
    const own = wanted.filter(({ recipientId }) => !taken.has(recipientId));
    for (const { recipientId } of own) taken.add(recipientId);
    chosen.set(reason as DeliveryReason, own);
  }
  return chosen;
}

/** Those who do not see the event's notice. */
async function leftOutAmong(tx: Transaction, event: Event, choices: Choice[]): Promise<Choice[]> {
  const ids = choices.map(({ recipientId }) => recipientId);
  const standings = await standingsOf(tx, { id: event.projectId, access: 'PUBLIC' }, ids);
  return choices.filter(
    ({ recipientId }) => !seesEvent(restrictionsOf(event), standings.get(recipientId)?.groupIds ?? []),
  );
}

export function reachesSubscribers(event: Event): boolean {
  return whyNotForOutsiders(event) === null;
}
