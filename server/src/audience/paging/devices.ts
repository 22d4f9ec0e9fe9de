// The browsers and phones on which a member takes a project's pages. Only the member adds, sees and removes them.
import type { Prisma } from '../../generated/prisma/client.ts';
import { laneFor, type LaneName } from '../../ledger/lanes.ts';
import { deviceFingerprint } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { CODE_LIFETIME_MS } from '../subscribers/sms/code.ts';

export type Device = Prisma.MemberDeviceGetPayload<{ include: { recipient: true } }>;

/** One member in one project. */
export interface Owner {
  projectId: string;
  memberId: string;
}

/** Oldest first, without phones whose code has not been entered. */
export function devicesOf(db: Transaction, where: Prisma.MemberDeviceWhereInput): Promise<Device[]> {
  return db.memberDevice.findMany({
    where: { ...where, confirmed: true },
    include: { recipient: true },
    orderBy: { createdAt: 'asc' },
  });
}

export async function requireDevice(db: Transaction, owner: Owner, id: string): Promise<Device> {
  const device = (await devicesOf(db, owner)).find((one) => one.id === id);
  if (!device) throw inputError('NOT_FOUND', ['device'], 'You have no such device in this project.');
  return device;
}

export async function removeDevice({ db }: Services, owner: Owner, id: string): Promise<void> {
  await requireDevice(db, owner, id);
  await db.memberDevice.deleteMany({ where: { id } });
}

/** The id of the device's recipient, which is made if it is new. */
export async function recipientAt(
  { vault }: Services,
  tx: Transaction,
  lane: LaneName,
  address: string,
): Promise<number> {
  const { projectId, channel } = lane;
  const fingerprint = deviceFingerprint(vault, projectId, channel, address);
  const create = { projectId, channel, address, fingerprint, laneId: await laneFor(tx, lane) };
  return (await tx.recipient.upsert({ where: { fingerprint }, create, update: { address } })).id;
}

/** Erases the numbers that were never confirmed, and the devices of those who have lost their role in any way. */
export async function forgetStaleDevices({ db, clock }: Services): Promise<void> {
  const askedBefore = new Date(clock.now().getTime() - CODE_LIFETIME_MS);
  await db.$executeRaw`
    DELETE FROM "MemberDevice" d
    WHERE (NOT confirmed AND "createdAt" < ${askedBefore}) OR NOT (
      (SELECT owner FROM "Member" WHERE id = d."memberId")
      OR EXISTS (SELECT FROM "Membership" WHERE "projectId" = d."projectId" AND "memberId" = d."memberId"))`;
}
