import type { Audience } from '../audience.ts';
import { mailRecipientIds } from '../recipients.ts';
import { componentsOf } from '../switches.ts';

/** Components' extra addresses. They are often outsiders, so they get what subscribers get. */
export const copied: Audience = {
  view: 'publicView',
  why: 'list',

  async choose({ vault }, tx, event) {
    const componentId = { in: componentsOf(event).map(({ id }) => id) };
    const rows = await tx.componentNotifications.findMany({ where: { componentId, enabled: true } });
    const addresses = rows.flatMap(({ extraAddress, muted }) =>
      muted.includes('mail') ? [] : (extraAddress ?? []),
    );
    const ids = await mailRecipientIds(vault, tx, event.projectId, addresses);
    return [...ids.values()].map((recipientId) => ({
      recipientId,
      grounds: { why: "It is a component's extra address." },
    }));
  },

  admit: () => ({ personal: {} }),
};
