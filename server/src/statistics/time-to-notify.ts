import type { Database } from '../platform/database.ts';

export interface TimeToNotify {
  /** Null for all the days together. */
  day: string | null;
  incidents: number;
  secondsToFirst: number | null;
  secondsToLast: number | null;
}

/**
 * The median times from an incident's opening to the first and the last message that told of it. An incident that is
 * held or published later has a second opening event, for its subscribers, which counts from the first.
 */
export function timesToNotify(db: Database, projectId: string, firstDay: string): Promise<TimeToNotify[]> {
  return db.$queryRaw`
    SELECT day, count(*)::int AS incidents,
      percentile_cont(0.5) WITHIN GROUP (ORDER BY first) AS "secondsToFirst",
      percentile_cont(0.5) WITHIN GROUP (ORDER BY last) AS "secondsToLast"
    FROM "Event" opening, LATERAL (
      SELECT to_char(opening."createdAt" AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS day,
        greatest(extract(epoch FROM min("firstAt") - opening."createdAt"), 0)::float8 AS first,
        greatest(extract(epoch FROM max("lastAt") - opening."createdAt"), 0)::float8 AS last
      FROM "Event" told JOIN "DeliveryCount" ON "eventId" = told.id
      WHERE told."threadId" = opening."threadId" AND told.type = 'incident.opened' AND state = 'SENT'
        AND (told.id = opening.id OR told.reach = 'SUBSCRIBERS')
      HAVING count(*) > 0
    ) sent
    WHERE opening."projectId" = ${projectId}::uuid AND opening.type = 'incident.opened' AND opening.sequence = 1
      AND NOT opening.retracted
      AND opening."createdAt" >= ${firstDay}::date::timestamp AT TIME ZONE 'UTC'
    GROUP BY ROLLUP (day)`;
}
