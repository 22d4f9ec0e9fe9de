import type { EventView } from './views.ts';

export interface Ending {
  /** The id and time of its last update, which has no text. */
  id: string;
  at: string;
  /** Where it links to, in place of its own page. */
  url: string;
  /** A maintenance's, for calendars. */
  revision?: number;
}

/** A view's incident as resolved, or its maintenance as cancelled, with no text but the title. */
export function ended(
  { incident, maintenance }: EventView,
  { id, at, url, revision }: Ending,
): Pick<EventView, 'incident' | 'maintenance'> {
  const emptied = { url, components: [], earlierUpdates: [] };
  const update = { id, body: '', createdAt: at };
  return {
    ...(incident && {
      incident: {
        ...incident,
        ...emptied,
        status: 'resolved',
        resolvedAt: incident.resolvedAt ?? at,
        postmortem: undefined,
        update: { ...update, status: 'resolved' },
      },
    }),
    ...(maintenance && {
      maintenance: {
        ...maintenance,
        ...emptied,
        status: 'cancelled',
        impact: null,
        previousWindow: undefined,
        revision: revision ?? maintenance.revision,
        update: { ...update, status: 'cancelled' },
      },
    }),
  };
}
