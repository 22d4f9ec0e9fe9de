import { channelOf } from '../../delivery/channels.ts';
import { kindOf } from '../../events/catalogue.ts';
import type { Event } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Audience, Choice } from '../audience.ts';

export const routed: Audience = {
  view: 'teamView',
  why: 'list',

  async choose(_services, tx, event) {
    const destinations = await tx.destination.findMany({
      where: { projectId: event.projectId },
      include: { routes: true },
    });
    const owed = await owedTheEnd(tx, event, destinations);

    return destinations.flatMap(({ recipientId, enabled, channel, routes }): Choice[] => {
      if (channelOf(channel).accepts?.(event.type) === false) return [];
      const matching = routes
        .filter(
          ({ severities }) => severities.length === 0 || severities.some((one) => one === event.severity),
        )
        .map(({ id, name }) => ({ id, name }));
      if (enabled && matching.length > 0) return [{ recipientId, grounds: { routes: matching } }];
      return owed.has(recipientId) ? [{ recipientId, grounds: { owed: true } }] : [];
    });
  },

  admit(_services, { event, lane: { destination } }) {
    // Switching a pager off must not leave its alert open.
    const wanted = destination && (destination.enabled || kindOf(event).part === 'closing');
    return wanted ? { personal: {} } : 'DESTINATION_OFF';
  },
};

async function owedTheEnd(
  tx: Transaction,
  event: Event,
  candidates: { recipientId: number }[],
): Promise<Set<number>> {
  if (kindOf(event).part !== 'closing') return new Set();
  const earlier = await tx.delivery.findMany({
    where: {
      threadId: event.threadId,
      recipientId: { in: candidates.map(({ recipientId }) => recipientId) },
    },
    select: { recipientId: true },
  });
  return new Set(earlier.map(({ recipientId }) => recipientId));
}
