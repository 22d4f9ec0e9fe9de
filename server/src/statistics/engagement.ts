import type { Project } from '../generated/prisma/client.ts';
import { longTransaction } from '../platform/database.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Services } from '../platform/services.ts';
import { LONGEST_RANGE_MS } from './ranges.ts';

const STEP = 2000;

export function setTracking({ db }: Services, { id }: Project, tracking: boolean): Promise<Project> {
  return db.$transaction(async (tx) => {
    if (!tracking) await enqueue(tx, 'forgetEngagement', {});
    return tx.project.update({ where: { id }, data: { tracking } });
  });
}

/** Notes an open or a click, unless the reader has left or the project no longer tracks. A click is an open too. */
export async function noteReading(
  { pool, clock }: Services,
  eventId: string,
  fingerprint: string,
  measure: 'OPENED' | 'CLICKED',
): Promise<void> {
  const now = clock.now();
  await pool.query(
    `WITH reader AS (
       SELECT s.id, s."projectId", e."createdAt"
       FROM "Recipient" r JOIN "Subscriber" s USING (id) JOIN "Project" p ON p.id = s."projectId", "Event" e
       WHERE r.fingerprint = decode($2, 'hex') AND e.id = $1 AND s.state = 'ACTIVE' AND p.tracking FOR SHARE OF s
     ), active AS (
       INSERT INTO "Engagement" (id, "projectId", "firstMailedAt", "lastMailedAt", "lastActiveAt")
       SELECT id, "projectId", "createdAt", "createdAt", $4 FROM reader
       ON CONFLICT (id) DO UPDATE SET "lastActiveAt" = excluded."lastActiveAt" RETURNING id
     ), firsts AS (
       INSERT INTO "Reading" ("subscriberId", "eventId", measure, at)
       SELECT id, $1, measure, $4 FROM active JOIN reader USING (id), unnest($3::"DailyMeasure"[]) measure
       WHERE "createdAt" > $5 ON CONFLICT DO NOTHING RETURNING measure
     )
     SELECT count_daily("projectId", "createdAt", measure, 1) FROM reader, firsts`,
    [eventId, fingerprint, ['OPENED', measure], now, new Date(now.getTime() - LONGEST_RANGE_MS)],
  );
}

/** Erases what no chart needs any more, and everybody of a project that has stopped tracking. */
export async function forgetEngagement({ db, clock }: Services): Promise<void> {
  const untracked = await db.project.findMany({ where: { tracking: false }, select: { id: true } });
  const cutoff = new Date(clock.now().getTime() - LONGEST_RANGE_MS);
  for (let count = STEP; count === STEP;) {
    count = await db.$executeRaw`
      DELETE FROM "Engagement" WHERE id IN (
        SELECT id FROM "Engagement" WHERE "projectId" = ANY (${untracked.map(({ id }) => id)}::uuid[]) LIMIT ${STEP})`;
  }
  await longTransaction(db, (tx) => tx.reading.deleteMany({ where: { at: { lt: cutoff } } }));
}
