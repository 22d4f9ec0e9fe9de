import { type Prisma, Topic } from '../../generated/prisma/client.ts';
import { noteApplied } from '../../ledger/journal.ts';
import { lockRecipients } from '../../ledger/recipient-locks.ts';
import { hexOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { eraseFromCustomerGroups } from './erase-from-groups.ts';

const FORGET_LATER_MS = 10 * MINUTE_MS;

/** What an import's report says in place of a refused row. */
export const ERASED_ROW = 'This row names someone who has left the list, so it is not kept.';

/** A subscriber's columns with nothing of the person in them. */
export const blank = {
  name: null,
  language: null,
  timeZone: null,
  follows: [],
  minSeverity: 'INFO',
  topics: Object.values(Topic).filter((topic) => topic !== 'REPORTS'),
  incidents: [],
  onlyIncidents: false,
  digestHour: null,
  criticalAtOnce: true,
  credentials: null,
  contact: null,
  signedUpAs: null,
  warnedAt: null,
  freshStartAt: null,
  confirmedAt: null,
} satisfies Prisma.SubscriberUpdateManyMutationInput;

export async function unsubscribe(services: Services, ...ids: number[]): Promise<void> {
  const recipients = await services.db.recipient.findMany({ where: { id: { in: ids } } });
  await services.db.$transaction((tx) => unsubscribeAll(tx, ids));
  for (const [channel, people] of groupBy(recipients, (one) => one.channel)) {
    const fingerprints = people.map(({ fingerprint }) => hexOf(fingerprint));
    const origin = { projectId: people[0]!.projectId, channel };
    await noteApplied(services, { kind: 'unsubscribe', fingerprints, origin });
  }
}

/** A removal that somebody asked for, which a restore must not undo. */
export async function eraseSubscriber(services: Services, ...ids: number[]): Promise<void> {
  const recipients = await services.db.recipient.findMany({ where: { id: { in: ids } } });
  await eraseFromCustomerGroups(services, ids);
  await removeSubscriber(services, ...ids);
  const fingerprints = recipients.map(({ fingerprint }) => hexOf(fingerprint));
  await noteApplied(services, { kind: 'remove', fingerprints });
}

export function removeSubscriber({ db }: Services, ...ids: number[]): Promise<void> {
  return db.$transaction((tx) => removeAll(tx, ids));
}

/** Erases people of one project. What stays is a keyed hash with the state "unsubscribed", so that nobody adds them again. */
export function unsubscribeAll(tx: Transaction, ids: number[]): Promise<void> {
  return erase(tx, ids, async () => {
    await tx.$executeRaw`
      UPDATE "Subscriber" SET "historyFrom" = now(), "unsubscribedAt" = now()
      WHERE id = ANY (${ids}::int[]) AND state <> 'UNSUBSCRIBED'`;
    await tx.subscriber.updateMany({ where: { id: { in: ids } }, data: { ...blank, state: 'UNSUBSCRIBED' } });
    await tx.subscriberHistory.deleteMany({ where: { subscriberId: { in: ids } } });
    await tx.engagement.deleteMany({ where: { id: { in: ids } } });
  });
}

/** An admin's removal. Unlike unsubscribing, it lets the address be added again, so it never removes an opt-out. */
export function removeAll(tx: Transaction, ids: number[]): Promise<void> {
  return erase(tx, ids, () =>
    tx.subscriber.deleteMany({ where: { id: { in: ids }, state: { not: 'UNSUBSCRIBED' } } }),
  );
}

async function erase(
  tx: Transaction,
  ids: number[],
  endSubscriptions: () => Promise<unknown>,
): Promise<void> {
  await lockRecipients(tx, ids);
  const contacts = await contactsOf(tx, ids);
  await tx.signUp.deleteMany({
    where: { OR: [{ recipientId: { in: ids } }, { subscriberId: { in: ids } }] },
  });
  await eraseFromReports(tx, [...ids, ...contacts]);
  await tx.approvalContact.updateMany({ where: { recipientId: { in: ids } }, data: { comment: '' } });
  await endSubscriptions();
  await forgetAddresses(tx, [...ids, ...contacts]);
}

/** Blanks the refused rows of imports that name these recipients. */
async function eraseFromReports(tx: Transaction, ids: number[]): Promise<void> {
  await tx.$executeRaw`
    WITH named AS (
      SELECT DISTINCT "importId", position FROM "Recipient" r JOIN "ImportMention" m ON m.address = r.address
      WHERE r.id = ANY (${ids}::int[])
        AND r."projectId" = (SELECT "projectId" FROM "SubscriberImport" WHERE id = "importId")
    ), unmentioned AS (
      DELETE FROM "ImportMention" WHERE ("importId", position) IN (SELECT * FROM named)
    )
    UPDATE "ImportRefusal" SET cells = '{}', cause = ${ERASED_ROW} WHERE ("importId", position) IN (SELECT * FROM named)`;
}

/** The recipients under which these subscribers' contacts were mailed. Mail and push have none. */
async function contactsOf(tx: Transaction, ids: number[]): Promise<number[]> {
  const webhooks = await tx.subscriber.findMany({ where: { id: { in: ids }, contact: { not: null } } });
  if (webhooks.length === 0) return [];
  const recipients = await tx.recipient.findMany({
    where: { projectId: webhooks[0]!.projectId, address: { in: webhooks.map(({ contact }) => contact!) } },
  });
  return recipients.map(({ id }) => id);
}

/**
 * Erases these recipients' addresses and captured messages. It spares one that is needed for a subscription or an
 * open sign-up. Where a message to the team is on its way, it comes back later.
 */
export async function forgetAddresses(tx: Transaction, ids: number[]): Promise<void> {
  const waiting = await tx.$queryRaw<{ id: number }[]>`
    WITH ended AS (
      SELECT id, "projectId", address, EXISTS (
        SELECT FROM "Delivery" d
        WHERE "recipientId" = r.id AND state IN ('PENDING', 'DEFERRED') AND reason <> 'SUBSCRIBER'
          AND (SELECT type NOT LIKE 'subscription.%' FROM "Event" WHERE id = d."eventId")) AS waits
      FROM "Recipient" r
      WHERE id = ANY (${ids}::int[]) AND address IS NOT NULL
        AND NOT EXISTS (SELECT FROM "Subscriber" WHERE id = r.id AND state <> 'UNSUBSCRIBED')
        AND NOT EXISTS (SELECT FROM "SignUp" WHERE "recipientId" = r.id AND wishes IS NOT NULL)
    ), captured AS (
      DELETE FROM "CapturedMessage" m USING ended
      WHERE m."projectId" = ended."projectId" AND m.address = ended.address AND NOT waits
    ), erased AS (
      UPDATE "Recipient" SET address = NULL WHERE id = ANY (ARRAY(SELECT id FROM ended WHERE NOT waits))
    )
    SELECT id FROM ended WHERE waits`;
  if (waiting.length === 0) return;
  const runAt = new Date(Date.now() + FORGET_LATER_MS);
  await enqueue(tx, 'forgetSparedAddresses', { ids: waiting.map(({ id }) => id) }, { runAt });
}

export function forgetSparedAddresses({ db }: Services, { ids }: { ids: number[] }): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockRecipients(tx, ids);
    await forgetAddresses(tx, ids);
  });
}
