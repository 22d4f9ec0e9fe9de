import type { DeliveryState } from '../generated/prisma/enums.ts';
import type { Database } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';
import { watch } from '../platform/watch.ts';
import { topics } from './topics.ts';

export interface Progress {
  total: number;
  pending: number;
  deferred: number;
  sent: number;
  captured: number;
  failed: number;
  skipped: number;
  done: boolean;
}

interface Row {
  id: string;
  planned: boolean;
  counts: Partial<Record<DeliveryState, number>> | null;
}

/** One query, so that "planned" and the counts are of the same moment. Its cost does not depend on the audience. */
export async function progressOf(db: Database, eventIds: readonly string[]): Promise<Map<string, Progress>> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT e.id, e."plannedAt" IS NOT NULL AS planned, (
      SELECT json_object_agg(state, count)
      FROM (SELECT state, sum(count) AS count FROM "DeliveryCount" WHERE "eventId" = e.id GROUP BY state) totals
    ) AS counts
    FROM "Event" e WHERE e.id = ANY (${eventIds}::uuid[])`;
  return new Map(rows.map((row) => [row.id, toProgress(row)]));
}

/** The event's present counts at once, then each change. */
export function watchProgress(services: Services, eventId: string): AsyncIterableIterator<Progress> {
  return watch(services, topics.progress(eventId), async () =>
    (await progressOf(services.db, [eventId])).get(eventId),
  );
}

function toProgress({ planned, counts }: Row): Progress {
  const { PENDING = 0, DEFERRED = 0, SENT = 0, CAPTURED = 0, FAILED = 0, SKIPPED = 0 } = counts ?? {};
  return {
    total: PENDING + DEFERRED + SENT + CAPTURED + FAILED + SKIPPED,
    pending: PENDING,
    deferred: DEFERRED,
    sent: SENT,
    captured: CAPTURED,
    failed: FAILED,
    skipped: SKIPPED,
    done: planned && PENDING === 0,
  };
}
