import { emailList } from '../../channels/email-list/email-list.ts';
import { SUMMARIZED } from '../../events/catalogue.ts';
import { pagedMembers } from '../../channels/members/members.ts';
import { isListOfPeople } from '../../channels/registry.ts';
import { viewOf } from '../../events/views.ts';
import type { Destination, Event } from '../../generated/prisma/client.ts';
import { type Grounds, groundsOf } from '../../ledger/grounds.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import type { Audience, Reader } from '../audience.ts';
import { addressesOf, admitListed, willingRecipients } from '../destinations/lists.ts';
import { stillTakes } from '../owed.ts';
import { admitPaged, pagedThrough } from '../paging/pages.ts';
import { type DestinationVerdict, OPENED } from './decide.ts';
import { routeEvent } from './facts.ts';
import { recordLeftOut } from './record.ts';
import { isSummaryOutdated } from './summaries.ts';

export const routed: Audience<'ROUTE'> = {
  view: 'teamView',
  why: 'list',

  async choose(services, tx, event) {
    const { destinations: verdicts } = await routeEvent(services, tx, event);
    const chosen = new Map<number, Grounds<'ROUTE'>>();
    const leftOut: DestinationVerdict[] = [];
    for (const verdict of verdicts) {
      const isPlanned = verdict.gets ?? verdict.misses;
      const all = isPlanned ? await recipientsOf(services, tx, verdict.destination) : [];
      const told = all.filter(({ recipientId }) => verdict.onlyTo?.includes(recipientId) ?? true);
      for (const one of told)
        chosen.set(one.recipientId, joined(chosen.get(one.recipientId), groundsFrom(verdict, one)));
      if (told.length === 0) leftOut.push(verdict);
    }
    await recordLeftOut(tx, event, leftOut);
    return [...chosen].map(([recipientId, grounds]) => ({ recipientId, grounds }));
  },

  async admit(services, sending) {
    const { delivery, event, lane } = sending;
    if (event.type === SUMMARIZED && (await isSummaryOutdated(services, event))) return 'SUMMARY_OUTDATED';
    const grounds = groundsOf('ROUTE', delivery);
    const ownVersion = versionOf(event, grounds);
    const isOn = (destination: Destination): boolean => stillTakes(destination, event);
    if (lane.kind === 'destination')
      return lane.destination && isOn(lane.destination) ? { personal: {}, ownVersion } : 'DESTINATION_OFF';

    const lists = await services.db.destination.findMany({
      where: { id: { in: Object.keys(grounds.closings) } },
    });
    const listed = lists.filter(isOn).flatMap((list) => addressesOf(services, list));
    const paged =
      grounds.memberId && (await admitPaged(services, sending, grounds.memberId, lists.filter(isOn)));
    // An address that is no longer paged may be on an e-mail list as well.
    const isOnlyListed = !paged || (paged === 'DESTINATION_OFF' && listed.length > 0);
    const reader = isOnlyListed ? await admitListed(services, sending, listed) : paged;
    return typeof reader === 'string' ? reader : { ...reader, ownVersion };
  },
};

/** One of a destination's recipients. On a list of people, `note` says who it is. */
interface Reached {
  recipientId: number;
  memberId?: string;
  note?: string;
}

async function recipientsOf(
  services: Services,
  tx: Transaction,
  destination: Destination,
): Promise<Reached[]> {
  if (destination.channel === pagedMembers.kind) return pagedThrough(services, tx, destination);
  if (destination.channel !== emailList.kind) return [{ recipientId: destination.recipientId }];
  const ids = await willingRecipients(
    services,
    tx,
    destination.projectId,
    addressesOf(services, destination),
  );
  const note = `The address is on the list "${destination.name}".`;
  return [...ids.values()].map((recipientId) => ({ recipientId, note }));
}

function groundsFrom(verdict: DestinationVerdict, { memberId, note }: Reached): Grounds<'ROUTE'> {
  const { destination } = verdict;
  const { why, gets } = verdict.misses ?? verdict;
  const { closings, includeSummary, asOpening } = gets!;
  const grounds = { why, closings: { [destination.id]: closings }, includeSummary, asOpening };
  if (!isListOfPeople(destination)) return grounds;
  // A list has no lane of its own to take these from.
  const { timeoutSeconds, retrySchedule } = destination;
  return {
    ...grounds,
    why: `${note} ${why}`,
    memberId,
    timeoutSeconds,
    retrySchedule: retrySchedule as number[] | null,
  };
}

/** An address on two lists gets one mail, for both. */
function joined(first: Grounds<'ROUTE'> | undefined, next: Grounds<'ROUTE'>): Grounds<'ROUTE'> {
  if (!first) return next;
  return {
    ...first,
    memberId: first.memberId ?? next.memberId,
    closings: { ...first.closings, ...next.closings },
    includeSummary: first.includeSummary || next.includeSummary,
    asOpening: first.asOpening && next.asOpening,
  };
}

export function versionOf(
  event: Event,
  { asOpening, includeSummary }: Grounds<'ROUTE'>,
): Reader['ownVersion'] {
  const { incident } = viewOf(event);
  const hidesSummary = !includeSummary && Boolean(incident?.summary ?? incident?.modelSummary);
  if (!asOpening && !hidesSummary) return undefined;
  return {
    key: [asOpening && 'as opening', hidesSummary && 'without summary'].filter(Boolean).join(' '),
    of: ({ type, view }) => ({
      type: asOpening ? OPENED : type,
      view: hidesSummary
        ? { ...view, incident: { ...view.incident!, summary: null, modelSummary: undefined } }
        : view,
    }),
  };
}
