import { mayRespond } from '../../access/actor.ts';
import { activeMembers } from '../../access/team.ts';
import { kindOf, SUMMARIZED } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import type {
  Event,
  Mailing,
  Member,
  NotificationKind,
  Project,
  Role,
} from '../../generated/prisma/client.ts';
import { toldAmong } from '../../ledger/told.ts';
import type { Transaction } from '../../platform/database.ts';
import { amendmentReasons } from '../amendments.ts';
import { whyMailClosed } from '../obstacles.ts';
import { owedAmong } from '../owed.ts';
import { UNANSWERED, whyOnlyForPagers } from '../reach.ts';
import { whySwitchedQuiet } from '../switches.ts';
import { isPersonal, isStatusMail } from './kinds.ts';
import { paceOf, type Preferences, withPreferences } from './preferences.ts';

export const mailings: Record<Mailing, string> = {
  IMMEDIATE: 'They get this kind of mail at once, or in a batch.',
  DIGEST: 'They get this kind of mail in their daily digest.',
  OFF: 'They had switched this kind of mail off.',
  PAUSED: 'They had paused all mail.',
  OWN_CHANGE: 'It was their own change.',
  NOT_CONCERNED: 'It was only for watchers, people mentioned or admins, and they were none of them.',
  NOT_REMINDED: 'A reminder goes to the assignee, or without one to the responders and admins.',
  MAIL_CLOSED: 'The project sent no status mail.',
  SWITCHED_OFF: 'Mail was switched off for this type of event.',
  MUTED: 'Every affected component had mail muted.',
  NOT_SENT_ORIGINAL: amendmentReasons.NOT_SENT_ORIGINAL,
};

export type Teammate = Member & { role: Role; preferences: Preferences };

export interface MemberDecision {
  member: Teammate;
  /** Null if they are not notified at all, even in the console. */
  kind: NotificationKind | null;
  mailing: Mailing;
}

/**
 * The one definition of what each of a project's members hears of an event, and why. It writes nothing, and the event
 * need not be stored. For an event that is never for members, such as a custom one, it is empty.
 */
export async function decideForMembers(db: Transaction, event: Event): Promise<MemberDecision[]> {
  if (!concernsMembers(event) || whyOnlyForPagers(event)) return [];
  const team = await withPreferences(db, event.projectId, await activeMembers(db, event.projectId));
  if (team.length === 0) return [];

  const project = await db.project.findUniqueOrThrow({ where: { id: event.projectId } });
  if (kindOf(event).amends) return decideOnAmendment(db, event, project, team);
  const watchers = await db.watcher.findMany({ where: { incidentId: event.threadId } });
  const watching = new Set(watchers.map(({ memberId }) => memberId));
  const owed = new Set((await owedAmong(db, event, 'MEMBER')).map(({ grounds }) => grounds.memberId));

  return team.map((member): MemberDecision => {
    if (member.id === event.actorId) return { member, kind: null, mailing: 'OWN_CHANGE' };
    const { preferences } = member;
    const isOwed = owed.has(member.id);
    // One becomes a watcher without asking, which must not cost the end of what one heard begin.
    const watches = watching.has(member.id) && !(isOwed && preferences.watched === 'OFF');
    const kind = kindFor(event, member, watches);
    if (!kind) return { member, kind, mailing: viewOf(event).reminder ? 'NOT_REMINDED' : 'NOT_CONCERNED' };
    const quiet = isStatusMail(kind) ? whySwitchedQuiet(event, 'mail', isOwed) : null;
    const mailing = whyMailClosed(project, 'MEMBER', kind) ?? quiet ?? chosenMailing(preferences, kind);
    return { member, kind, mailing };
  });
}

/** It joins the inboxes that hold what it mends. Whoever was mailed that is mailed this at once, even with a digest. */
async function decideOnAmendment(
  db: Transaction,
  event: Event,
  project: Project,
  team: Teammate[],
): Promise<MemberDecision[]> {
  const notified = await db.notification.findMany({
    where: { eventId: { in: event.mends }, kind: { not: null } },
    orderBy: { id: 'asc' },
  });
  const told = await toldAmong(db, event, 'MEMBER');

  return team.map((member): MemberDecision => {
    if (member.id === event.actorId) return { member, kind: null, mailing: 'OWN_CHANGE' };
    const mailedAs = told
      .findLast(({ grounds }) => grounds.memberId === member.id)
      ?.grounds.items.at(-1)?.kind;
    const earlierKind = mailedAs ?? notified.findLast(({ memberId }) => memberId === member.id)?.kind ?? null;
    // It assigns and mentions nobody, whatever the message that it mends did.
    const kind = earlierKind && isPersonal(earlierKind) ? 'WATCHED' : earlierKind;
    if (!kind || !mailedAs) return { member, kind, mailing: 'NOT_SENT_ORIGINAL' };
    const mailing = whyMailClosed(project, 'MEMBER', kind) ?? chosenMailing(member.preferences, kind);
    return { member, kind, mailing: mailing === 'DIGEST' ? 'IMMEDIATE' : mailing };
  });
}

/** What a member's own preferences say of a kind of mail. */
export function chosenMailing(preferences: Preferences, kind: NotificationKind): Mailing {
  return preferences.paused ? 'PAUSED' : paceOf(preferences, kind);
}

/** Every other `Mailing` is a reason for no mail. */
export function isMailed(mailing: Mailing): mailing is 'IMMEDIATE' | 'DIGEST' {
  return mailing === 'IMMEDIATE' || mailing === 'DIGEST';
}

function concernsMembers(event: Event): boolean {
  if (event.type === UNANSWERED || event.type === SUMMARIZED) return false;
  const isForTeamAlone = ['delivery.trouble', 'approval.objected', 'proposal.made'].includes(event.type);
  return event.type.startsWith('incident.') || isForTeamAlone || !!kindOf(event).topic;
}

/** Only the strongest kind applies, so nobody is notified twice. */
function kindFor(event: Event, member: Teammate, watches: boolean): NotificationKind | null {
  const { incident, data, reminder } = viewOf(event);
  if (reminder) return reminder.memberIds.includes(member.id) ? 'REMINDER' : null;
  if (event.type === 'delivery.trouble') return member.role === 'ADMIN' ? 'TROUBLE' : null;
  if (event.type === 'approval.objected') return mayRespond(member) ? 'STATUS' : null;
  if (event.type === 'proposal.made') return mayRespond(member) ? 'PROPOSAL' : null;
  if (event.type === 'incident.assigned' && incident?.assignee?.id === member.id) return 'ASSIGNED';
  if (event.type === 'incident.commented') {
    if ((data?.mentioned as string[]).includes(member.id)) return 'MENTIONED';
    return watches ? 'COMMENT' : null;
  }
  if (watches) return 'WATCHED';
  return kindOf(event).topic ? 'STATUS' : null;
}
