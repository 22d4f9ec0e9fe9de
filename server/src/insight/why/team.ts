import { noCopyReasons, restrictionsForCopy, whyNoCopy } from '../../audience/copies/decide.ts';
import { groupsOfAddress } from '../../audience/customers/standing.ts';
import { addressesOf } from '../../audience/destinations/lists.ts';
import { emailsOf } from '../../audience/destinations/members.ts';
import { decisionOn } from '../../audience/inbox/inbox.ts';
import { owedAmong } from '../../audience/owed.ts';
import { unreachedReasons, whyNotForTeam, whyNotRouted, whyOnlyForPagers } from '../../audience/reach.ts';
import { componentsOf } from '../../audience/switches.ts';
import { emailList } from '../../channels/email-list/email-list.ts';
import { pagedMembers } from '../../channels/members/members.ts';
import { kindOf } from '../../events/catalogue.ts';
import { restrictionsOf, seesEvent } from '../../events/restrictions.ts';
import type { Delivery, DeliveryReason, Event } from '../../generated/prisma/client.ts';
import { whoKnowsAlready } from '../../ledger/heard.ts';
import type { Database } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import {
  type Exclusion,
  isBeyondRetention,
  leftOut,
  notSentOriginal,
  pruned,
  stillPlanning,
} from './answer.ts';
import { whyNotPublic } from './public.ts';

// Why one of the small audiences did not choose someone who has no delivery.

const NOT_LISTED = 'The address had left list mail, or had not been entered yet.';
const NOT_PAGED = 'They were deactivated or no member of the project then, or had not been chosen yet.';

export async function whyNotAsMember(services: Services, event: Event, memberId: string): Promise<Exclusion> {
  const early = beforeChoosing(event, 'MEMBER');
  if (early) return early;
  const rule = whyOnlyForPagers(event);
  if (rule) return leftOut('MEMBER', rule, unreachedReasons[rule]);
  if (isBeyondRetention(services, event)) return pruned('MEMBER');
  const decision = await decisionOn(services.db, event.id, memberId);
  if (decision) return leftOut('MEMBER', decision.mailing, decision.why);
  return leftOut(
    'MEMBER',
    'NOT_ON_TEAM',
    'They were no active member then, or the event was not for members.',
  );
}

export async function whyNotAsDestination(
  db: Database,
  event: Event,
  destinationId: string,
): Promise<Exclusion> {
  const early = beforeChoosing(event, 'ROUTE');
  if (early) return early;
  const rule = whyNotRouted(event);
  if (rule) return leftOut('ROUTE', rule, unreachedReasons[rule]);
  const id = { eventId: event.id, destinationId };
  const recorded = await db.leftOutDestination.findUnique({ where: { eventId_destinationId: id } });
  if (recorded) return leftOut('ROUTE', 'ROUTES', recorded.why);
  return event.pruned
    ? pruned('ROUTE')
    : leftOut('ROUTE', 'NOT_THERE', 'The destination did not exist then.');
}

/** One finding for each list of addresses or members that the address is now on. */
export async function whyNotOnLists(services: Services, event: Event, address: string): Promise<Exclusion[]> {
  const { db } = services;
  const lists = await db.destination.findMany({
    where: { projectId: event.projectId, channel: { in: [emailList.kind, pagedMembers.kind] } },
  });
  const findings = [];
  for (const list of lists.filter((one) =>
    [...addressesOf(services, one), ...emailsOf(services, one)].includes(address),
  )) {
    const wasTold = (await deliveriesFor(db, event, list.id)).length > 0;
    const passedOver = kindOf(event).amends
      ? notSentOriginal('ROUTE')
      : leftOut('ROUTE', 'NOT_LISTED', list.channel === emailList.kind ? NOT_LISTED : NOT_PAGED);
    const finding = wasTold ? passedOver : await whyNotAsDestination(db, event, list.id);
    findings.push({ ...finding, why: `The list "${list.name}": ${finding.why}` });
  }
  return findings;
}

/** Nothing, unless the address is now some component's extra one. */
export async function whyNotCopied(
  db: Database,
  event: Event,
  extraAddress: string,
  recipientId = 0,
): Promise<Exclusion[]> {
  const rows = await db.componentNotifications.findMany({
    where: { extraAddress, component: { projectId: event.projectId } },
  });
  if (rows.length === 0) return [];
  const notPublic = await whyNotPublic(db, event, 'COPY');
  if (notPublic) return [notPublic];
  if (!event.teamPlanned) return [stillPlanning('COPY')];
  if (kindOf(event).amends) return [event.pruned ? pruned('COPY') : notSentOriginal('COPY')];

  const rule = whyNoCopy(event, {
    knowsAlready: (await whoKnowsAlready(db, event)).includes(recipientId),
    hasHeard: (await owedAmong(db, event, 'COPY')).some((one) => one.recipientId === recipientId),
    isAffected: componentsOf(event).some(({ id }) => rows.some(({ componentId }) => componentId === id)),
    maySee: seesEvent(
      restrictionsForCopy(
        restrictionsOf(event),
        rows.map(({ componentId }) => componentId),
      ),
      await groupsOfAddress(db, event.projectId, extraAddress),
    ),
    // The event remembers only what all its components had muted.
    muted: event.muted,
  });
  if (event.pruned && rule !== 'SWITCHED_OFF') return [pruned('COPY')];
  if (rule) return [leftOut('COPY', rule, noCopyReasons[rule])];
  const why = `${NOT_LISTED} Or its component had mail muted: a component's own switches keep no history.`;
  return [leftOut('COPY', 'NOT_LISTED', why)];
}

/** A delivery names its destinations, so this finds those of a list, and of one that was removed. */
export function deliveriesFor(db: Database, event: Event, destinationId: string): Promise<Delivery[]> {
  return db.$queryRaw`
    SELECT * FROM "Delivery"
    WHERE "eventId" = ${event.id}::uuid AND reason <> 'SUBSCRIBER' AND grounds -> 'closings' -> ${destinationId}::text IS NOT NULL
    ORDER BY id`;
}

/** Why the audience was not asked about the event, or not yet. */
function beforeChoosing(event: Event, audience: DeliveryReason): Exclusion | null {
  const rule = whyNotForTeam(event);
  if (rule) return leftOut(audience, rule, unreachedReasons[rule]);
  return event.teamPlanned ? null : stillPlanning(audience);
}
