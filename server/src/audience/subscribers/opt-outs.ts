import type { Vault } from '../../access/vault.ts';
import { laneFor } from '../../delivery/lanes/lanes.ts';
import type { Transaction } from '../../platform/database.ts';
import { fingerprintOf, fingerprintUnder, hexOf } from '../recipients.ts';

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
}

/**
 * Lists these people as unsubscribed, without ever storing an address. Gives how many are new,
 * and the ids of those who are still subscribed, whom the caller must unsubscribe.
 */
export async function recordOptOuts(
  vault: Vault,
  tx: Transaction,
  projectId: string,
  optOuts: OptOut[],
): Promise<{ added: number; subscribed: number[] }> {
  const known = await knownForeignHashes(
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
  if (rows.length === 0) return { added: 0, subscribed: [] };

  const lanes: Record<string, number> = {};
  for (const { channel } of rows) lanes[channel] ??= await laneFor(tx, { projectId, channel, key: '' });
  const given = JSON.stringify(rows.map((row) => ({ ...row, laneId: lanes[row.channel] })));
  await tx.$executeRaw`
    INSERT INTO "Recipient" ("projectId", channel, fingerprint, "laneId")
    SELECT ${projectId}::uuid, channel, decode(hex, 'hex'), "laneId"
    FROM json_to_recordset(${given}::json) AS (channel text, hex text, "laneId" int)
    ON CONFLICT DO NOTHING`;
  const [result] = await tx.$queryRaw<[{ added: number; subscribed: number[] }]>`
    WITH given AS (
      SELECT r.id, given.* FROM json_to_recordset(${given}::json)
        AS given (hex text, hash text, "foreignKey" text, "createdAt" timestamptz),
      LATERAL (SELECT id, "projectId" FROM "Recipient" WHERE fingerprint = decode(hex, 'hex') LIMIT 1) r
      WHERE r."projectId" = ${projectId}::uuid
    ), listed AS (
      INSERT INTO "Subscriber" (id, "projectId", state, source, "createdAt")
      SELECT id, ${projectId}::uuid, 'UNSUBSCRIBED', 'IMPORT', coalesce("createdAt", now()) FROM given
      ON CONFLICT DO NOTHING RETURNING id
    ), keys AS (
      INSERT INTO "ForeignListKey" ("projectId", key)
      SELECT DISTINCT ${projectId}::uuid, decode("foreignKey", 'hex') FROM given WHERE "foreignKey" IS NOT NULL
      ON CONFLICT DO NOTHING
    ), hashes AS (
      INSERT INTO "ForeignOptOut" ("projectId", key, hash, "standInId")
      SELECT ${projectId}::uuid, decode("foreignKey", 'hex'), decode(hash, 'hex'), id FROM given
      WHERE "foreignKey" IS NOT NULL ON CONFLICT DO NOTHING
    )
    SELECT (SELECT count(*)::int FROM listed) AS added,
      ARRAY(SELECT id FROM given WHERE (SELECT state FROM "Subscriber" WHERE id = given.id) <> 'UNSUBSCRIBED') AS subscribed`;
  return result;
}

export async function knownForeignHashes(
  tx: Transaction,
  projectId: string,
  hashes: string[],
): Promise<Set<string>> {
  if (hashes.length === 0) return new Set();
  const rows = await tx.$queryRaw<{ hash: string }[]>`
    SELECT given AS hash FROM unnest(${hashes}::text[]) given,
      LATERAL (SELECT FROM "ForeignOptOut" WHERE "projectId" = ${projectId}::uuid AND hash = decode(given, 'hex') LIMIT 1) o`;
  return new Set(rows.map(({ hash }) => hash));
}

/** Those of these people whom a foreign opt-out names that has not been recognised yet. */
export async function foreignOptOutsAmong<Person extends Identity>(
  tx: Transaction,
  projectId: string,
  people: Person[],
): Promise<(Person & { standInId: number })[]> {
  const keys = await tx.foreignListKey.findMany({ where: { projectId } });
  if (keys.length === 0) return [];
  const hashes = people.flatMap(({ channel, identity }) =>
    keys.map(({ key }) => hexOf(fingerprintUnder(key, channel, identity))),
  );
  const found = await tx.$queryRaw<{ index: number; standInId: number }[]>`
    SELECT position::int - 1 AS index, "standInId" FROM unnest(${hashes}::text[]) WITH ORDINALITY given (hex, position),
      LATERAL (SELECT "standInId" FROM "ForeignOptOut" WHERE "projectId" = ${projectId}::uuid AND hash = decode(hex, 'hex') LIMIT 1) o
    WHERE "standInId" IS NOT NULL`;
  return found.map(({ index, standInId }) => ({ ...people[Math.floor(index / keys.length)]!, standInId }));
}

/**
 * Call it before addresses come onto the list by any way. Where a foreign opt-out names one, it becomes an ordinary
 * opt-out of this project. Gives the ids of those who are subscribed: their stand-ins stay until they no longer are.
 */
export async function recogniseOptOuts(
  vault: Vault,
  tx: Transaction,
  projectId: string,
  people: Identity[],
): Promise<number[]> {
  const found = (await foreignOptOutsAmong(tx, projectId, people)).map(
    ({ channel, identity, standInId }) => ({
      channel,
      standInId,
      hash: hexOf(fingerprintOf(vault, projectId, channel, identity)),
    }),
  );
  if (found.length === 0) return [];
  const { subscribed } = await recordOptOuts(vault, tx, projectId, found);
  const kept = await tx.recipient.findMany({ where: { id: { in: subscribed } } });
  const keptHashes = new Set(kept.map(({ fingerprint }) => hexOf(fingerprint)));
  const standIns = {
    in: found.filter(({ hash }) => !keptHashes.has(hash)).map(({ standInId }) => standInId),
  };
  await tx.foreignOptOut.updateMany({ where: { standInId: standIns }, data: { standInId: null } });
  await tx.recipient.deleteMany({ where: { id: standIns } });
  return subscribed;
}
