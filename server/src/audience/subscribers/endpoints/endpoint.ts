// An endpoint is a subscriber who is reached at a URL: a webhook, or a chat room.

import { z } from 'zod';
import { laneFor } from '../../../ledger/lanes.ts';
import { fingerprintOf } from '../../../ledger/recipients.ts';
import type { Transaction } from '../../../platform/database.ts';
import { line, required } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import type { Vault } from '../../../platform/vault.ts';
import type { Address } from '../kind.ts';

/** A longer one would not fit in an index. */
export const MAX_URL_LENGTH = 2000;

/** A URL that a visitor may have us call, in its canonical spelling. */
export function endpointUrl({ http }: Services): z.ZodType<string> {
  return required(line(MAX_URL_LENGTH)).transform((url, context) => {
    const refusal = http.subscribers.refusal(url);
    if (refusal === null) return new URL(url).href;
    context.addIssue({ code: 'custom', message: refusal });
    return z.NEVER;
  });
}

/** Only the contact is ever confirmed, so it is part of the identity: knowing a URL gives no hold on its subscription. */
export function endpointIdentity({ address, contact }: Address): string {
  return `${address} ${contact ?? ''}`;
}

/** The ids of these endpoints' recipients, in order, making those that are new. An opt-out's address stays erased. */
export async function endpointRecipientIds(
  vault: Vault,
  tx: Transaction,
  { projectId, channel }: { projectId: string; channel: string },
  endpoints: Address[],
): Promise<number[]> {
  const laneId = await laneFor(tx, { projectId, channel, key: '' });
  const addresses = endpoints.map(({ address }) => address);
  const hexes = endpoints.map((one) =>
    fingerprintOf(vault, projectId, channel, endpointIdentity(one)).toString('hex'),
  );
  await tx.$executeRaw`
    INSERT INTO "Recipient" AS old ("projectId", channel, address, fingerprint, "laneId")
    SELECT DISTINCT ${projectId}::uuid, ${channel}::text, address, decode(hex, 'hex'), ${laneId}::int
    FROM unnest(${addresses}::text[], ${hexes}::text[]) given (address, hex)
    ON CONFLICT (fingerprint) DO UPDATE SET address = excluded.address
    WHERE old.address IS NULL AND NOT EXISTS (SELECT FROM "Subscriber" WHERE id = old.id)`;
  const rows = await tx.$queryRaw<{ id: number }[]>`
    SELECT (SELECT id FROM "Recipient" WHERE fingerprint = decode(hex, 'hex')) AS id
    FROM unnest(${hexes}::text[]) WITH ORDINALITY given (hex, position) ORDER BY position`;
  return rows.map(({ id }) => id);
}
