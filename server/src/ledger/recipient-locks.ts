// Whoever changes several recipients, or their subscriptions, first locks them in the order of their ids. So no two
// deadlock, over these rows or over the listings that triggers keep for them.
import type { Prisma } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';

/** Signing up, confirming and erasing take turns for one address, so that none works from a state that is gone. */
export async function lockRecipients(tx: Transaction, ids: number[]): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Recipient" WHERE id = ANY (${ids}::int[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** The same by fingerprints in hex, for work on a list that takes several steps, or goes in the list's own order. */
export async function lockRecipientsByHash(tx: Transaction, hashes: string[]): Promise<void> {
  if (hashes.length === 0) return;
  await tx.$executeRaw`
    SELECT FROM "Recipient" WHERE fingerprint = ANY (ARRAY(SELECT decode(unnest(${hashes}::text[]), 'hex')))
    ORDER BY id FOR NO KEY UPDATE`;
}

/** Gives how many were changed. */
export async function updateRecipients(
  db: Transaction,
  where: Prisma.RecipientWhereInput,
  data: Prisma.RecipientUpdateManyMutationInput,
): Promise<number> {
  const ids = (await db.recipient.findMany({ where, select: { id: true } })).map(({ id }) => id);
  if (ids.length < 2) return (await db.recipient.updateMany({ where, data })).count;
  return db.$transaction(async (tx) => {
    await lockRecipients(tx, ids);
    return (await tx.recipient.updateMany({ where, data })).count;
  });
}
