import { Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { DigestReaders } from '../bundles/readers.ts';
import { latestDigestTime, type Schedule } from './schedule.ts';

/** Recipients by id, each with their language where they have a say. */
export type Due = Map<number, string | null>;

/** Readers with the same choices, for whom the same moments count. */
interface Cohort extends Schedule {
  language: string | null;
  /** When the oldest event that they wait for happened. */
  since: Date;
  lastDigestAt: Date | null;
  recipientIds: number[];
}

/** Who has had something waiting since before their latest digest hour, and no digest for that hour yet. */
export async function dueReaders(
  db: Transaction,
  readers: DigestReaders,
  now: Date,
  among?: number[],
): Promise<Due> {
  const cohorts = await db.$queryRaw<Cohort[]>`
    SELECT chosen.hour, chosen."timeZone", chosen.language,
      (SELECT "createdAt" FROM "Event" WHERE id = d."eventId") AS since,
      (SELECT at FROM "LastDigest" WHERE "recipientId" = d."recipientId" AND reason = d.reason) AS "lastDigestAt",
      array_agg(d."recipientId") AS "recipientIds"
    FROM (
      SELECT DISTINCT ON ("recipientId") "recipientId", "eventId", reason, grounds FROM "Delivery" d
      WHERE state = 'DEFERRED' AND ${readers.waiting}
        AND (SELECT sending FROM "Event" WHERE id = d."eventId") = 'RUNNING'
        ${among ? Prisma.sql`AND "recipientId" = ANY (${among}::int[])` : Prisma.empty}
      ORDER BY "recipientId", id
    ) d LEFT JOIN LATERAL (${readers.choices} LIMIT 1) chosen ON true
    GROUP BY 1, 2, 3, 4, 5`;

  const times = new Map<string, Date>();
  const due: Due = new Map();
  for (const { language, since, lastDigestAt, recipientIds, ...schedule } of cohorts) {
    const key = `${schedule.hour} ${schedule.timeZone}`;
    const time = times.get(key) ?? latestDigestTime(schedule, now);
    times.set(key, time);
    if (since <= time && !(lastDigestAt && lastDigestAt >= time))
      for (const id of recipientIds) due.set(id, language);
  }
  return due;
}
