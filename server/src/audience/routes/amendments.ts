import { destinationKind } from '../../channels/registry.ts';
import { viewOf } from '../../events/views.ts';
import type { Destination, Event } from '../../generated/prisma/client.ts';
import { toldAmong } from '../../ledger/told.ts';
import type { Transaction } from '../../platform/database.ts';
import { stillTakes } from '../owed.ts';
import { unreachedReasons, whyOnlyForPagers } from '../reach.ts';
import type { DestinationVerdict } from './decide.ts';

/** Which destinations get an amendment. Each is told under the terms of the last message that it mends. */
export async function decideOnAmendment(tx: Transaction, event: Event): Promise<DestinationVerdict[]> {
  const told = await toldAmong(tx, event, 'ROUTE');
  const toldIds = told.flatMap(({ grounds }) => Object.keys(grounds.closings));
  const destinations = await tx.destination.findMany({
    where: { projectId: event.projectId, OR: [{ deleted: false }, { id: { in: toldIds } }] },
    orderBy: { name: 'asc' },
  });
  return destinations.map((destination): DestinationVerdict => {
    const own = told.filter(({ grounds }) => destination.id in grounds.closings);
    const whyNot = own.length > 0 ? whyNotMended(destination, event) : NOT_TOLD;
    if (whyNot) return { destination, why: whyNot, gets: null };

    const { closings, includeSummary } = own.at(-1)!.grounds;
    return {
      destination,
      why: destinationKind(destination.channel).keepsAlerts
        ? 'It was triggered, so its alert is resolved.'
        : 'It was sent the message that this one mends.',
      gets: { closings: closings[destination.id]!, includeSummary, asOpening: false },
      onlyTo: own.map(({ recipientId }) => recipientId),
    };
  });
}

const NOT_TOLD = 'It had not been sent the message that this one mends.';

function whyNotMended(destination: Destination, event: Event): string | null {
  if (!stillTakes(destination, event)) return 'It is switched off.';
  const { keepsAlerts } = destinationKind(destination.channel);
  if (keepsAlerts && viewOf(event).correction) return 'An alert cannot be reworded without paging again.';
  if (keepsAlerts)
    return viewOf(event).incident?.resolvedAt
      ? null
      : 'Its alert stays as it is, since the incident is open.';
  const rule = whyOnlyForPagers(event);
  return rule && unreachedReasons[rule];
}
