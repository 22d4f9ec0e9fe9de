import type { Topic } from '../generated/prisma/enums.ts';

export interface EventKind {
  description: string;
  /** Gives its templates their variables (`messages/families`). A routable type can share its family's templates. */
  family: string;
  /**
   * Its place in its thread's story. For a person, a newer message replaces an `opening` or `update` that is still
   * unsent. A `closing` is owed to everyone who heard of the thread. A `notice` is kept in order but stands alone.
   */
  part: 'opening' | 'update' | 'closing' | 'notice';
  /** The switch under which subscribers hear of it. Without one, they never do. */
  topic?: Topic;
  /**
   * It is an amendment: it mends earlier events of its thread, which it names in `mends`. The ledger says who gets it,
   * and no route, filter or switch does. It neither replaces another message nor is replaced.
   */
  amends?: true;
  /** An amendment for the outsiders who were told of a notice and may no longer see it. It is their end of it. */
  isParting?: true;
  /** Routes and filters can name it, and a project can switch it off. */
  routable?: true;
  /** What it is sent by, and so has templates for. */
  media: 'all' | 'mail' | 'sms' | 'mail and chat';
  /** No project can edit a `fixed` template. With `none`, it appears only as an entry in other messages. */
  template?: 'fixed' | 'none';
  /** Its template is written in sentences, and not put together from `words`, so each language has its own. */
  isLetter?: true;
  /** Subscribers get it ahead of maintenance notices, reports and digests that are still being sent. */
  isOutageNews?: true;
}

const routable = { routable: true, media: 'all' } as const;
const outageNews = { ...routable, isOutageNews: true } as const;
const correction = {
  amends: true,
  media: 'all',
  family: 'correction',
  part: 'update',
  isOutageNews: true,
} as const;
const retraction = { amends: true, media: 'all', family: 'retraction', isOutageNews: true } as const;
const parting = { ...retraction, part: 'closing', isParting: true } as const;
const mailOnly = { media: 'mail', part: 'notice' } as const;
const letter = { ...mailOnly, isLetter: true } as const;

export const SUMMARIZED = 'incident.summarized';

export const catalogue = {
  'incident.opened': {
    ...outageNews,
    family: 'incident',
    part: 'opening',
    topic: 'OPENED',
    description: 'An incident was opened.',
  },
  'incident.acknowledged': {
    ...routable,
    family: 'incident',
    part: 'update',
    description: 'Someone on the team took an incident on.',
  },
  'incident.status_changed': {
    ...outageNews,
    family: 'incident',
    part: 'update',
    topic: 'UPDATES',
    description: "An incident's status changed.",
  },
  'incident.updated': {
    ...outageNews,
    family: 'incident',
    part: 'update',
    topic: 'UPDATES',
    description: 'An incident got an update.',
  },
  'incident.resolved': {
    ...outageNews,
    family: 'incident',
    part: 'closing',
    topic: 'RESOLVED',
    description: 'An incident was resolved.',
  },
  'incident.published': {
    ...routable,
    family: 'incident',
    part: 'update',
    description: 'An internal incident was made public.',
  },
  'incident.corrected': {
    ...correction,
    topic: 'UPDATES',
    description: 'What an incident had said was corrected.',
  },
  'incident.summarized': {
    amends: true,
    media: 'mail and chat',
    family: 'incident',
    part: 'update',
    description: "A model wrote an incident's summary for the team.",
  },
  'incident.postmortem': {
    ...routable,
    family: 'incident',
    part: 'update',
    topic: 'UPDATES',
    description: 'A postmortem was published.',
  },
  'component.changed': {
    ...outageNews,
    family: 'component',
    part: 'notice',
    topic: 'COMPONENTS',
    description: 'The status of components changed outside an incident.',
  },
  'maintenance.scheduled': {
    ...routable,
    family: 'maintenance',
    part: 'opening',
    topic: 'MAINTENANCE',
    description: 'Maintenance was announced.',
  },
  'maintenance.updated': {
    ...routable,
    family: 'maintenance',
    part: 'update',
    topic: 'MAINTENANCE',
    description: 'Maintenance was rescheduled, or got an update.',
  },
  'maintenance.reminder': {
    ...routable,
    family: 'maintenance',
    part: 'update',
    topic: 'MAINTENANCE',
    description: 'Maintenance starts in a day.',
  },
  'maintenance.started': {
    ...routable,
    family: 'maintenance',
    part: 'update',
    topic: 'MAINTENANCE',
    description: 'Maintenance started.',
  },
  'maintenance.completed': {
    ...routable,
    family: 'maintenance',
    part: 'closing',
    topic: 'MAINTENANCE',
    description: 'Maintenance was completed.',
  },
  'maintenance.cancelled': {
    ...routable,
    family: 'maintenance',
    part: 'closing',
    topic: 'MAINTENANCE',
    description: 'Maintenance was cancelled.',
  },
  'maintenance.corrected': {
    ...correction,
    topic: 'MAINTENANCE',
    description: 'What maintenance had said was corrected.',
  },
  'report.published': {
    ...routable,
    family: 'report',
    part: 'notice',
    topic: 'REPORTS',
    description: 'An SLA report was published.',
  },

  'incident.retracted': {
    ...retraction,
    part: 'closing',
    topic: 'RESOLVED',
    description: 'An incident was retracted.',
  },
  'incident.update_retracted': {
    ...retraction,
    part: 'update',
    topic: 'UPDATES',
    description: 'One update of an incident was retracted.',
  },
  'maintenance.retracted': {
    ...retraction,
    part: 'closing',
    topic: 'MAINTENANCE',
    description: 'Maintenance was retracted.',
  },
  'incident.no_longer_applies': {
    ...parting,
    topic: 'RESOLVED',
    description: 'An incident is no longer for some who were told of it.',
  },
  'maintenance.no_longer_applies': {
    ...parting,
    topic: 'MAINTENANCE',
    description: 'Maintenance is no longer for some who were told of it.',
  },

  'incident.unanswered': {
    media: 'all',
    family: 'incident',
    part: 'update',
    // Destinations get it as the incident's opening.
    template: 'none',
    description: "A route's wait ran out, and nobody had acknowledged the incident.",
  },
  'incident.commented': {
    ...mailOnly,
    family: 'incident',
    part: 'update',
    template: 'none',
    description: 'A member wrote an internal comment.',
  },
  'incident.assigned': {
    ...mailOnly,
    family: 'incident',
    part: 'update',
    template: 'none',
    description: 'An incident was assigned to a member.',
  },
  'incident.update_due': {
    ...mailOnly,
    family: 'incident',
    part: 'update',
    template: 'none',
    description: "The team was reminded that an incident's next update is due.",
  },
  'approval.requested': {
    ...letter,
    family: 'approvalRequest',
    description: "A customer group's contacts are asked to approve maintenance.",
  },
  'approval.withdrawn': {
    ...letter,
    family: 'approvalWithdrawal',
    part: 'closing',
    description: "A customer group's approval is no longer needed.",
  },
  'approval.objected': {
    ...letter,
    family: 'objection',
    description: "A customer group's contact objected to maintenance.",
  },
  'proposal.made': {
    ...letter,
    family: 'proposal',
    description: 'A key proposed a change, which waits for a responder.',
  },
  'delivery.trouble': {
    ...letter,
    family: 'trouble',
    description: 'A destination or provider is gone, or wrongly set up.',
  },
  'member.activity': {
    ...mailOnly,
    family: 'bundle',
    description: 'What a member hears of an incident that concerns them.',
  },
  'member.invitation': { ...letter, family: 'invitation', description: 'Someone is invited to the team.' },
  'member.password_reset': {
    ...letter,
    family: 'passwordReset',
    // A password opens every project of its member, so no one project has a say in this mail.
    template: 'fixed',
    description: 'A member asked for a new password.',
  },
  'viewer.sign_in': {
    ...letter,
    family: 'viewerSignIn',
    description: 'A viewer asked for a link to sign in to the page.',
  },
  'viewer.sign_in_again': {
    ...letter,
    family: 'viewerSignInAgain',
    description: "A viewer's access by single sign-on is about to end, or has ended.",
  },
  'subscription.confirmation': {
    ...letter,
    family: 'confirmation',
    description: 'Someone is asked to confirm a subscription.',
  },
  'subscription.code': {
    media: 'sms',
    part: 'notice',
    family: 'fixed',
    template: 'fixed',
    description: 'Someone is texted a code to confirm a subscription.',
  },
  'subscription.unsubscribe': {
    ...letter,
    family: 'unsubscribe',
    description: 'A subscriber asked for a link to unsubscribe.',
  },
  'subscription.data_request': {
    ...letter,
    family: 'dataRequest',
    description: 'A subscriber asked for a link to their data.',
  },
  'subscription.webhook_failing': {
    ...letter,
    family: 'webhookFailing',
    description: "A subscriber's webhook has been failing for days.",
  },
  digest: { ...mailOnly, family: 'bundle', description: "A day's messages in one mail." },
  'team.bundle': {
    media: 'mail and chat',
    family: 'bundle',
    part: 'notice',
    description: "A minute's news of many incidents, for a member or a chat channel.",
  },
  test: {
    media: 'all',
    family: 'fixed',
    part: 'notice',
    template: 'fixed',
    description: 'Someone pressed "Send test".',
  },
} as const satisfies Record<string, EventKind>;

export type EventType = keyof typeof catalogue;

/** The types whose entries have these values. A table with such keys does not compile until it has each new one. */
export type TypeOf<Values extends Partial<EventKind>> = {
  [Type in EventType]: (typeof catalogue)[Type] extends Values ? Type : never;
}[EventType];

/** The kind of every type that a project declares itself. */
const custom = {
  ...routable,
  family: 'custom',
  part: 'notice',
  description: "One of the project's own events.",
} as const satisfies EventKind;

export type FamilyName = (typeof catalogue)[EventType]['family'] | typeof custom.family;

export function isBuiltIn(type: string): type is EventType {
  return Object.hasOwn(catalogue, type);
}

export function kindOf({ type }: { type: string }): EventKind & { family: FamilyName } {
  return isBuiltIn(type) ? catalogue[type] : custom;
}
