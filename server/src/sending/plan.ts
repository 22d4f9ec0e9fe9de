import { chooseTeam, reachesSubscribers } from '../audience/audiences.ts';
import { keepWaits } from '../audience/routes/waits.ts';
import { matchingSubscribers } from '../audience/subscribers/matching.ts';
import { nextPage, progressAfter, subscribersOn } from '../audience/subscribers/pages.ts';
import { switchesFor } from '../audience/switches.ts';
import { kindOf } from '../events/catalogue.ts';
import type { Event } from '../generated/prisma/client.ts';
import { addChosen, addDeliveries, delayCopies } from '../ledger/add.ts';
import { hurryProbes } from '../ledger/lanes.ts';
import { priorityOf } from '../ledger/priority.ts';
import { settleWaiting } from '../ledger/told.ts';
import { topics } from '../ledger/topics.ts';
import type { Transaction } from '../platform/database.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Services } from '../platform/services.ts';

/** The first page is small, so that the first message leaves at once. */
const FIRST_PAGE = 200;
const PAGE = 5000;

interface Thread {
  threadId: string;
}

/** Plans the small audiences of the thread's new events, in order. It never waits for an earlier event's crowd. */
export async function planTeam(services: Services, { threadId }: Thread): Promise<void> {
  const planNext = async (tx: Transaction): Promise<Event | null> => {
    const unplanned = await lockEarliest(tx, threadId, { teamPlanned: false });
    if (!unplanned) return null;
    const switches = await switchesFor(tx, unplanned);
    const event = { ...unplanned, ...switches };

    for (const [reason, chosen] of await chooseTeam(services, tx, event))
      await addChosen(tx, event, reason, chosen);
    await keepWaits(tx, event);

    const delayMs = delayLeftMs(services, event);
    if (delayMs > 0) await delayCopies(tx, event, delayMs);

    const hasCrowd = reachesSubscribers(event);
    if (hasCrowd) await enqueue(tx, 'planCrowd', { threadId }, delayMs > 0 ? { runAt: event.sendAt! } : {});
    const plannedAt = hasCrowd ? null : services.clock.now();
    return tx.event.update({ where: { id: event.id }, data: { ...switches, teamPlanned: true, plannedAt } });
  };

  for (let event; (event = await services.ledgerDb.$transaction(planNext));) {
    await hurryProbes(services, event);
    services.live.announce(topics.urgentDue);
    services.live.announce(topics.progress(event.id));
  }
}

/** Plans one page of subscribers for the thread's earliest unplanned event. The page commits with its cursor and the next page's job. */
export async function planCrowd(services: Services, { threadId }: Thread): Promise<void> {
  const planned = await services.ledgerDb.$transaction(async (tx) => {
    const event = await lockEarliest(tx, threadId, { teamPlanned: true });
    if (!event || delayLeftMs(services, event) > 0) return null;

    const page = await nextPage(tx, event, event.crowdCursor === 0 ? FIRST_PAGE : PAGE);
    if (kindOf(event).amends) await settleWaiting(tx, event, subscribersOn(event, page));
    await addDeliveries(tx, event, matchingSubscribers(event, page), priorityOf(event, 'SUBSCRIBER'));
    await enqueue(tx, 'planCrowd', { threadId });
    const plannedAt = page.isLast || event.sending === 'CANCELLED' ? services.clock.now() : null;
    const data = { ...progressAfter(event, page), plannedAt };
    return { page, event: await tx.event.update({ where: { id: event.id }, data }) };
  });
  if (!planned) return;
  const { page, event } = planned;
  if (event.plannedAt) await hurryProbes(services, event);
  if (page.overtakes) services.live.announce(topics.crowdOvertaken(event.projectId));
  services.live.announce(topics.crowdDue);
  services.live.announce(topics.progress(event.id));
}

/** Subscribers are planned only after the send delay. Until then, no message of theirs can replace an earlier one. */
function delayLeftMs({ clock }: Services, { sendAt, sending }: Event): number {
  return sendAt && sending !== 'CANCELLED' ? sendAt.getTime() - clock.now().getTime() : 0;
}

/** Queues planning again for events that have waited too long, whatever became of their jobs. */
export async function resumePlanning({ db, clock }: Services): Promise<void> {
  const waiting = await db.event.groupBy({
    by: ['threadId', 'teamPlanned'],
    where: { plannedAt: null, createdAt: { lt: new Date(clock.now().getTime() - 5000) } },
  });
  for (const { threadId, teamPlanned } of waiting) {
    const task = teamPlanned ? 'planCrowd' : 'planTeam';
    await enqueue(db, task, { threadId }, { key: `${task}:${threadId}` });
  }
}

/** The row lock makes two jobs for one thread take turns, so they cannot plan out of order. */
async function lockEarliest(
  tx: Transaction,
  threadId: string,
  { teamPlanned }: Pick<Event, 'teamPlanned'>,
): Promise<Event | null> {
  const [locked] = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Event"
    WHERE "threadId" = ${threadId}::uuid AND "plannedAt" IS NULL AND "teamPlanned" = ${teamPlanned}
    ORDER BY sequence LIMIT 1 FOR NO KEY UPDATE`;
  return locked ? tx.event.findUnique({ where: locked }) : null;
}
