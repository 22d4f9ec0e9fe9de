import { contactsFor } from '../../audience/contacts/audience.ts';
import { noCopyReasons, whyNoCopy } from '../../audience/copies/decide.ts';
import { barredReasons, groupsOfAddress, standingsOf } from '../../audience/customers/standing.ts';
import { owedAmong } from '../../audience/owed.ts';
import { kindOf } from '../../events/catalogue.ts';
import { groupsNeeded, restrictionsOf, seesEvent } from '../../events/restrictions.ts';
import type { Event } from '../../generated/prisma/client.ts';
import { whoKnowsAlready } from '../../ledger/heard.ts';
import type { Database } from '../../platform/database.ts';
import { type Exclusion, leftOut, notSentOriginal, pruned, stillPlanning } from './answer.ts';
import { whyNotPublic } from './public.ts';

/**
 * For a subscriber whom no choice of their own left out. Access and groups keep no history, but these rules are asked
 * last, so it was one of them if the event had any.
 */
export async function whyBarredThen(db: Database, event: Event, id: number): Promise<Exclusion | null> {
  const restrictions = restrictionsOf(event);
  const needed = groupsNeeded(restrictions);
  if (restrictions?.isPrivate) {
    const now = (await standingsOf(db, { id: event.projectId, access: 'PRIVATE' }, [id])).get(id);
    if (needed.length === 0 || !now?.hasAccess)
      return leftOut('SUBSCRIBER', 'NO_PAGE_ACCESS', barredReasons.NO_PAGE_ACCESS);
  }
  if (needed.length === 0) return null;
  if (kindOf(event).isParting) return leftOut('SUBSCRIBER', 'STILL_APPLIES', barredReasons.STILL_APPLIES);

  const groups = await db.customerGroup.findMany({
    where: { id: { in: needed.flat() } },
    orderBy: { name: 'asc' },
  });
  const names = groups
    .filter((group) => seesEvent(restrictions, [group.id]))
    .map(({ name }) => name)
    .join(', ');
  return leftOut(
    'SUBSCRIBER',
    'OTHER_CUSTOMERS',
    `${barredReasons.OTHER_CUSTOMERS}${names && ` It was for ${names}.`}`,
  );
}

/** Nothing, unless the address is now listed in a group that the event was addressed to. */
export async function whyNotAsContact(
  db: Database,
  event: Event,
  address: string,
  recipientId = 0,
): Promise<Exclusion[]> {
  if ((await contactsFor(db, event, address)).size === 0) return [];
  const notPublic = await whyNotPublic(db, event, 'CONTACT');
  if (notPublic) return [notPublic];
  if (!event.teamPlanned) return [stillPlanning('CONTACT')];
  if (event.pruned) return [pruned('CONTACT')];
  if (kindOf(event).amends) return [notSentOriginal('CONTACT')];

  const rule = whyNoCopy(event, {
    knowsAlready: (await whoKnowsAlready(db, event)).includes(recipientId),
    hasHeard: (await owedAmong(db, event, 'CONTACT')).some((one) => one.recipientId === recipientId),
    isAffected: true,
    maySee: seesEvent(restrictionsOf(event), await groupsOfAddress(db, event.projectId, address)),
    muted: event.muted,
  });
  if (rule) return [leftOut('CONTACT', rule, noCopyReasons[rule])];
  return [
    leftOut('CONTACT', 'NOT_LISTED', 'The address had left list mail, or was not yet listed in the group.'),
  ];
}
