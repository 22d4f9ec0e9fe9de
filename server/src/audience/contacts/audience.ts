import { kindOf } from '../../events/catalogue.ts';
import { restrictionsOf, seesEvent } from '../../events/restrictions.ts';
import type { Event } from '../../generated/prisma/client.ts';
import type { Choice } from '../../ledger/grounds.ts';
import { whoKnowsAlready } from '../../ledger/heard.ts';
import { toldAmong } from '../../ledger/told.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import { amendmentReasons } from '../amendments.ts';
import type { Audience } from '../audience.ts';
import { whyNoCopy } from '../copies/decide.ts';
import { lensAtSending } from '../customers/lens.ts';
import { standingsOf } from '../customers/standing.ts';
import { admitListed, willingRecipients } from '../destinations/lists.ts';
import { owedAmong } from '../owed.ts';

/** The listed addresses of the groups that an event is addressed to, or just this one of them, with their groups' names. */
export async function contactsFor(
  db: Transaction,
  event: Event,
  only?: string,
): Promise<Map<string, string[]>> {
  const addressedTo = restrictionsOf(event)?.notice.onlyFor ?? [];
  if (addressedTo.length === 0) return new Map();
  const rules = await db.customerRule.findMany({
    where: { groupId: { in: [...addressedTo] }, kind: 'ADDRESS', value: only },
    include: { group: true },
    orderBy: { group: { name: 'asc' } },
  });
  const byAddress = groupBy(rules, ({ value }) => value);
  return new Map([...byAddress].map(([address, own]) => [address, own.map(({ group }) => group.name)]));
}

/** A customer group's listed addresses. They get the notices that are addressed to it, without having to subscribe. */
export const contacts: Audience<'CONTACT'> = {
  view: 'publicView',
  why: 'customer',

  async choose(services, tx, event) {
    if (kindOf(event).amends) {
      const told = new Set((await toldAmong(tx, event, 'CONTACT')).map(({ recipientId }) => recipientId));
      return [...told].map((recipientId) => ({ recipientId, grounds: { why: amendmentReasons.TOLD } }));
    }

    const heard = new Set((await owedAmong(tx, event, 'CONTACT')).map(({ recipientId }) => recipientId));
    const listed = await contactsFor(tx, event);
    if (listed.size === 0 && heard.size === 0) return [];
    const ids = await willingRecipients(services, tx, event.projectId, [...listed.keys()]);
    const reasons = new Map(
      [...heard].map((id) => [id, 'They were told of it as a contact of a customer group.']),
    );
    for (const [address, id] of ids)
      reasons.set(id, `It is a listed address of ${listed.get(address)!.join(' and ')}.`);

    const knowing = await whoKnowsAlready(tx, event);
    const standings = await standingsOf(tx, { id: event.projectId, access: 'PUBLIC' }, [...reasons.keys()]);
    return [...reasons].flatMap(([recipientId, why]): Choice<'CONTACT'>[] => {
      const isLeftOut = whyNoCopy(event, {
        knowsAlready: knowing.includes(recipientId),
        hasHeard: heard.has(recipientId),
        isAffected: true,
        maySee: seesEvent(restrictionsOf(event), standings.get(recipientId)?.groupIds ?? []),
        muted: event.muted,
      });
      return isLeftOut ? [] : [{ recipientId, grounds: { why } }];
    });
  },

  async admit(services, sending) {
    const { address, language, timeZone } = sending.delivery;
    const lens = await lensAtSending(services, sending);
    if (typeof lens === 'string') return lens;
    if (address === null) return 'ERASED';
    const where = { kind: 'ADDRESS', value: address, group: { projectId: sending.event.projectId } } as const;
    if ((await services.db.customerRule.count({ where })) === 0) return 'OTHER_CUSTOMERS';
    const reader = await admitListed(services, sending, [address]);
    return typeof reader === 'string' ? reader : { ...reader, lens, language, timeZone };
  },
};
