export interface EventKind {
  description: string;
  /**
   * Its place in its thread's story. For a person, a newer message replaces an `opening` or `update` that is still
   * unsent. A `closing` is owed to everyone who heard of the thread. A `notice` is kept in order but stands alone.
   */
  part: 'opening' | 'update' | 'closing' | 'notice';
}

export const catalogue = {
  'incident.opened': { description: 'An incident was opened.', part: 'opening' },
  'incident.updated': { description: 'An incident got an update.', part: 'update' },
  'incident.resolved': { description: 'An incident was resolved.', part: 'closing' },
  'component.changed': {
    description: 'The status of components changed outside an incident.',
    part: 'notice',
  },
  test: { description: 'Someone pressed "Send test".', part: 'notice' },
} as const satisfies Record<string, EventKind>;

export type EventType = keyof typeof catalogue;

export function kindOf(event: { type: string }): EventKind {
  return catalogue[event.type as EventType];
}
