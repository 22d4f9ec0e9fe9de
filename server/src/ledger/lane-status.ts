import { channelOf } from '../channels/all.ts';
import { type Lane, Prisma } from '../generated/prisma/client.ts';
import type { Database, Transaction } from '../platform/database.ts';
import { lastSentBy } from './evidence.ts';
import { priorities } from './priority.ts';

export interface LaneStatus extends Lane {
  name: string;
  pending: number;
  /** Since when its oldest due delivery has been waiting. */
  dueSince: Date | null;
}

/** An SQL expression: the failure of the lane called `lane`, unless it has sent something since. */
const standingFailure = Prisma.raw(
  `CASE WHEN lane."failedAt" > ${lastSentBy('lane.id')} THEN lane.failure END`,
);

/** How the lanes of these projects are doing. It reads totals and the head of each queue, never the backlog itself. */
export async function laneStatuses(db: Database, projectIds: string[]): Promise<LaneStatus[]> {
  const lanes = await db.$queryRaw<
    (Omit<LaneStatus, 'name'> & { destination: string | null; standing: string | null })[]
  >`
    SELECT lane.*, ${standingFailure} AS standing,
      (SELECT name FROM "Destination" WHERE "projectId" = lane."projectId" AND id::text = lane.key) AS destination,
      (SELECT coalesce(sum(count), 0)::int FROM "DeliveryCount" WHERE "laneId" = lane.id AND state = 'PENDING') AS pending,
      (SELECT min(head."dueAt") FROM unnest(${Object.values(priorities)}::smallint[]) queue (priority), LATERAL (
        SELECT "dueAt" FROM "Delivery"
        WHERE "laneId" = lane.id AND priority = queue.priority AND state = 'PENDING' AND "dueAt" <= now()
        ORDER BY "dueAt" LIMIT 1
      ) head) AS "dueSince"
    FROM "Lane" lane WHERE "projectId" = ANY (${projectIds}::uuid[]) ORDER BY id`;
  return lanes.map(({ destination, standing, ...lane }) => {
    const detail = destination ?? lane.key;
    return { ...lane, failure: standing, name: channelOf(lane.channel).label + (detail && `: ${detail}`) };
  });
}

/** The ids of a project's lanes that are paused or failing. One that was only asked to wait a moment is neither. */
export async function failingLanes(db: Transaction, projectId: string): Promise<number[]> {
  const lanes = await db.$queryRaw<{ id: number }[]>`
    SELECT id FROM "Lane" lane
    WHERE "projectId" = ${projectId}::uuid AND ("pausedAt" IS NOT NULL OR failure IS NOT NULL)
      AND ("pausedAt" IS NOT NULL OR ${standingFailure} IS NOT NULL)
      AND NOT EXISTS (
        SELECT FROM "Delivery"
        WHERE "laneId" = lane.id AND priority = ${priorities.urgent} AND state = 'PENDING' AND "waitNamed"
          AND "dueAt" < now() + interval '1 minute' AND "queuedAt" > now() - interval '1 minute' OFFSET 0)`;
  return lanes.map(({ id }) => id);
}
