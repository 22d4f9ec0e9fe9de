import type { Audience } from '../audience.ts';
import { unsubscribeUrl } from './links.ts';

export const subscribed: Audience = {
  view: 'publicView',
  why: 'subscriber',
  admit(services, { delivery }) {
    if (delivery.subscriberState !== 'ACTIVE') return 'UNSUBSCRIBED';
    const { name, language, timeZone, fingerprint } = delivery;
    const personal = { name: name ?? undefined, unsubscribeUrl: unsubscribeUrl(services, fingerprint) };
    return { personal, language, timeZone };
  },
};
