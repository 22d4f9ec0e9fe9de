import type { Event, Mailing, Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { announceOnCommit } from '../../platform/live.ts';
import { retainedSince } from '../../platform/retention.ts';
import type { Services } from '../../platform/services.ts';
import { type MemberDecision, mailings } from './decide.ts';

export function inboxTopic(memberId: string): string {
  return `inbox:${memberId}`;
}

/** Stores every decision, also those against a notification, so that each can be explained later. */
export async function storeDecisions(
  tx: Transaction,
  event: Event,
  decisions: MemberDecision[],
): Promise<void> {
  const { id: eventId, projectId, createdAt } = event;
  await tx.notification.createMany({
    data: decisions.map(({ member, kind, mailing }) => ({
      eventId,
      projectId,
      createdAt,
      memberId: member.id,
      kind,
      mailing,
      read: kind === null || event.retracted,
    })),
  });
  for (const { member, kind } of decisions) if (kind) await announceOnCommit(tx, inboxTopic(member.id));
}

/** What was decided for a member at the time. Null if they were no active member then, or it was not for members. */
export async function decisionOn(
  db: Transaction,
  eventId: string,
  memberId: string,
): Promise<{ mailing: Mailing; why: string } | null> {
  const stored = await db.notification.findUnique({ where: { eventId_memberId: { eventId, memberId } } });
  return stored && { mailing: stored.mailing, why: mailings[stored.mailing] };
}

/** A member's notifications, from the projects that they can see at the moment of the query. */
export function inInboxOf(memberId: string): Prisma.NotificationWhereInput {
  const isOnTeam = { project: { memberships: { some: { memberId, deactivatedAt: null } } } };
  return { memberId, kind: { not: null }, OR: [{ member: { owner: true } }, { event: isOnTeam }] };
}

export function unreadCount({ db }: Services, memberId: string): Promise<number> {
  return db.notification.count({ where: { ...inInboxOf(memberId), read: false } });
}

/** Marks those of the member's notifications that `which` selects. */
export async function markRead(
  { db, live }: Services,
  memberId: string,
  which: Prisma.NotificationWhereInput,
): Promise<void> {
  const { count } = await db.notification.updateMany({
    where: { ...which, memberId, read: false },
    data: { read: true },
  });
  if (count > 0) live.announce(inboxTopic(memberId));
}

/** What was retracted asks for nobody's attention any more. */
export async function dismissNotifications(tx: Transaction, eventIds: string[]): Promise<void> {
  const dismissed = await tx.notification.updateManyAndReturn({
    where: { eventId: { in: eventIds }, read: false },
    data: { read: true },
  });
  for (const id of new Set(dismissed.map(({ memberId }) => memberId)))
    await announceOnCommit(tx, inboxTopic(id));
}

export async function pruneNotifications(services: Services): Promise<void> {
  await services.db.notification.deleteMany({ where: { createdAt: { lt: retainedSince(services) } } });
}
