import { destinationKind } from '../../channels/registry.ts';
import { kindOf } from '../../events/catalogue.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import type { Audience, Grounds, Reader, Sending, SkipReason } from '../audience.ts';
import { bundleRetelling, overtakenIn } from './contents.ts';
import type { BundleReaders } from './readers.ts';
import { BUNDLE, canFlood, joinsBundle, leftForBundle } from './window.ts';

interface ChatGrounds extends Grounds {
  /** The events that the bundle carries, oldest first. */
  items: { eventId: string; type: string }[];
}

/** The routes' audience, but a flood reaches its chat channels in bundles. Every other destination gets each event. */
export function bundlingChat(routed: Audience): Audience {
  return {
    ...routed,

    async choose(services, tx, event) {
      const chosen = await routed.choose!(services, tx, event);
      if (chosen.length === 0 || !canFlood(event)) return chosen;
      const destinations = await tx.destination.findMany({
        where: { recipientId: { in: chosen.map(({ recipientId }) => recipientId) } },
        select: { recipientId: true, channel: true },
      });
      const joining = new Set<number>();
      for (const { recipientId, channel } of destinations) {
        const { chatRoom } = destinationKind(channel);
        const newcomer = { recipientId, isThreaded: chatRoom === 'threaded' };
        if (chatRoom && (await joinsBundle(tx, event, newcomer, services.clock.now())))
          joining.add(recipientId);
      }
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

export const chatBundles: BundleReaders = {
  async refusals(tx, _project, rows) {
    const destination = await tx.destination.findFirst({ where: { recipientId: rows[0]!.recipientId } });
    return rows.map((row) => (takes(destination, row) ? null : 'DESTINATION_OFF'));
  },

  grounds: (rows): ChatGrounds => ({
    ...(rows.at(-1)!.grounds as Grounds),
    items: rows.map(({ eventId, type }) => ({ eventId, type })),
  }),
};

async function admitBundle(services: Services, sending: Sending): Promise<Reader | SkipReason> {
  const { delivery, lane } = sending;
  const wanted = (delivery.grounds as ChatGrounds).items.filter((item) => takes(lane.destination, item));
  if (wanted.length === 0) return 'DESTINATION_OFF';
  const overtaken = await overtakenIn(services.db, sending, wanted);
  const items = wanted.filter(({ eventId }) => !overtaken.has(eventId));
  if (items.length === 0) return 'SUPERSEDED';

  const url = consoleUrl(services.settings, lane.project, '/incidents');
  return { personal: {}, retelling: bundleRetelling(services, sending, items, { url }) };
}

/** One that was switched off is still owed the ends of what it heard begin. */
function takes(destination: Destination | null, event: { type: string }): boolean {
  return destination !== null && (destination.enabled || kindOf(event).part === 'closing');
}
