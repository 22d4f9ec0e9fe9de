import { lockRecipients } from '../../ledger/recipient-locks.ts';
import type { Services } from '../../platform/services.ts';
import { forgetAddresses } from '../subscribers/leave.ts';

/** Erases the comments and addresses of those who were asked for approval, and whom no group lists any more. */
export async function forgetFormerContacts({ db }: Services): Promise<void> {
  await db.$transaction(async (tx) => {
    // Deleting a group deletes its requests, and then only the ledger knows who was asked.
    const former = await tx.$queryRaw<{ id: number; isOnTeam: boolean }[]>`
      SELECT id, EXISTS (
        SELECT FROM "Delivery" WHERE "recipientId" = r.id AND reason IN ('MEMBER', 'COPY', 'ROUTE')) AS "isOnTeam"
      FROM "Recipient" r
      WHERE address IS NOT NULL
        AND id IN (
          SELECT "recipientId" FROM "ApprovalContact"
          UNION SELECT d."recipientId" FROM "Event" e JOIN "Delivery" d ON d."eventId" = e.id
          WHERE e.type = 'approval.requested')
        AND NOT EXISTS (
          SELECT FROM "CustomerRule" JOIN "CustomerGroup" g ON g.id = "groupId"
          WHERE kind = 'ADDRESS' AND value = r.address AND g."projectId" = r."projectId")`;
    const ids = former.map(({ id }) => id);
    await lockRecipients(tx, ids);
    await tx.approvalContact.updateMany({ where: { recipientId: { in: ids } }, data: { comment: '' } });
    await forgetAddresses(
      tx,
      former.filter(({ isOnTeam }) => !isOnTeam).map(({ id }) => id),
    );
  });
}
