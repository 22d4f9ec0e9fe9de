import { laneFor } from '../../ledger/lanes.ts';
import { fingerprintOf, hashUnder, hexOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Vault } from '../../platform/vault.ts';

/** Whose address is hashed. A webhook's `identity` has its contact too. */
export interface Identity {
  channel: string;
  identity: string;
}

/** Someone who has left, known only by a hash of their address, in hex. */
export interface OptOut {
  channel: string;
  hash: string;
  /** The key that another project made the hash with. Without one, the hash is this project's fingerprint. */
  foreignKey?: string;
  createdAt?: Date;
  /** When they left, if that is known. */
  leftAt?: Date;
}

/**
 * Lists these people as unsubscribed, without ever storing an address. Gives the ids of those who are
 * still subscribed, whom the caller must unsubscribe.
 */
export async function recordOptOuts(
  vault: Vault,
  tx: Transaction,
  projectId: string,
  optOuts: OptOut[],
): Promise<number[]> {
  const known = await foreignOptOutsByHash(
    tx,
    projectId,
    optOuts.flatMap(({ foreignKey, hash }) => (foreignKey ? [hash] : [])),
  );
  const rows = optOuts
    .filter(({ hash }) => !known.has(hash))
    .map((optOut) => ({
      ...optOut,
      // Fingerprints are unique across projects, and the project that made a foreign hash may be in this database.
      hex: optOut.foreignKey ? hexOf(fingerprintOf(vault, projectId, 'foreign', optOut.hash)) : optOut.hash,
    }));
  if (rows.length === 0) return [];

  const lanes: Record<string, number> = {};
  for (const { channel } of rows) lanes[channel] ??= await laneFor(tx, { projectId, channel, key: '' });
  const given = JSON.stringify(rows.map((row) => ({ ...row, laneId: lanes[row.channel] })));
  await tx.$executeRaw`
    INSERT INTO "Recipient" ("projectId", channel, fingerprint, "laneId")
    SELECT ${projectId}::uuid, channel, decode(hex, 'hex'), "laneId"
    FROM json_to_recordset(${given}::json) AS (channel text, hex text, "laneId" int)
    ON CONFLICT DO NOTHING`;
  const subscribed = await tx.$queryRaw<{ id: number }[]>`
    WITH given AS (
      SELECT r.id, given.* FROM json_to_recordset(${given}::json)
        AS given (hex text, hash text, "foreignKey" text, "createdAt" timestamptz, "leftAt" timestamptz),
      LATERAL (SELECT id, "projectId" FROM "Recipient" WHERE fingerprint = decode(hex, 'hex') LIMIT 1) r
      WHERE r."projectId" = ${projectId}::uuid
    ), listed AS (
      INSERT INTO "Subscriber" (id, "projectId", state, source, "createdAt", "unsubscribedAt")
      SELECT id, ${projectId}::uuid, 'UNSUBSCRIBED', 'IMPORT', coalesce("createdAt", now()), coalesce("leftAt", now())
      FROM given ON CONFLICT DO NOTHING
    ), keys AS (
      INSERT INTO "ForeignListKey" ("projectId", key)
      SELECT DISTINCT ${projectId}::uuid, decode("foreignKey", 'hex') FROM given WHERE "foreignKey" IS NOT NULL
      ON CONFLICT DO NOTHING
    ), hashes AS (
      INSERT INTO "ForeignOptOut" ("projectId", key, hash, "standInId")
      SELECT ${projectId}::uuid, decode("foreignKey", 'hex'), decode(hash, 'hex'), id FROM given
      WHERE "foreignKey" IS NOT NULL ON CONFLICT DO NOTHING
    )
    SELECT id FROM given WHERE (SELECT state FROM "Subscriber" WHERE id = given.id) <> 'UNSUBSCRIBED'`;
  return subscribed.map(({ id }) => id);
}

export interface StoredForeignOptOut {
  hash: string;
  /** Null once the address has been recognised. */
  standInId: number | null;
  leftAt: Date | null;
}

export async function foreignOptOutsByHash(
  tx: Transaction,
  projectId: string,
  hashes: string[],
): Promise<Map<string, StoredForeignOptOut>> {
  if (hashes.length === 0) return new Map();
  const rows = await tx.$queryRaw<StoredForeignOptOut[]>`
    SELECT given AS hash, "standInId", (SELECT "unsubscribedAt" FROM "Subscriber" WHERE id = "standInId") AS "leftAt"
    FROM unnest(${hashes}::text[]) given, LATERAL (
      SELECT "standInId" FROM "ForeignOptOut" WHERE "projectId" = ${projectId}::uuid AND hash = decode(given, 'hex') LIMIT 1) o`;
  return new Map(rows.map((row) => [row.hash, row]));
}

/** The hashes by which the owners of these keys would know someone. */
export function foreignHashesOf(keys: Uint8Array[], { channel, identity }: Identity): string[] {
  return keys.map((key) => hashUnder(key, channel, identity));
}

/**
 * Call it before addresses come onto the list by any way. Where a foreign opt-out names one, it becomes an ordinary
 * opt-out of this project. Those who are subscribed are left to the import that brought the opt-out.
 */
export async function recogniseOptOuts(
  vault: Vault,
  tx: Transaction,
  projectId: string,
  people: Identity[],
): Promise<void> {
  const keys = (await tx.foreignListKey.findMany({ where: { projectId } })).map(({ key }) => key);
  const named = people.flatMap((person) => foreignHashesOf(keys, person).map((hash) => ({ person, hash })));
  const stored = await foreignOptOutsByHash(
    tx,
    projectId,
    named.map(({ hash }) => hash),
  );
  const found = named.flatMap(({ person: { channel, identity }, hash: foreignHash }) => {
    const { standInId, leftAt } = stored.get(foreignHash) ?? {};
    if (!standInId) return [];
    const hash = hexOf(fingerprintOf(vault, projectId, channel, identity));
    return [{ channel, hash, foreignHash, leftAt: leftAt ?? undefined }];
  });
  if (found.length === 0) return;
  const subscribed = await recordOptOuts(vault, tx, projectId, found);
  const kept = await tx.recipient.findMany({ where: { id: { in: subscribed } } });
  const keptHashes = new Set(kept.map(({ fingerprint }) => hexOf(fingerprint)));
  const recognised = found.filter(({ hash }) => !keptHashes.has(hash));
  await dropStandIns(
    tx,
    projectId,
    recognised.map(({ foreignHash }) => foreignHash),
  );
}

/** Marks foreign opt-outs as recognised. */
export async function dropStandIns(tx: Transaction, projectId: string, hashes: string[]): Promise<void> {
  const stored = await foreignOptOutsByHash(tx, projectId, hashes);
  const ids = { in: [...stored.values()].flatMap(({ standInId }) => standInId ?? []) };
  await tx.foreignOptOut.updateMany({ where: { standInId: ids }, data: { standInId: null } });
  await tx.recipient.deleteMany({ where: { id: ids } });
}
