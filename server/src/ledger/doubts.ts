import type { Services } from '../platform/services.ts';
import { DAY_MS, HOUR_MS } from '../platform/time.ts';
import { updateRecipients } from './recipient-locks.ts';

/** Sooner than this, it is the same report again, or the same passing fault. */
const REPEATS_AFTER_MS = HOUR_MS;
const FORGOTTEN_AFTER_MS = 90 * DAY_MS;
/** The longest that a relay keeps a mail before it reports on it. */
const REPORT_DELAY_MS = 7 * DAY_MS;

/**
 * Takes reports that call an address unknown in words alone. The first is noted. A later one suppresses the address,
 * provided that others got their mail the first time. Gives how many were suppressed.
 */
export async function doubt({ db, clock }: Services, fingerprints: Buffer<ArrayBuffer>[]): Promise<number> {
  const now = clock.now();
  const ago = (ms: number): Date => new Date(now.getTime() - ms);
  const reported = { fingerprint: { in: fingerprints }, suppression: null };
  const isNews = [{ doubtedAt: null }, { doubtedAt: { lt: ago(FORGOTTEN_AFTER_MS) } }];
  await updateRecipients(db, { ...reported, OR: isNews }, { doubtedAt: now });

  const repeated = await db.recipient.findMany({
    where: { ...reported, doubtedAt: { lt: ago(REPEATS_AFTER_MS) } },
  });
  let suppressed = 0;
  for (const { id, projectId, doubtedAt } of repeated) {
    const since = new Date(doubtedAt!.getTime() - REPORT_DELAY_MS);
    suppressed += await db.$executeRaw`
      UPDATE "Recipient" SET suppression = 'GONE', "suppressedAt" = ${now}, "doubtedAt" = NULL
      WHERE id = ${id} AND suppression IS NULL AND EXISTS (
        SELECT FROM "Event" e
        JOIN "Delivery" d ON d."eventId" = e.id AND d.state = 'SENT'
        JOIN "Recipient" other ON other.id = d."recipientId"
        WHERE e."projectId" = ${projectId}::uuid AND e."createdAt" BETWEEN ${since} AND ${doubtedAt}
          AND other.channel = 'email' AND other.suppression IS NULL AND other."doubtedAt" IS NULL)`;
  }
  return suppressed;
}
