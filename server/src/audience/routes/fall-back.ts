// An event is often the first to show that a destination is broken, and the default route was passed over by then.
import type { Event } from '../../generated/prisma/client.ts';
import { addChosen } from '../../ledger/add.ts';
import { failingLanes } from '../../ledger/lane-status.ts';
import { topics } from '../../ledger/topics.ts';
import { takeLock, type Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { audiences } from '../audiences.ts';
import { routesOf } from './routing.ts';

/** Gives the default route the recent events whose messages have failed, or have waited for half a minute. */
export async function fallBackToDefault(services: Services): Promise<void> {
  const { db, live } = services;
  const projects = await db.project.findMany({ select: { id: true } });
  for (const { id: projectId } of projects) {
    const laneIds = await failingLanes(db, projectId);
    for (const { threadId, sequence } of await stuckThreads(db, projectId, laneIds)) {
      const events = await db.$transaction((tx) => routeAgain(services, tx, threadId, sequence, laneIds), {
        timeout: MINUTE_MS,
      });
      for (const { id } of events) live.announce(topics.progress(id));
      live.announce(topics.urgentDue);
    }
  }
}

/** Each with its first event that is stuck in one of these lanes. */
async function stuckThreads(
  db: Transaction,
  projectId: string,
  laneIds: number[],
): Promise<Pick<Event, 'threadId' | 'sequence'>[]> {
  if (laneIds.length === 0) return [];
  return db.$queryRaw`
    SELECT d."threadId", min(d.sequence) AS sequence FROM "Event" e, LATERAL (
      SELECT * FROM "Delivery" WHERE "eventId" = e.id AND reason <> 'SUBSCRIBER' AND reason = 'ROUTE' OFFSET 0
    ) d
    WHERE e."projectId" = ${projectId}::uuid AND NOT e.pruned AND e."createdAt" > now() - interval '1 day'
      AND e.sending = 'RUNNING' AND d."laneId" = ANY (${laneIds}::int[]) AND d.grounds -> 'routedAgain' IS NULL
      AND d."queuedAt" > now() - interval '1 hour'
      AND (d.state = 'FAILED' OR (d.state = 'PENDING' AND d."queuedAt" < now() - interval '30 s'))
    GROUP BY d."threadId" ORDER BY min(d.id)`;
}

/** The later events follow, so that whoever now hears the start hears the end. */
async function routeAgain(
  services: Services,
  tx: Transaction,
  threadId: string,
  from: number,
  laneIds: number[],
): Promise<Event[]> {
  // Publishing and planning take the same locks, so an event is either among these or planned after them.
  await takeLock(tx, threadId);
  await tx.$executeRaw`
    SELECT FROM "Event" WHERE "threadId" = ${threadId}::uuid AND sequence >= ${from}
    ORDER BY sequence FOR NO KEY UPDATE`;
  const events = await tx.event.findMany({
    where: {
      threadId,
      sequence: { gte: from },
      teamPlanned: true,
      reach: { in: ['TEAM', 'EVERYONE'] },
      sending: { not: 'CANCELLED' },
    },
    orderBy: { sequence: 'asc' },
  });
  for (const event of events) await tellDefault(services, tx, event);
  await tx.$executeRaw`
    UPDATE "Delivery" SET grounds = grounds || '{"routedAgain": true}' WHERE id = ANY (ARRAY(
      SELECT id FROM "Delivery"
      WHERE "eventId" = ANY (ARRAY(SELECT id FROM "Event" WHERE "threadId" = ${threadId}::uuid AND sequence >= ${from}))
        AND reason <> 'SUBSCRIBER' AND reason = 'ROUTE' AND "laneId" = ANY (${laneIds}::int[])
      FOR UPDATE SKIP LOCKED))`;
  return events;
}

async function tellDefault(services: Services, tx: Transaction, event: Event): Promise<void> {
  const onDefault = (await routesOf(tx, [event.projectId])).at(-1)!.destinations.map(({ id }) => id);
  if (onDefault.length === 0) return;
  for (const choice of await audiences.ROUTE.choose!(services, tx, event)) {
    const ids = Object.keys(choice.grounds.closings).filter((id) => onDefault.includes(id));
    const thisOrNewer = {
      recipientId: choice.recipientId,
      threadId: event.threadId,
      sequence: { gte: event.sequence },
    };
    if (ids.length === 0 || (await tx.delivery.count({ where: thisOrNewer })) > 0) continue;
    await addChosen(tx, event, 'ROUTE', [choice]);
    await tx.leftOutDestination.deleteMany({ where: { eventId: event.id, destinationId: { in: ids } } });
  }
}
