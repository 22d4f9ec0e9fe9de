import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { lockRecipients } from '../../../ledger/recipient-locks.ts';
import { fingerprintOf, hexOf } from '../../../ledger/recipients.ts';
import { inputError, parseInput } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { HOUR_MS } from '../../../platform/time.ts';
import { subscriberKindOf } from '../kinds.ts';
import { removeAll } from '../leave.ts';
import type { LinkedSubscriber } from '../links.ts';
import { endpointIdentity } from './endpoint.ts';

/** The fingerprint of an endpoint that has just been pointed at this URL, or null. */
export async function justMovedTo({ db, clock }: Services, id: number, url: string): Promise<string | null> {
  const since = new Date(clock.now().getTime() - HOUR_MS);
  const moved = await db.recipient.findFirst({
    where: { id, subscriber: { state: 'ACTIVE', freshStartAt: { gt: since } } },
  });
  if (!moved || !URL.canParse(url)) return null;
  const address = subscriberKindOf(moved).endpoint!.addressOf(new URL(url).href);
  return address === moved.address ? hexOf(moved.fingerprint) : null;
}

/**
 * Points an endpoint at a URL, even the same one, and switches it on again with a clean record.
 * Gives its fingerprint, which changes with the URL, and so do its links.
 */
export async function moveEndpoint(
  services: Services,
  { id, projectId, contact, recipient }: LinkedSubscriber,
  input: unknown,
): Promise<string> {
  const { db, vault, clock } = services;
  const { endpoint, typed } = subscriberKindOf(recipient);
  const { url } = parseInput(z.object({ url: typed!.schema(services) }), input);
  const address = endpoint!.addressOf(url);
  const fingerprint = fingerprintOf(
    vault,
    projectId,
    recipient.channel,
    endpointIdentity({ address, contact }),
  );
  await db.$transaction(async (tx) => {
    await lockRecipients(tx, [id]);
    const other = await tx.recipient.findFirst({
      where: { fingerprint, id: { not: id } },
      include: { subscriber: true },
    });
    if (other?.subscriber?.state === 'ACTIVE')
      throw inputError('TAKEN', ['url'], 'You have subscribed this URL already.');
    if (other) {
      // An earlier, ended subscription to that URL gives up its fingerprint. Its row stays for the ledger.
      await removeAll(tx, [other.id]);
      await tx.recipient.update({ where: { id: other.id }, data: { fingerprint: randomBytes(16) } });
    }

    const credentials = endpoint!.isSecret ? endpoint!.credentials(vault, url) : undefined;
    await tx.subscriber.update({
      where: { id, state: 'ACTIVE' },
      data: { credentials, warnedAt: null, freshStartAt: clock.now() },
    });
    await tx.capturedMessage.updateMany({
      where: { projectId, address: recipient.address! },
      data: { address },
    });
    await tx.recipient.update({
      where: { id },
      data: { address, fingerprint, suppression: null, suppressedAt: null },
    });
  });
  return fingerprint.toString('hex');
}
