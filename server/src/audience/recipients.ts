import type { Vault } from '../access/vault.ts';
import { laneFor, type LaneName } from '../delivery/lanes/lanes.ts';
import type { Transaction } from '../platform/database.ts';

export function fingerprintOf(
  vault: Vault,
  projectId: string,
  channel: string,
  address: string,
): Buffer<ArrayBuffer> {
  return vault.hash('recipient', `${projectId} ${channel} ${address}`);
}

/**
 * The ids of these addresses' recipients, making those that are new. Addresses must be in their canonical spelling.
 * An erased address is stored again, unless its owner unsubscribed.
 */
export async function recipientIdsFor(
  vault: Vault,
  tx: Transaction,
  lane: LaneName,
  addresses: string[],
): Promise<Map<string, number>> {
  const { projectId, channel } = lane;
  const laneId = await laneFor(tx, lane);
  const fingerprints = addresses.map((address) =>
    fingerprintOf(vault, projectId, channel, address).toString('hex'),
  );
  const given = JSON.stringify(addresses.map((address, index) => ({ address, hex: fingerprints[index] })));

  // Two lists that overlap in different orders would otherwise deadlock.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`recipients ${projectId}`}, 0))`;
  await tx.$executeRaw`
    INSERT INTO "Recipient" ("projectId", channel, address, fingerprint, "laneId")
    SELECT ${projectId}::uuid, ${channel}, address, decode(hex, 'hex'), ${laneId}::int
    FROM json_to_recordset(${given}::json) AS (address text, hex text)
    WHERE (SELECT id FROM "Recipient" WHERE fingerprint = decode(hex, 'hex')) IS NULL
    ON CONFLICT DO NOTHING`;
  const rows = await tx.$queryRaw<{ address: string; id: number }[]>`
    WITH known AS (
      SELECT given.address, r.id, r.address IS NULL AS erased
      FROM json_to_recordset(${given}::json) AS given (address text, hex text),
        LATERAL (SELECT id, address FROM "Recipient" WHERE fingerprint = decode(hex, 'hex') LIMIT 1) r
    ), restored AS (
      UPDATE "Recipient" r SET address = known.address FROM known
      WHERE r.id = ANY (ARRAY(SELECT id FROM known WHERE erased)) AND r.id = known.id
        AND (SELECT state FROM "Subscriber" WHERE id = r.id) IS DISTINCT FROM 'UNSUBSCRIBED'
    )
    SELECT address, id FROM known`;
  return new Map(rows.map(({ address, id }) => [address, id]));
}

/** A project's mail shares one lane, whoever it is for. */
export function mailLane(projectId: string): LaneName {
  return { projectId, channel: 'email', key: '' };
}
