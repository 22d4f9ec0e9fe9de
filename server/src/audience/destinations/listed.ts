import { emailList } from '../../channels/email-list/email-list.ts';
import type { Services } from '../../platform/services.ts';
import { addressesOf, mailFingerprint } from './lists.ts';

/** The recipients behind an e-mail list's addresses. Null for any other destination, which has a lane of its own. */
export async function listedRecipientIds(services: Services, id: string): Promise<number[] | null> {
  const list = await services.db.destination.findFirst({ where: { id, channel: emailList.kind } });
  if (!list) return null;
  const fingerprints = addressesOf(services, list).map((address) =>
    mailFingerprint(services, list.projectId, address),
  );
  const found = await services.db.recipient.findMany({ where: { fingerprint: { in: fingerprints } } });
  return found.map((recipient) => recipient.id);
}
