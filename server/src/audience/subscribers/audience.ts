import type { Project } from '../../generated/prisma/client.ts';
import type { ClaimedDelivery } from '../../ledger/claim.ts';
import { groundsOf } from '../../ledger/grounds.ts';
import type { Personal } from '../../messages/content.ts';
import type { Services } from '../../platform/services.ts';
import type { Audience } from '../audience.ts';
import { lensAtSending } from '../customers/lens.ts';
import { whyMailClosed } from '../obstacles.ts';
import { isByEmail } from './email/kind.ts';
import { tellOfGone } from './endpoints/health.ts';
import { subscriberKindOf } from './kinds.ts';
import { removeSubscriber } from './leave.ts';
import { subscriberUrls } from './links.ts';
import { leftOutNow } from './matching.ts';
import { digestAtSending } from './queued-digest.ts';

/** Beside mail, only a Statuspage-shaped webhook shows a link, so the others do not pay for signing one. */
class LinkOnDemand implements Personal {
  constructor(
    private readonly services: Services,
    private readonly project: Project,
    private readonly fingerprint: string,
  ) {}

  get unsubscribeUrl(): string {
    return subscriberUrls(this.services, this.project, this.fingerprint).unsubscribeUrl;
  }
}

function hasLeftGroupOfDigest(delivery: ClaimedDelivery): boolean {
  const madeFor = groundsOf('SUBSCRIBER', delivery)?.groupIds ?? [];
  return madeFor.some((id) => !delivery.standing?.groupIds.includes(id));
}

export const subscribed: Audience<'SUBSCRIBER'> = {
  view: 'publicView',
  why: 'subscriber',

  async admit(services, sending) {
    const { delivery, event, lane } = sending;
    const { subscriberState, choicesChanged, recipientId, name, language, timeZone, fingerprint } = delivery;
    if (subscriberState !== 'ACTIVE') return 'UNSUBSCRIBED';
    if (isByEmail({ channel: lane.channel.kind }) && whyMailClosed(lane.project, 'SUBSCRIBER'))
      return 'CHANNEL_OFF';
    const isPlannedByFilters = event.reach !== 'PERSON';
    const lens = await lensAtSending(services, sending);
    if (typeof lens === 'string') return lens;
    if (!isPlannedByFilters && hasLeftGroupOfDigest(delivery)) return 'OTHER_CUSTOMERS';
    if (choicesChanged && isPlannedByFilters && (await leftOutNow(services.db, event, recipientId))) {
      return 'NOT_WANTED';
    }
    if (lane.channel.medium !== 'mail') {
      return { personal: new LinkOnDemand(services, lane.project, fingerprint), language, timeZone, lens };
    }
    const { unsubscribeUrl, preferencesUrl } = subscriberUrls(services, lane.project, fingerprint);
    const ownVersion = event.type === 'digest' ? await digestAtSending(services, sending) : undefined;
    if (typeof ownVersion === 'string') return ownVersion;
    return {
      personal: { name: name ?? undefined, unsubscribeUrl, preferencesUrl },
      language,
      timeZone,
      lens,
      ownVersion,
    };
  },

  async gone(services, { delivery, lane }) {
    const { whenGone } = subscriberKindOf({ channel: lane.channel.kind });
    if (whenGone === 'remove') await removeSubscriber(services, delivery.recipientId);
    if (whenGone === 'suppressAndTellContact') await tellOfGone(services, delivery.recipientId);
  },
};
