import { emailList } from '../../channels/email-list/email-list.ts';
import { SUMMARIZED } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import type { Destination, Event } from '../../generated/prisma/client.ts';
import { type Grounds, groundsOf } from '../../ledger/grounds.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import type { Audience, Reader } from '../audience.ts';
import { addressesOf, admitListed, willingRecipients } from '../destinations/lists.ts';
import { stillTakes } from '../owed.ts';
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
      const recipientIds = all.filter((id) => verdict.onlyTo?.includes(id) ?? true);
      for (const id of recipientIds) chosen.set(id, joined(chosen.get(id), groundsFrom(verdict)));
      if (recipientIds.length === 0) leftOut.push(verdict);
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
    const reader = await admitListed(services, sending, listed);
    return typeof reader === 'string' ? reader : { ...reader, ownVersion };
  },
};

async function recipientsOf(
  services: Services,
  tx: Transaction,
  destination: Destination,
): Promise<number[]> {
  if (destination.channel !== emailList.kind) return [destination.recipientId];
  const ids = await willingRecipients(
    services,
    tx,
    destination.projectId,
    addressesOf(services, destination),
  );
  return [...ids.values()];
}

function groundsFrom(verdict: DestinationVerdict): Grounds<'ROUTE'> {
  const { destination } = verdict;
  const { why, gets } = verdict.misses ?? verdict;
  const { closings, includeSummary, asOpening } = gets!;
  const grounds = { why, closings: { [destination.id]: closings }, includeSummary, asOpening };
  if (destination.channel !== emailList.kind) return grounds;
  // A list has no lane of its own to take these from.
  const { timeoutSeconds, retrySchedule } = destination;
  const onList = `The address is on the list "${destination.name}". ${why}`;
  return { ...grounds, why: onList, timeoutSeconds, retrySchedule: retrySchedule as number[] | null };
}

/** An address on two lists gets one mail, for both. */
function joined(first: Grounds<'ROUTE'> | undefined, next: Grounds<'ROUTE'>): Grounds<'ROUTE'> {
  if (!first) return next;
  return {
    ...first,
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
