import { hashUnder, hexOf, listKeyOf } from '../../ledger/recipients.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';

/** Takes these recipients' addresses out of customer groups. It goes by fingerprint, since one who has left has no address. */
export async function eraseFromCustomerGroups({ db, vault }: Services, ids: number[]): Promise<void> {
  const recipients = await db.recipient.findMany({ where: { id: { in: ids }, channel: 'email' } });
  for (const [projectId, ofProject] of groupBy(recipients, (recipient) => recipient.projectId)) {
    const erased = new Set(ofProject.map(({ fingerprint }) => hexOf(fingerprint)));
    const listKey = listKeyOf(vault, projectId);
    const listed = { kind: 'ADDRESS' as const, group: { projectId } };
    const addresses = (await db.customerRule.findMany({ where: listed, select: { value: true } }))
      .map(({ value }) => value)
      .filter((address) => erased.has(hashUnder(listKey, 'email', address)));
    await db.customerRule.deleteMany({ where: { ...listed, value: { in: addresses } } });
  }
}
