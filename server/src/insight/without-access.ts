import { hasAccessAt, judgedBy } from '../audience/customers/standing.ts';
import { subscribersWithRecipients } from '../audience/subscribers/matching.ts';
import { channelOf } from '../channels/all.ts';
import type { Transaction } from '../platform/database.ts';

const LISTED = 100;

export interface WithoutAccess {
  count: number;
  /** The first of them. `address` is the one that they are judged by. */
  subscribers: { id: number; label: string; address: string | null }[];
}

/** The active subscribers who get no messages while the project's page is private. */
export async function subscribersWithoutAccess(db: Transaction, projectId: string): Promise<WithoutAccess> {
  const rows = await db.$queryRaw<{ id: number; channel: string; address: string | null; count: number }[]>`
    SELECT s.id, r.channel, ${judgedBy} AS address, count(*) OVER ()::int AS count
    FROM ${subscribersWithRecipients}
    WHERE s."projectId" = ${projectId}::uuid AND s.state = 'ACTIVE' AND r.suppression IS NULL
      AND NOT ${hasAccessAt(projectId, judgedBy)}
    ORDER BY s.id LIMIT ${LISTED}`;
  return {
    count: rows[0]?.count ?? 0,
    subscribers: rows.map(({ id, channel, address }) => ({ id, label: channelOf(channel).label, address })),
  };
}
