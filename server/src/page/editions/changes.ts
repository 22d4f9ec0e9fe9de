import { DateTime } from 'luxon';
import type { Services } from '../../platform/services.ts';
import type { PartKey } from '../parts.ts';

/** The triggers of prisma/triggers/page-changes.sql announce it. */
export const PAGES_TOPIC = 'pages';

export interface PageChange {
  projectId: string;
  part: PartKey | 'all';
  at: string | null;
}

/**
 * What has been committed since a snapshot of PostgreSQL's, and the snapshot to ask with next time. Unlike a counter,
 * a snapshot misses no transaction that commits out of turn, and writers need no lock for it.
 */
export async function changesSince(
  { db }: Services,
  since: string | null,
): Promise<{ snapshot: string; changes: PageChange[] }> {
  const [row] = await db.$queryRaw<[{ snapshot: string; changes: PageChange[] }]>`
    SELECT pg_current_snapshot()::text AS snapshot, coalesce(json_agg(changes), '[]') AS changes FROM (
      SELECT DISTINCT "projectId", part, at FROM "PageChange"
      WHERE transaction >= pg_snapshot_xmin(${since}::text::pg_snapshot)::text::bigint
        -- A restored backup has another server's transactions.
        AND transaction < pg_snapshot_xmax(pg_current_snapshot())::text::bigint
        AND NOT pg_visible_in_snapshot(transaction::text::xid8, ${since}::text::pg_snapshot)) changes`;
  return row;
}

/** The parts that show the changed thing, beside those that every change touches. */
export function partsTouchedBy({ part, at }: PageChange, zone: string, now: Date): PartKey[] {
  if (part === 'all') return [];
  if (!at) return [part];
  const then = DateTime.fromISO(at, { zone });
  const thisYear = DateTime.fromJSDate(now, { zone }).year;
  const years = Array.from(
    { length: thisYear - then.year + 1 },
    (_, ago) => `uptime:${thisYear - ago}` as const,
  );
  return [part, `month:${then.toFormat('yyyy-MM')}`, ...years];
}

export async function prunePageChanges({ db }: Services): Promise<void> {
  await db.$executeRaw`DELETE FROM "PageChange" WHERE "createdAt" < now() - interval '1 day'`;
}
