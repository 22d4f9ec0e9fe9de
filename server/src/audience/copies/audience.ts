import { kindOf } from '../../events/catalogue.ts';
import { restrictionsOf, seesEvent } from '../../events/restrictions.ts';
import { type Choice, groundsOf } from '../../ledger/grounds.ts';
import { whoKnowsAlready } from '../../ledger/heard.ts';
import { toldAmong } from '../../ledger/told.ts';
import { amendmentReasons } from '../amendments.ts';
import type { Audience } from '../audience.ts';
import { lensFor, lensIfHidden, whyNoParting } from '../customers/lens.ts';
import { standingsOf } from '../customers/standing.ts';
import { admitListed, willingRecipients } from '../destinations/lists.ts';
import { endFor, owedAmong } from '../owed.ts';
import { componentsOf, mutedBy } from '../switches.ts';
import { restrictionsForCopy, whyNoCopy } from './decide.ts';

/** Components' extra addresses. They are often outsiders, so they get what subscribers get. */
export const copied: Audience<'COPY'> = {
  view: 'publicView',
  why: 'list',

  async choose(services, tx, event) {
    if (kindOf(event).amends) {
      const told = await toldAmong(tx, event, 'COPY');
      const latest = new Map(told.map(({ recipientId, grounds }) => [recipientId, grounds]));
      return [...latest].map(([recipientId, { components }]) => ({
        recipientId,
        grounds: { why: amendmentReasons.TOLD, components },
      }));
    }

    const owed = await owedAmong(tx, event, 'COPY');
    const earlier = owed.flatMap(({ grounds }) => grounds.components);
    const isOnlyForOwed = endFor(event, { hasHeard: false }) === 'NOT_TOLD_BEFORE';
    const affected = isOnlyForOwed ? [] : componentsOf(event).map(({ id }) => id);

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
    const restrictions = restrictionsOf(event);
    const page = { id: event.projectId, access: 'PUBLIC' } as const;
    const standings = restrictions && (await standingsOf(tx, page, [...ids.values()]));
    return [...ids].flatMap(([address, recipientId]): Choice<'COPY'>[] => {
      const knowsAlready = knowing.includes(recipientId);
      const hasHeard = owed.some((one) => one.recipientId === recipientId);
      const speaking = rows.filter((row) => {
        const isAffected = affected.includes(row.componentId);
        const groupIds = standings?.get(recipientId)?.groupIds ?? [];
        const maySee = seesEvent(restrictionsForCopy(restrictions, [row.componentId]), groupIds);
        const facts = { knowsAlready, hasHeard, isAffected, maySee, muted: mutedBy(row) };
        return row.extraAddress === address && !whyNoCopy(event, facts);
      });
      const grounds = {
        why: `It is the extra address of ${speaking.map(({ component }) => component.name).join(' and ')}.`,
        components: speaking.map(({ componentId }) => componentId),
      };
      return speaking.length > 0 ? [{ recipientId, grounds }] : [];
    });
  },

  async admit(services, sending) {
    const { components } = groundsOf('COPY', sending.delivery);
    const rows = await services.db.componentNotifications.findMany({
      where: { componentId: { in: components } },
    });
    const reader = await admitListed(
      services,
      sending,
      rows.flatMap(({ extraAddress }) => extraAddress ?? []),
    );
    const { delivery, event, lane } = sending;
    if (typeof reader === 'string') return reader;
    if (!delivery.standing) return whyNoParting(event) ?? reader;
    const { groupIds } = delivery.standing;
    const restrictions = restrictionsForCopy(delivery.standing.restrictions, components);
    if (!seesEvent(restrictions, groupIds)) {
      const lens = await lensIfHidden(services, sending, delivery.standing);
      return typeof lens === 'string' ? lens : { ...reader, lens };
    }
    const lens = lensFor(services, lane.project, event, { restrictions, groupIds });
    const hasPublicText = lens.hasPublicText && seesEvent(delivery.standing.restrictions, []);
    return (
      whyNoParting(event) ?? {
        ...reader,
        lens: { ...lens, key: `${lens.key}${hasPublicText}`, hasPublicText },
      }
    );
  },
};
