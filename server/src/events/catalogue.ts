import type { Topic } from '../generated/prisma/enums.ts';

export interface EventKind {
  description: string;
  /**
   * Its place in its thread's story. For a person, a newer message replaces an `opening` or `update` that is still
   * unsent. A `closing` is owed to everyone who heard of the thread. A `notice` is kept in order but stands alone.
   */
  part: 'opening' | 'update' | 'closing' | 'notice';
  /** The switch under which subscribers hear of it. Without one, they never do. */
  topic?: Topic;
  /** Routes and filters can name it, and it has a template for each medium. Every other type is only ever mail. */
  routable?: true;
  /** Subscribers get it ahead of maintenance notices, reports and digests that are still being sent. */
  isOutageNews?: true;
}

function routable(part: EventKind['part'], topic: Topic | undefined, description: string): EventKind {
  return { description, part, topic, routable: true };
}

function outageNews(part: EventKind['part'], topic: Topic, description: string): EventKind {
  return { ...routable(part, topic, description), isOutageNews: true };
}

function mailOnly(description: string, part: EventKind['part'] = 'notice'): EventKind {
  return { description, part };
}

export const catalogue = {
  'incident.opened': outageNews('opening', 'OPENED', 'An incident was opened.'),
  'incident.acknowledged': routable('update', undefined, 'Someone on the team took an incident on.'),
  'incident.status_changed': outageNews('update', 'UPDATES', "An incident's status changed."),
  'incident.updated': outageNews('update', 'UPDATES', 'An incident got an update.'),
  'incident.resolved': outageNews('closing', 'RESOLVED', 'An incident was resolved.'),
  'incident.postmortem': routable('update', 'UPDATES', 'A postmortem was published.'),
  'component.changed': outageNews(
    'notice',
    'COMPONENTS',
    'The status of components changed outside an incident.',
  ),
  'maintenance.scheduled': routable('opening', 'MAINTENANCE', 'Maintenance was announced.'),
  'maintenance.updated': routable('update', 'MAINTENANCE', 'Maintenance was rescheduled, or got an update.'),
  'maintenance.reminder': routable('update', 'MAINTENANCE', 'Maintenance starts in a day.'),
  'maintenance.started': routable('update', 'MAINTENANCE', 'Maintenance started.'),
  'maintenance.completed': routable('closing', 'MAINTENANCE', 'Maintenance was completed.'),
  'maintenance.cancelled': routable('closing', 'MAINTENANCE', 'Maintenance was cancelled.'),
  'report.published': routable('notice', 'REPORTS', 'An SLA report was published.'),

  'incident.commented': mailOnly('A member wrote an internal comment.', 'update'),
  'incident.assigned': mailOnly('An incident was assigned to a member.', 'update'),
  'delivery.trouble': mailOnly('A destination or provider is gone, or wrongly set up.'),
  'member.activity': mailOnly('What a member hears of an incident that concerns them.'),
  'member.invitation': mailOnly('Someone is invited to the team.'),
  'member.password_reset': mailOnly('A member asked for a new password.'),
  'subscription.confirmation': mailOnly('Someone is asked to confirm a subscription.'),
  'subscription.unsubscribe': mailOnly('A subscriber asked for a link to unsubscribe.'),
  'subscription.data_request': mailOnly('A subscriber asked for a link to their data.'),
  'subscription.webhook_failing': mailOnly("A subscriber's webhook has been failing for days."),
  digest: mailOnly("A day's messages in one mail."),
  'team.bundle': {
    description: "A minute's news of many incidents, for a member or a chat channel.",
    part: 'notice',
  },
  test: { description: 'Someone pressed "Send test".', part: 'notice' },
} satisfies Record<string, EventKind>;

export type EventType = keyof typeof catalogue;

/** The kind of every type that a project declares itself. */
const custom = routable('notice', undefined, "One of the project's own events.");

export function isBuiltIn(type: string): type is EventType {
  return Object.hasOwn(catalogue, type);
}

export function kindOf({ type }: { type: string }): EventKind {
  return isBuiltIn(type) ? catalogue[type] : custom;
}
