import type { Destination } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';

export const destinationJobs: Job[] = [
  { name: 'forgetDeletedPagers', run: forgetDeletedPagers, cron: '23 * * * *' },
];

/** The incidents for which a pager may have an alert that Belfry is still to resolve. */
export async function openAlertsOf(db: Transaction, { recipientId }: Destination): Promise<string[]> {
  const rows = await db.$queryRaw<{ threadId: string }[]>`
    SELECT DISTINCT d."threadId" FROM "Delivery" d
    WHERE d."recipientId" = ${recipientId} AND (d.state = 'PENDING' OR (d.state IN ('SENT', 'FAILED') AND (
      EXISTS (SELECT FROM "Incident" WHERE id = d."threadId" AND "resolvedAt" IS NULL OFFSET 0)
      OR EXISTS (SELECT FROM "Event" WHERE "threadId" = d."threadId" AND NOT "teamPlanned" OFFSET 0))))`;
  return rows.map(({ threadId }) => threadId);
}

/** Removes deleted pagers, and so their keys, once they have no alert left to resolve. */
export async function forgetDeletedPagers({ db }: Services): Promise<void> {
  for (const pager of await db.destination.findMany({ where: { deleted: true } })) {
    if ((await openAlertsOf(db, pager)).length === 0)
      await db.destination.deleteMany({ where: { id: pager.id } });
  }
}
