import { lockRecipients } from '../../ledger/recipient-locks.ts';
import type { Services } from '../../platform/services.ts';
import { forgetAddresses } from './leave.ts';

const PURGE_PAGE = 500;

/** Removes sign-ups that expired or were used long ago, and with them every trace of an address that never confirmed. */
export async function purgeSignUps({ db, clock }: Services): Promise<void> {
  const query = { where: { purgeAt: { lte: clock.now() } }, take: PURGE_PAGE };
  for (let due; (due = await db.signUp.findMany(query)).length > 0;) {
    const signUpIds = due.map(({ id }) => id);
    const ids = due.map(({ recipientId }) => recipientId);
    await db.$transaction(async (tx) => {
      await lockRecipients(tx, ids);
      await tx.signUp.deleteMany({ where: { id: { in: signUpIds } } });
      await tx.subscriber.deleteMany({
        where: {
          id: { in: ids },
          state: 'UNCONFIRMED',
          source: 'SIGN_UP',
          recipient: { signUps: { none: {} } },
        },
      });
      // Anyone can enter a member's address in the form, which must not take it out of the team's history.
      const team = await tx.delivery.groupBy({
        by: ['recipientId'],
        where: { recipientId: { in: ids }, reason: { in: ['MEMBER', 'COPY', 'CONTACT', 'ROUTE'] } },
      });
      await forgetAddresses(
        tx,
        ids.filter((id) => !team.some(({ recipientId }) => recipientId === id)),
      );
    });
  }
}
