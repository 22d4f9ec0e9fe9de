import { forgetAddresses } from '../../audience/subscribers/leave.ts';
import type { Prisma, Viewer } from '../../generated/prisma/client.ts';
import { lockRecipients } from '../../ledger/recipient-locks.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Claims } from '../../platform/openid.ts';
import type { Services } from '../../platform/services.ts';

interface Vouched {
  claims: Prisma.JsonObject;
  vouchedAt: Date;
  remindedAt: null;
}

/** The columns of a viewer for whom the provider vouches now. */
export function vouched({ clock }: Services, claims: Claims): Vouched {
  return { claims: claims as Prisma.JsonObject, vouchedAt: clock.now(), remindedAt: null };
}

/** And of one of whom no provider's word counts. */
export const unvouched = { issuer: null, claims: {}, grant: null, vouchedAt: null, remindedAt: null };

/** Notes that someone has proved an address. A mailed link leaves what a provider said of them as it is. */
export function noteSignIn(
  { db, clock }: Services,
  projectId: string,
  address: string,
  signOn?: Vouched & { issuer: string; grant?: string },
): Promise<Viewer> {
  const update = { ...signOn, signedInAt: clock.now(), lapsed: false };
  const create = { projectId, address, ...update };
  return db.viewer.upsert({ where: { projectId_address: { projectId, address } }, create, update });
}

/** Erases a viewer, which ends their sessions and feed tokens. The rules may still let them sign in again. */
export function eraseViewer({ db }: Services, { projectId, address }: Viewer): Promise<void> {
  return db.$transaction(async (tx) => {
    await tx.viewer.deleteMany({ where: { projectId, address } });
    await tx.viewerLink.deleteMany({ where: { projectId, address } });
    await forgetMailing(tx, projectId, address);
  });
}

/** Removes the sessions and links that have run out, and the address of whoever never used their link. */
export async function pruneViewers({ db, clock }: Services): Promise<void> {
  const where = { expiresAt: { lte: clock.now() } };
  await db.viewerToken.deleteMany({ where });
  for (const { id, projectId, address } of await db.viewerLink.findMany({ where })) {
    await db.$transaction(async (tx) => {
      await tx.viewerLink.deleteMany({ where: { id } });
      const named = { where: { projectId, address } };
      if ((await tx.viewer.count(named)) + (await tx.viewerLink.count(named)) === 0)
        await forgetMailing(tx, projectId, address);
    });
  }
}

/** A mailed link leaves its address in the ledger. */
async function forgetMailing(tx: Transaction, projectId: string, address: string): Promise<void> {
  const ids = (await tx.recipient.findMany({ where: { projectId, address } })).map(({ id }) => id);
  await lockRecipients(tx, ids);
  await forgetAddresses(tx, ids);
}
