import { hexOf } from '../../../ledger/recipients.ts';
import type { Services } from '../../../platform/services.ts';
import { DAY_MS } from '../../../platform/time.ts';
import { mailPerson } from '../../personal.ts';
import { endpointChannels } from '../kinds.ts';
import { preferencesLink } from '../links.ts';

const WARN_AFTER_MS = 7 * DAY_MS;
const DISABLE_AFTER_WARNING_MS = 14 * DAY_MS;

interface Health {
  id: number;
  warnedAt: Date | null;
  lastSuccessAt: Date | null;
  /** The first of the failures that no success has followed. */
  failingSince: Date | null;
  failureCount: number;
}

/** Tells the contacts of endpoints that have failed for 7 days, and disables those that fail for 14 days more. */
export async function checkWebhookHealth(services: Services): Promise<void> {
  const { db, clock } = services;
  const now = clock.now();
  for (const health of await troubledWebhooks(services, new Date(now.getTime() - WARN_AFTER_MS))) {
    const { id, warnedAt, lastSuccessAt } = health;
    if (!warnedAt) await warn(services, health);
    else if (lastSuccessAt && lastSuccessAt > warnedAt)
      await db.subscriber.updateMany({ where: { id, warnedAt }, data: { warnedAt: null } });
    else if (now.getTime() >= warnedAt.getTime() + DISABLE_AFTER_WARNING_MS) await disable(services, health);
  }
}

function troubledWebhooks({ db }: Services, failingBefore: Date): Promise<Health[]> {
  return db.$queryRaw`
    SELECT s.id, s."warnedAt", success.at AS "lastSuccessAt", failures.*
    FROM "Recipient" r JOIN "Subscriber" s USING (id), LATERAL (
      SELECT max("dueAt") AS at FROM "Delivery" WHERE "recipientId" = s.id AND state = 'SENT'
    ) success, LATERAL (
      SELECT min(a.at) AS "failingSince", count(*)::int AS "failureCount"
      FROM "Delivery" d JOIN "Attempt" a ON a."deliveryId" = d.id
      WHERE d."recipientId" = s.id AND a.outcome NOT IN ('sent', 'captured')
        AND a.at > greatest(success.at, s."freshStartAt", '-infinity')
    ) failures
    WHERE r.channel = ANY (${endpointChannels}::text[]) AND s.state = 'ACTIVE' AND r.suppression IS NULL
      AND (s."warnedAt" IS NOT NULL OR failures."failingSince" <= ${failingBefore})`;
}

async function warn(services: Services, { id, lastSuccessAt, failureCount }: Health): Promise<void> {
  const now = services.clock.now();
  await services.db.$transaction(async (tx) => {
    const [warned] = await tx.subscriber.updateManyAndReturn({
      where: { id, state: 'ACTIVE', warnedAt: null },
      data: { warnedAt: now },
      include: { project: true, recipient: true },
    });
    if (!warned?.contact) return;
    await mailPerson(services, tx, warned.project, {
      type: 'subscription.webhook_failing',
      address: warned.contact,
      link: preferencesLink(services, warned.project, hexOf(warned.recipient.fingerprint)),
      data: {
        lastSuccessAt: lastSuccessAt?.toISOString() ?? null,
        failureCount,
        disabledAt: new Date(now.getTime() + DISABLE_AFTER_WARNING_MS).toISOString(),
      },
      language: warned.language,
      timeZone: warned.timeZone,
    });
  });
}

/** As a suppression, which its owner or an admin can lift. It then starts with a clean record. */
async function disable({ db, clock }: Services, { id, warnedAt }: Health): Promise<void> {
  const now = clock.now();
  await db.$transaction(async (tx) => {
    const { count } = await tx.recipient.updateMany({
      where: { id, subscriber: { warnedAt } },
      data: { suppression: 'GONE', suppressedAt: now },
    });
    if (count > 0) await tx.subscriber.update({ where: { id }, data: { warnedAt: null, freshStartAt: now } });
  });
}
