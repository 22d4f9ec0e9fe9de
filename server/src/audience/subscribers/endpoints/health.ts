import { takeTry } from '../../../access/throttle.ts';
import { hexOf } from '../../../ledger/recipients.ts';
import type { Transaction } from '../../../platform/database.ts';
import type { Services } from '../../../platform/services.ts';
import { DAY_MS, HOUR_MS } from '../../../platform/time.ts';
import { mailPerson, type PersonalMail } from '../../personal.ts';
import type { SubscriberKind } from '../kind.ts';
import { endpointChannels, subscriberKindOf } from '../kinds.ts';
import { type LinkedSubscriber, preferencesLink } from '../links.ts';

const WARN_AFTER_MS = 7 * DAY_MS;
const DISABLE_AFTER_WARNING_MS = 14 * DAY_MS;
const goneNotices = { name: 'endpoint gone', limit: 1, windowMs: HOUR_MS };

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
  for (const health of await troubledEndpoints(services, new Date(now.getTime() - WARN_AFTER_MS))) {
    const { id, warnedAt, lastSuccessAt } = health;
    if (!warnedAt) await warn(services, health);
    else if (lastSuccessAt && lastSuccessAt > warnedAt)
      await db.subscriber.updateMany({ where: { id, warnedAt }, data: { warnedAt: null } });
    else if (now.getTime() >= warnedAt.getTime() + DISABLE_AFTER_WARNING_MS) await disable(services, health);
  }
}

function troubledEndpoints({ db }: Services, failingBefore: Date): Promise<Health[]> {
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
    if (!warned) return;
    await tellContact(services, tx, warned, {
      lastSuccessAt: lastSuccessAt?.toISOString() ?? null,
      failureCount,
      disabledAt: new Date(now.getTime() + DISABLE_AFTER_WARNING_MS).toISOString(),
    });
  });
}

/** For an endpoint whose service says that it no longer exists, and which is disabled at once. */
export async function tellOfGone(services: Services, id: number): Promise<void> {
  const { db, clock } = services;
  const gone = await db.subscriber.findUnique({ where: { id }, include: { project: true, recipient: true } });
  // Several messages that were under way at once all get that answer.
  if (!gone || !(await takeTry(services, goneNotices, hexOf(gone.recipient.fingerprint)))) return;
  const data = { isGone: true, lastSuccessAt: null, failureCount: 1, disabledAt: clock.now().toISOString() };
  await db.$transaction((tx) => tellContact(services, tx, gone, data));
}

async function tellContact(
  services: Services,
  tx: Transaction,
  { project, recipient, contact, language, timeZone }: LinkedSubscriber,
  data: PersonalMail['data'],
): Promise<void> {
  if (!contact) return;
  await mailPerson(services, tx, project, {
    type: 'subscription.webhook_failing',
    address: contact,
    link: preferencesLink(services, project, hexOf(recipient.fingerprint)),
    data: { ...endpointVariables(subscriberKindOf(recipient)), ...data },
    language,
    timeZone,
  });
}

/** Tells the templates of a contact's mail what it is about. */
export function endpointVariables({ endpoint, channel }: SubscriberKind): {
  webhook: boolean;
  chat: string | null;
} {
  return {
    webhook: channel.carriesData === true,
    chat: endpoint && !channel.carriesData ? channel.label : null,
  };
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
