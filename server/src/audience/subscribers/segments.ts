import { Prisma, type SubscriberState } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';

// How many subscribers a project has of each sort. Triggers keep the counts, so no total reads the list.

/** A subscriber's own state and their address's suppression, as one word. */
export type Standing = 'ACTIVE' | 'UNCONFIRMED' | 'SUPPRESSED' | 'UNSUBSCRIBED';

export function standingOf(state: SubscriberState, suppression: string | null): Standing {
  return state === 'ACTIVE' && suppression ? 'SUPPRESSED' : state;
}

/** Those of a project's subscribers who are alike in all that the list filters by. There are a few dozen at most. */
export interface Segment {
  projectId: string;
  channel: string;
  state: SubscriberState;
  /** A `Suppression`, or empty. */
  suppression: string;
  count: number;
}

export function segmentsOf(db: Database, projectIds: string[]): Promise<Segment[]> {
  return db.$queryRaw`
    SELECT "projectId", channel, state, suppression, sum(count)::int AS count FROM "SubscriberCount"
    WHERE "projectId" = ANY (${projectIds}::uuid[]) GROUP BY 1, 2, 3, 4 HAVING sum(count) > 0`;
}

export function sizeOf(segments: Segment[]): number {
  return segments.reduce((sum, { count }) => sum + count, 0);
}

export interface SegmentFilter {
  state?: Standing | null;
  channel?: string | null;
  suppression?: string | null;
}

export function isAmong({ state, channel, suppression }: SegmentFilter, segment: Segment): boolean {
  return (
    (!state || state === standingOf(segment.state, segment.suppression)) &&
    (!channel || channel === segment.channel) &&
    (!suppression || suppression === segment.suppression)
  );
}

/** Each database connection leaves rows of its own. Folding them keeps a total quick to read. */
export async function foldSubscriberCounts({ db }: Services): Promise<void> {
  await db.$executeRaw(folding('"SubscriberCount"', '"projectId", channel, state, suppression'));
  await db.$executeRaw(folding('"LikenessCount"', '"projectId", likeness, channel, suppression'));
}

/** Writer 0 holds the folded totals, and only those that have changed are written again. */
function folding(tableName: string, keyColumns: string): Prisma.Sql {
  const [table, key] = [Prisma.raw(tableName), Prisma.raw(keyColumns)];
  return Prisma.sql`
    WITH taken AS (
      DELETE FROM ${table} WHERE ctid IN (
        SELECT ctid FROM ${table} WHERE (${key}) IN (SELECT ${key} FROM ${table} WHERE writer <> 0 OR count = 0)
        FOR UPDATE SKIP LOCKED)
      RETURNING *)
    INSERT INTO ${table} AS total (${key}, writer, count)
    SELECT ${key}, 0, sum(count) FROM taken GROUP BY ${key} HAVING sum(count) <> 0 ORDER BY ${key}
    ON CONFLICT (${key}, writer) DO UPDATE SET count = total.count + excluded.count`;
}
