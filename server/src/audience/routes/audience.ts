import { channelOf } from '../../delivery/channels.ts';
import { heardBy } from '../../delivery/ledger/heard.ts';
import { kindOf } from '../../events/catalogue.ts';
import type { Audience, Choice } from '../audience.ts';

export const routed: Audience = {
  view: 'teamView',
  why: 'list',

  async choose(_services, tx, event) {
    if (!kindOf(event).routable) return [];
    const destinations = await tx.destination.findMany({
      where: { projectId: event.projectId },
      include: { routes: true },
    });
    const heard = kindOf(event).part === 'closing' ? await heardBy(tx, event, 'ROUTE') : [];
    const owed = new Set(heard.map(({ recipientId }) => recipientId));

    return destinations.flatMap(({ recipientId, enabled, channel, routes }): Choice[] => {
      if (channelOf(channel).accepts?.(event.type) === false) return [];
      const matching = routes
        .filter(
          ({ severities }) => severities.length === 0 || severities.some((one) => one === event.severity),
        )
        .map(({ name }) => `"${name}"`);
      if (enabled && matching.length > 0)
        return [{ recipientId, grounds: { why: `Matched by ${matching.join(' and ')}.` } }];
      return owed.has(recipientId)
        ? [{ recipientId, grounds: { why: 'It heard of this before, so it is owed the end.' } }]
        : [];
    });
  },

  admit(_services, { event, lane: { destination } }) {
    // Switching a pager off must not leave its alert open.
    const wanted = destination && (destination.enabled || kindOf(event).part === 'closing');
    return wanted ? { personal: {} } : 'DESTINATION_OFF';
  },
};
