import type { Audience } from '../audience.ts';
import { removeSubscriber } from './leave.ts';
import { subscriberUrls } from './links.ts';
import { leftOutNow } from './matching.ts';

export const subscribed: Audience = {
  view: 'publicView',
  why: 'subscriber',

  async admit(services, { delivery, event, lane }) {
    const { subscriberState, choicesChanged, recipientId, name, language, timeZone, fingerprint } = delivery;
    if (subscriberState !== 'ACTIVE') return 'UNSUBSCRIBED';
    if (lane.channel.kind === 'email' && lane.project.mailAudience !== 'USERS_PUBLIC') return 'CHANNEL_OFF';
    const isPlannedByFilters = event.reach !== 'PERSON';
    if (choicesChanged && isPlannedByFilters && (await leftOutNow(services.db, event, recipientId))) {
      return 'NOT_WANTED';
    }
    const personal = { name: name ?? undefined, ...subscriberUrls(services, fingerprint) };
    return { personal, language, timeZone };
  },

  async gone(services, { delivery, lane }) {
    // A push endpoint never comes back, and nobody is behind it to tell.
    if (lane.channel.kind === 'push') await removeSubscriber(services, delivery.recipientId);
  },
};
