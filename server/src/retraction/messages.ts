// What a retraction does to messages: it stops those that have not left, and follows those that have.
import { z } from 'zod';
import { dismissNotifications } from '../audience/inbox/inbox.ts';
import { kindOf } from '../events/catalogue.ts';
import { type NewEvent, publish } from '../events/publish.ts';
import { viewOf } from '../events/views.ts';
import type { Event, IncidentUpdate } from '../generated/prisma/client.ts';
import { changeSending } from '../ledger/control.ts';
import { ifGiven, text } from '../platform/input.ts';
import type { Change } from '../status/change.ts';

export const retractionInput = z.object({ body: ifGiven(text(2000)), notify: ifGiven(z.boolean()) });
export const restorationInput = retractionInput.pick({ notify: true });

export function eventsOf({ tx }: Change, threadId: string): Promise<Event[]> {
  return tx.event.findMany({ where: { threadId }, orderBy: { sequence: 'asc' } });
}

export function idsOf(events: Event[]): string[] {
  return events.map(({ id }) => id);
}

/** Marks events, in inboxes too, and cancels their unsent messages wherever those wait. */
export async function withdraw({ tx }: Change, events: Event[]): Promise<void> {
  const which = { id: { in: idsOf(events) } };
  await tx.event.updateMany({ where: which, data: { retracted: true } });
  await dismissNotifications(tx, idsOf(events));
  await changeSending(tx, which, 'CANCELLED');
}

/** The other way. What was cancelled stays so, and a retraction that has not left yet is no longer true. */
export async function reinstate({ tx }: Change, events: Event[], retractions: Event[]): Promise<void> {
  await tx.event.updateMany({ where: { id: { in: idsOf(events) } }, data: { retracted: false } });
  await changeSending(tx, { id: { in: idsOf(retractions) } }, 'CANCELLED');
}

/** The retractions of one update, or with null those of the whole thread. */
export function retractionsAmong(events: Event[], updateId: string | null): Event[] {
  return events.filter((event) => {
    const { retraction } = viewOf(event);
    return retraction && (retraction.update?.id ?? null) === updateId;
  });
}

/** Takes the words out of messages that still go, such as a digest or a later update. Gives the revision that does so. */
export async function strikeOut(
  { tx, project, author, now }: Change,
  threadId: string,
  holding: Event[],
  update?: IncidentUpdate,
): Promise<number> {
  const { id } = await tx.revision.create({
    data: {
      projectId: project.id,
      threadId,
      field: 'RETRACTION',
      updateId: update?.id,
      before: update?.body ?? '',
      after: '',
      eventIds: idsOf(holding),
      madeBy: author,
      createdAt: now,
    },
  });
  return id;
}

/** Publishes a retraction, unless no event ever told of what it retracts. */
export async function tellOfRetraction(
  { tx, author, now }: Change,
  event: Omit<NewEvent, 'createdAt'> & { mends: string[] },
  notify = true,
): Promise<Event | null> {
  if (event.mends.length === 0) return null;
  return publish(tx, { ...event, reach: notify ? 'EVERYONE' : 'PAGERS', madeBy: author, createdAt: now });
}

/** Withdraws all of a thread's events, and names them for its retraction. */
export async function withdrawThread(
  change: Change,
  threadId: string,
): Promise<{ threadId: string; mends: string[]; mendsRevision: number }> {
  const all = await eventsOf(change, threadId);
  const retractions = retractionsAmong(all, null);
  const events = all.filter((event) => !retractions.includes(event));
  await withdraw(change, events);
  return { threadId, mends: idsOf(events), mendsRevision: await strikeOut(change, threadId, events) };
}

export interface Reinstated {
  /** It had a retraction, so readers and pagers may take it for closed. */
  wasWithdrawn: boolean;
  /** The retraction stopped the news of its end, which someone is still owed. */
  owesEnd: boolean;
}

/** The events of updates that were retracted on their own stay marked. */
export async function reinstateThread(change: Change, threadId: string): Promise<Reinstated> {
  const events = await eventsOf(change, threadId);
  const updates = await change.tx.incidentUpdate.findMany({
    where: { incidentId: threadId, retractedAt: { not: null } },
  });
  const stillRetracted = updates.flatMap(({ eventIds }) => eventIds);
  const standing = events.filter(({ id }) => !stillRetracted.includes(id));
  const retractions = retractionsAmong(events, null);
  await reinstate(change, standing, retractions);

  const end = standing.findLast((event) => kindOf(event).part === 'closing' && !kindOf(event).amends);
  return {
    wasWithdrawn: retractions.length > 0,
    owesEnd: end !== undefined && (await wasCutShort(change, end)),
  };
}

async function wasCutShort({ tx }: Change, { id, plannedAt }: Event): Promise<boolean> {
  const stopped = await tx.delivery.findFirst({
    where: { eventId: id, OR: [{ state: { in: ['PENDING', 'DEFERRED'] } }, { cause: 'CANCELLED' }] },
    select: { id: true },
  });
  return plannedAt === null || stopped !== null;
}
