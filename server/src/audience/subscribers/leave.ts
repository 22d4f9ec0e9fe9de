import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';

/** Erases the person. What stays is a keyed hash with the state "unsubscribed", so that nobody adds them again. */
export async function unsubscribe({ db }: Services, subscriberId: number): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.subscriber.updateMany({
      where: { id: subscriberId },
      data: {
        state: 'UNSUBSCRIBED',
        name: null,
        language: null,
        timeZone: null,
        follows: [],
        minSeverity: 'INFO',
      },
    });
    await eraseAddress(tx, subscriberId);
  });
}

/** An admin's removal. Unlike unsubscribing, it lets the address be added again, so it never removes an opt-out. */
export async function removeSubscriber({ db }: Services, subscriberId: number): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.subscriber.deleteMany({ where: { id: subscriberId, state: { not: 'UNSUBSCRIBED' } } });
    await eraseAddress(tx, subscriberId);
  });
}

async function eraseAddress(tx: Transaction, id: number): Promise<void> {
  const { projectId, address } = await tx.recipient.findUniqueOrThrow({ where: { id } });
  if (address === null) return;
  await tx.capturedMessage.deleteMany({ where: { projectId, address } });
  await tx.recipient.update({ where: { id }, data: { address: null } });
}
