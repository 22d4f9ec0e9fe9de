import { type Delivery, Prisma } from '../generated/prisma/client.ts';
import { groupBy } from '../platform/group-by.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { type HistoryFilter, pageOfHistory } from './history.ts';
import { announceChanged } from './topics.ts';

const STEP = 2000;

/**
 * Queues an event's failed deliveries again, and only those; with `ids`, only some. Returns how many.
 * Suppressed recipients are left out. Consent, and whether a newer message has gone out meanwhile, are checked at
 * sending as always, and a delivery that they stop is failed again with its old cause.
 */
export async function resendFailed({ db, live }: Services, eventId: string, ids?: bigint[]): Promise<number> {
  const count = await db.$executeRaw`
    UPDATE "Delivery" SET state = 'PENDING', "earlierFailure" = cause, cause = NULL, tries = 0, "waitNamed" = false,
      "queuedAt" = now(), "dueAt" = date_trunc('milliseconds', now())
    WHERE "eventId" = ${eventId}::uuid AND state = 'FAILED'
      AND (reason = 'PERSONAL' OR (SELECT suppression FROM "Recipient" WHERE id = "recipientId") IS NULL)
      ${ids ? Prisma.sql`AND id = ANY (${ids.map(String)}::bigint[])` : Prisma.empty}`;
  announceChanged(live, eventId);
  return count;
}

export async function resendOne(services: Services, { id, eventId, state }: Delivery): Promise<Delivery> {
  if ((await resendFailed(services, eventId, [id])) === 0) {
    const message =
      state === 'FAILED'
        ? 'The recipient is suppressed. Reactivate the subscriber, or test the destination, and then resend.'
        : 'Only a delivery that has failed can be resent.';
    throw inputError('NOT_ALLOWED', ['delivery'], message);
  }
  return services.db.delivery.findUniqueOrThrow({ where: { id } });
}

/**
 * The same for every failure that matches. They are queued oldest event first, or a thread's last message could go
 * out while its first was still marked as failed, and that one would then be skipped as stale.
 */
export async function resendMatching(services: Services, filter: HistoryFilter): Promise<number> {
  const newestFirst: { eventId: string; ids: bigint[] }[] = [];
  for (let after: bigint | undefined; ;) {
    const page = await pageOfHistory(services.ledgerDb, filter, { state: 'FAILED', after, take: STEP });
    if (page.length === 0) break;
    for (const [eventId, rows] of groupBy(page, (row) => row.eventId))
      newestFirst.push({ eventId, ids: rows.map(({ id }) => id) });
    after = page.at(-1)!.id;
  }

  let queued = 0;
  for (const { eventId, ids } of newestFirst.toReversed())
    queued += await resendFailed(services, eventId, ids);
  return queued;
}
