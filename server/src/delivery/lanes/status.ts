import type { Lane } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import { channelOf } from '../channels.ts';

export interface LaneStatus extends Lane {
  name: string;
  pending: number;
  /** Since when its oldest due delivery has been waiting. */
  dueSince: Date | null;
}

/** How the lanes of these projects are doing. It reads totals and the head of each queue, never the backlog itself. */
export async function laneStatuses(db: Database, projectIds: string[]): Promise<LaneStatus[]> {
  const lanes = await db.$queryRaw<(Omit<LaneStatus, 'name'> & { destination: string | null })[]>`
    SELECT lane.*,
      (SELECT name FROM "Destination" WHERE "projectId" = lane."projectId" AND id::text = lane.key) AS destination,
      (SELECT coalesce(sum(count), 0)::int FROM "DeliveryCount" WHERE "laneId" = lane.id AND state = 'PENDING') AS pending,
      (SELECT min(head."dueAt") FROM (VALUES (true), (false)) queue (urgent), LATERAL (
        SELECT "dueAt" FROM "Delivery"
        WHERE "laneId" = lane.id AND urgent = queue.urgent AND state = 'PENDING' AND "dueAt" <= now()
        ORDER BY "dueAt" LIMIT 1
      ) head) AS "dueSince"
    FROM "Lane" lane WHERE "projectId" = ANY (${projectIds}::uuid[]) ORDER BY id`;
  return lanes.map(({ destination, ...lane }) => {
    const detail = destination ?? lane.key;
    return { ...lane, name: channelOf(lane.channel).label + (detail && `: ${detail}`) };
  });
}
