// A model's summary follows the messages that left without it. It must never page anyone a second time.
import { emailList } from '../../channels/email-list/email-list.ts';
import { destinationKind } from '../../channels/registry.ts';
import { viewOf } from '../../events/views.ts';
import type { Destination, Event } from '../../generated/prisma/client.ts';
import { type Heard, heardBy } from '../../ledger/heard.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { standingSummary } from '../../status/incidents/model-summary.ts';
import { membersAmong } from '../destinations/lists.ts';
import { settingsOf } from '../destinations/settings.ts';
import { whySwitchedQuiet } from '../switches.ts';
import type { DestinationVerdict } from './decide.ts';
import { passes } from './matching.ts';
import { type Routing, routingOf } from './routing.ts';

const UPDATE = { type: 'incident.updated' };

/** A message that still waits counts as told here. The summary queues behind it, and goes only if that one arrived. */
export async function decideOnSummary(
  services: Services,
  tx: Transaction,
  event: Event,
): Promise<DestinationVerdict[]> {
  const routing = await routingOf(tx, event.projectId);
  const { _min: first } = await tx.event.aggregate({
    where: { id: { in: event.mends } },
    _min: { sequence: true },
  });
  const heard = (await heardBy(tx, event, 'ROUTE')).filter(({ sequence }) => sequence >= first.sequence!);

  async function judge(destination: Destination): Promise<DestinationVerdict> {
    const no = (why: string): DestinationVerdict => ({ destination, why, gets: null });
    const own = heard.filter(({ grounds }) => destination.id in grounds.closings);
    const last = own.at(-1);
    if (!last) return no('It had not been told of the incident.');
    const whyNot = whyNotFollowed(services, destination, event, last);
    if (whyNot) return no(whyNot);

    const told = own.map(({ recipientId }) => recipientId);
    const onlyTo = mayHoldPagers(routing, destination)
      ? await membersAmong(services, tx, event.projectId, told)
      : told;
    if (onlyTo.length === 0) return no('Its routes take no updates, and its addresses may be pagers.');
    const closings = last.grounds.closings[destination.id]!;
    const why = 'It was told of the incident, and its route includes summaries.';
    return { destination, why, gets: { closings, includeSummary: true, asOpening: false }, onlyTo };
  }

  const verdicts: DestinationVerdict[] = [];
  for (const destination of routing.destinations) verdicts.push(await judge(destination));
  return verdicts;
}

function whyNotFollowed(
  services: Services,
  destination: Destination,
  event: Event,
  { grounds }: Heard<'ROUTE'>,
): string | null {
  const { medium, chatRoom, carriesData } = destinationKind(destination.channel);
  if (!grounds.includeSummary) return 'Its route leaves out the summary.';
  if (!destination.enabled) return 'It is switched off.';
  if (!chatRoom && !carriesData && destination.channel !== emailList.kind)
    return 'Another message could page someone again.';
  if (carriesData && settingsOf(services, destination).format === 'statuspage')
    return "Statuspage's format has no place for a summary.";
  if (!passes(destination.eventTypes, UPDATE)) return `Its own filter leaves out ${UPDATE.type}.`;
  if (whySwitchedQuiet(event, medium, false)) return 'Every affected component has its channel muted.';
  return grounds.flood ? 'It heard of the incident in a bundle, during a flood.' : null;
}

/** Any mail wakes whoever is behind a pager's address. A list that gets every update has none of those. */
function mayHoldPagers({ routes }: Routing, { id, channel }: Destination): boolean {
  const own = routes.filter(({ destinations }) => destinations.some((one) => one.id === id));
  return channel === emailList.kind && !own.some(({ eventTypes }) => passes(eventTypes, UPDATE));
}

/** Whether a person's summary, a correction or the incident's end has overtaken the summary that an event tells. */
export async function isSummaryOutdated({ db }: Services, event: Event): Promise<boolean> {
  const incident = await db.incident.findUnique({ where: { id: event.threadId } });
  const standing = incident && (await standingSummary(db, incident));
  return standing?.writtenAt !== viewOf(event).incident!.modelSummary!.writtenAt;
}
