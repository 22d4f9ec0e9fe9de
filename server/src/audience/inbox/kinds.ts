import type { NotificationKind } from '../../generated/prisma/enums.ts';
import { type Grounds, groundsOf } from '../../ledger/grounds.ts';

/** For each kind: why a delivery exists, and the footer's reason in the words of a language. */
export const kinds = {
  ASSIGNED: { why: 'The incident was assigned to them.', footer: 'assigned' },
  MENTIONED: { why: 'The comment mentions them.', footer: 'mentioned' },
  COMMENT: { why: 'They watch the incident that was commented on.', footer: 'watching' },
  WATCHED: { why: 'They watch the incident.', footer: 'watching' },
  STATUS: { why: 'They are on the team, which hears of status events.', footer: 'member' },
  TROUBLE: { why: 'They are an admin, and admins hear of delivery trouble.', footer: 'admin' },
  REMINDER: {
    why: 'An update was due, and they were the assignee, or a responder while it had none.',
    footer: 'reminded',
  },
  PROPOSAL: { why: 'They are a responder, and a proposal waits for one.', footer: 'responder' },
} satisfies Record<NotificationKind, { why: string; footer: string }>;

/** Status mail obeys the project's mode and its switches. Mail between people, and of trouble, does not. */
export function isStatusMail(kind: NotificationKind): boolean {
  return kind === 'WATCHED' || kind === 'STATUS';
}

/** It is meant for the member in person, so no limit on a mail may drop it. */
export function isPersonal(kind: NotificationKind): boolean {
  return kind === 'ASSIGNED' || kind === 'MENTIONED' || kind === 'REMINDER';
}

/** The grounds of one mail that tells of all these rows of one member, given oldest first. */
export function carrying(rows: { grounds: unknown }[]): Grounds<'MEMBER'> {
  const all = rows.map((row) => groundsOf('MEMBER', row));
  return { ...all.at(-1)!, items: all.flatMap(({ items }) => items) };
}
