import { destinationKind } from '../../channels/registry.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import { type Grounds, groundsOf } from '../../ledger/grounds.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import type { Audience, Reader, Sending, SkipReason } from '../audience.ts';
import { withoutCancelled } from '../bundles/cancelled.ts';
import { addressesOf, admitListed, membersAmong } from '../destinations/lists.ts';
import { stillTakes } from '../owed.ts';
import { bundleVersion, overtakenIn } from './contents.ts';
import type { BundleReaders, Waiting } from './readers.ts';
import { BUNDLE, canFlood, joinsBundle, leftForBundle, type Newcomer } from './window.ts';

type Closings = Grounds<'ROUTE'>['closings'];

/**
 * The routes' audience, but a flood reaches chat channels, and members who are on e-mail lists, in bundles. Everyone else
 * gets each event: any other address on a list may be a pager's or a ticket system's.
 */
export function bundlingChat(routed: Audience<'ROUTE'>): Audience<'ROUTE'> {
  return {
    ...routed,

    async choose(services, tx, event) {
      const chosen = await routed.choose!(services, tx, event);
      if (chosen.length === 0 || !canFlood(event)) return chosen;
      // A page does not wait.
      const ids = chosen.filter(({ grounds }) => !grounds.memberId).map(({ recipientId }) => recipientId);
      const joining = new Set<number>();
      for (const newcomer of await peopleAmong(services, tx, event.projectId, ids))
        if (await joinsBundle(tx, event, newcomer, services.clock.now())) joining.add(newcomer.recipientId);
      return chosen.map((choice) =>
        joining.has(choice.recipientId)
          ? { ...choice, grounds: leftForBundle(choice.grounds), deferred: true }
          : choice,
      );
    },

    admit: (services, sending) =>
      sending.event.type === BUNDLE ? admitBundle(services, sending) : routed.admit(services, sending),
  };
}

async function peopleAmong(
  services: Services,
  tx: Transaction,
  projectId: string,
  recipientIds: number[],
): Promise<Newcomer[]> {
  const destinations = await tx.destination.findMany({
    where: { recipientId: { in: recipientIds } },
    select: { recipientId: true, channel: true },
  });
  const rooms = destinations.flatMap(({ recipientId, channel }) => {
    const { chatRoom } = destinationKind(channel);
    return chatRoom ? [{ recipientId, isThreaded: chatRoom === 'threaded' }] : [];
  });
  if (destinations.length === recipientIds.length) return rooms;

  const members = await membersAmong(services, tx, projectId, recipientIds);
  return [...rooms, ...members.map((recipientId) => ({ recipientId }))];
}

export const chatBundles: BundleReaders = {
  async refusals(tx, _project, rows) {
    const destinations = await destinationsOf(tx, closingsOf(rows));
    return rows.map((row) => {
      const own = destinations.filter(({ id }) => id in closingsOf([row]));
      return own.some((destination) => stillTakes(destination, row)) ? null : 'DESTINATION_OFF';
    });
  },

  grounds: (rows) => ({
    ...groundsOf('ROUTE', rows.at(-1)!),
    closings: closingsOf(rows),
    items: rows.map(({ eventId, type }) => ({ eventId, type })),
  }),
};

async function admitBundle(services: Services, sending: Sending): Promise<Reader | SkipReason> {
  const { delivery, lane } = sending;
  const { closings, items: planned = [] } = groundsOf('ROUTE', delivery);
  const destinations = await destinationsOf(services.db, closings);
  const wanted = planned.filter((item) => destinations.some((destination) => stillTakes(destination, item)));
  if (wanted.length === 0) return 'DESTINATION_OFF';
  const listed = destinations.flatMap((destination) => addressesOf(services, destination));
  const reader =
    lane.kind === 'destination' ? { personal: {} } : await admitListed(services, sending, listed);
  if (typeof reader === 'string') return reader;

  const overtaken = await overtakenIn(services.db, sending, wanted);
  const current = wanted.filter(({ eventId }) => !overtaken.has(eventId));
  if (current.length === 0) return 'SUPERSEDED';
  const items = await withoutCancelled(services, sending, current);
  if (items.length === 0) return 'CANCELLED';

  const url = consoleUrl(services.settings, lane.project, '/incidents');
  return { ...reader, ownVersion: bundleVersion(services, sending, items, { url }) };
}

/** Its keys are the destinations that the rows are for. */
function closingsOf(rows: Waiting[]): Closings {
  return Object.fromEntries(rows.flatMap((row) => Object.entries(groundsOf('ROUTE', row).closings)));
}

function destinationsOf(db: Transaction, closings: Closings): Promise<Destination[]> {
  return db.destination.findMany({ where: { id: { in: Object.keys(closings) } } });
}
