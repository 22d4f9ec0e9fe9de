import type { Services } from '../../../platform/services.ts';
import { DAY_MS } from '../../../platform/time.ts';

const IN_A_ROW = 3;
/** Longer than a day between runs and a day of retries together. */
const LOOK_BACK_MS = 3 * DAY_MS;
/** An unknown handset or a landline, which Twilio reports only in a callback. Once, either may pass. */
const LASTING_IF_REPEATED = String.raw`: error 3000[56]$`;

/** Suppresses whoever's last three text messages all failed in such a way. */
export async function suppressRepeatedFailures({ db, clock, log }: Services): Promise<void> {
  const now = clock.now();
  const count = await db.$executeRaw`
    WITH failing AS (
      SELECT DISTINCT d."recipientId" AS id FROM "Event" e, LATERAL (
        SELECT "recipientId" FROM "Delivery"
        WHERE "eventId" = e.id AND state = 'FAILED' AND cause ~ ${LASTING_IF_REPEATED} OFFSET 0) d
      WHERE e."createdAt" > ${new Date(now.getTime() - LOOK_BACK_MS)}
    )
    UPDATE "Recipient" r SET suppression = 'GONE', "suppressedAt" = ${now}
    WHERE id = ANY (ARRAY(
        SELECT id FROM "Recipient" WHERE id = ANY (ARRAY(SELECT id FROM failing)) ORDER BY id FOR NO KEY UPDATE))
      AND channel = 'sms' AND suppression IS NULL
      AND ${IN_A_ROW} = (
        SELECT count(*) FILTER (WHERE state = 'FAILED' AND cause ~ ${LASTING_IF_REPEATED}) FROM (
          SELECT state, cause FROM "Delivery"
          WHERE "recipientId" = r.id AND state IN ('SENT', 'FAILED') AND "dueAt" > coalesce(r."reactivatedAt", '-infinity')
          ORDER BY "queuedAt" DESC LIMIT ${IN_A_ROW}) latest)`;
  if (count > 0) log.info({ count }, 'recipients_suppressed');
}
