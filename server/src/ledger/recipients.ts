import { createHmac } from 'node:crypto';
import { Prisma } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import type { Vault } from '../platform/vault.ts';
import { laneFor, type LaneName } from './lanes.ts';

/**
 * The key of a project's fingerprints. An export carries it, so that another installation can recognise
 * the opt-outs. It reveals nothing of the secret key, and signs no link.
 */
export function listKeyOf(vault: Vault, projectId: string): Buffer<ArrayBuffer> {
  return vault.hash('list key', projectId);
}

/** A fingerprint in hex. A `Buffer` for each row of an import would cost as much as the hashing. */
export function hashUnder(listKey: Uint8Array, channel: string, address: string): string {
  return createHmac('sha256', listKey).update(`${channel} ${address}`).digest('hex').slice(0, 32);
}

export function fingerprintOf(
  vault: Vault,
  projectId: string,
  channel: string,
  address: string,
): Buffer<ArrayBuffer> {
  return Buffer.from(hashUnder(listKeyOf(vault, projectId), channel, address), 'hex');
}

/** A member's device is a recipient apart from a subscriber at the same address. */
export function deviceFingerprint(
  vault: Vault,
  projectId: string,
  channel: string,
  address: string,
): Buffer<ArrayBuffer> {
  return fingerprintOf(vault, projectId, channel, `member ${address}`);
}

/** The ids of these addresses' recipients, making those that are new. Addresses must be in their canonical spelling. */
export function recipientIdsFor(
  vault: Vault,
  tx: Transaction,
  lane: LaneName,
  addresses: string[],
  options?: { evenIfUnsubscribed: boolean },
): Promise<Map<string, number>> {
  const listKey = listKeyOf(vault, lane.projectId);
  const people = addresses.map((address) => ({ address, hash: hashUnder(listKey, lane.channel, address) }));
  return recipientIdsForHashed(tx, lane, people, options);
}

/** An erased address is stored again, but for someone who unsubscribed only if `evenIfUnsubscribed`. */
export async function recipientIdsForHashed(
  tx: Transaction,
  lane: LaneName,
  people: { address: string; hash: string }[],
  { evenIfUnsubscribed = false } = {},
): Promise<Map<string, number>> {
  if (people.length === 0) return new Map();
  const { projectId, channel } = lane;
  const laneId = await laneFor(tx, lane);

  const made = await tx.$queryRaw<{ address: string; id: number }[]>`
    INSERT INTO "Recipient" ("projectId", channel, address, fingerprint, "laneId")
    SELECT ${projectId}::uuid, ${channel}, address, decode(hash, 'hex'), ${laneId}::int
    FROM ROWS FROM (json_to_recordset(${JSON.stringify(people)}::json) AS (address text, hash text)) WITH ORDINALITY
    WHERE (SELECT id FROM "Recipient" WHERE fingerprint = decode(hash, 'hex')) IS NULL
    ORDER BY ordinality
    ON CONFLICT DO NOTHING RETURNING address, id`;
  const ids = new Map(made.map(({ address, id }) => [address, id]));
  const others = people.filter(({ address }) => !ids.has(address));
  if (others.length === 0) return ids;

  const found = await tx.$queryRaw<{ address: string; id: number }[]>`
    WITH known AS (
      SELECT given.address, r.id, r.address IS NULL AS erased
      FROM json_to_recordset(${JSON.stringify(others)}::json) AS given (address text, hash text),
        LATERAL (SELECT id, address FROM "Recipient" WHERE fingerprint = decode(hash, 'hex') LIMIT 1) r
    ), restored AS (
      UPDATE "Recipient" r SET address = known.address FROM known
      WHERE r.id = ANY (ARRAY(SELECT id FROM known WHERE erased)) AND r.id = known.id
        AND (${evenIfUnsubscribed} OR (SELECT state FROM "Subscriber" WHERE id = r.id) IS DISTINCT FROM 'UNSUBSCRIBED')
    )
    SELECT address, id FROM known`;
  for (const { address, id } of found) ids.set(address, id);
  return ids;
}

/** A project's mail shares one lane, whoever it is for. */
export function mailLane(projectId: string): LaneName {
  return { projectId, channel: 'email', key: '' };
}

/** For mail to the team, or to one person, which a subscriber's opt-out does not stop. */
export function mailRecipientIds(
  vault: Vault,
  tx: Transaction,
  projectId: string,
  addresses: string[],
): Promise<Map<string, number>> {
  return recipientIdsFor(vault, tx, mailLane(projectId), addresses.toSorted(), { evenIfUnsubscribed: true });
}

/** Mail that must go through the installation's provider, whatever the project has set. */
export function installationMailLane(projectId: string): LaneName {
  return { projectId, channel: 'email', key: 'installation' };
}

/** A condition on a recipient `r`, which the index `Recipient_domain` serves. An erased address has no domain. */
export function atDomain(projectId: string, domain: string): Prisma.Sql {
  return Prisma.sql`r."projectId" = ${projectId}::uuid AND r.channel = 'email' AND split_part(r.address, '@', 2) = ${domain}`;
}

export function hexOf(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('hex');
}
