import { push } from '../../../channels/push/push.ts';
import type { SubscriberKind } from '../kind.ts';
import { vapidOf } from './keys.ts';

export const pushKind: SubscriberKind = {
  name: 'push',
  description: 'By a notification in their browser.',
  channel: push,

  lanes: 'pushService',
  account: async (services, { projectId }) => ({ settings: await vapidOf(services, projectId) }),
  // An endpoint never comes back, and nobody is behind it to tell.
  whenGone: 'remove',

  hidesAddress: true,
  file: {
    address: { refusal: "A browser's subscription cannot be imported. Its owner must press the bell again." },
  },
};
