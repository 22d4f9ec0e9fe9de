import { kindOf } from '../../events/catalogue.ts';
import type { Choice, Grounds } from '../../ledger/grounds.ts';
import { heardBy, whoKnowsAlready } from '../../ledger/heard.ts';
import type { Audience } from '../audience.ts';
import { admitListed, willingRecipients } from '../destinations/lists.ts';
import { componentsOf } from '../switches.ts';

interface CopyGrounds extends Grounds {
  /** The ids of the components whose extra address it is. */
  components: string[];
}

/** Components' extra addresses. They are often outsiders, so they get what subscribers get. */
export const copied: Audience = {
  view: 'publicView',
  why: 'list',

  async choose(services, tx, event) {
    if (event.switchedOff.includes('mail')) return [];
    const heard = kindOf(event).part === 'closing' ? await heardBy(tx, event, 'COPY') : [];
    const earlier = heard.flatMap(({ grounds }) => (grounds as CopyGrounds).components);
    // As with subscribers, an incident's end is no news to someone who never heard of it.
    const affected = event.type === 'incident.resolved' ? [] : componentsOf(event).map(({ id }) => id);

    const rows = await tx.componentNotifications.findMany({
      where: { componentId: { in: [...affected, ...earlier] }, extraAddress: { not: null } },
      include: { component: true },
    });
    const ids = await willingRecipients(
      services,
      tx,
      event.projectId,
      rows.map((row) => row.extraAddress!),
    );

    const knowing = await whoKnowsAlready(tx, event);
    return [...ids].flatMap(([address, recipientId]): Choice[] => {
      if (knowing.includes(recipientId)) return [];
      const own = rows.filter(({ extraAddress }) => extraAddress === address);
      const isOwed = heard.some((one) => one.recipientId === recipientId);
      const speaking = own.filter(
        (row) => isOwed || (affected.includes(row.componentId) && row.enabled && !row.muted.includes('mail')),
      );
      const grounds: CopyGrounds = {
        why: `It is the extra address of ${speaking.map(({ component }) => component.name).join(' and ')}.`,
        components: speaking.map(({ componentId }) => componentId),
      };
      return speaking.length > 0 ? [{ recipientId, grounds }] : [];
    });
  },

  async admit(services, sending) {
    const { components } = sending.delivery.grounds as CopyGrounds;
    const rows = await services.db.componentNotifications.findMany({
      where: { componentId: { in: components } },
    });
    return admitListed(
      services,
      sending,
      rows.flatMap(({ extraAddress }) => extraAddress ?? []),
    );
  },
};
