import type { Newcomer } from '../../audience/subscribers/enlist.ts';
import type { Transaction } from '../../platform/database.ts';
import { digestOf } from '../../platform/digest.ts';

/** What the last import read of a subscriber. It outlives their erasure, so it holds nothing of the person. */
export type Seen = {
  state: 'ACTIVE' | 'UNCONFIRMED' | 'QUARANTINED';
  /** A digest of their components. */
  follows: string;
  joinedAt: number;
  /** They follow one incident, and not the page. */
  isFollower: boolean;
};

export function seenOf({ state, suppression, follows = [], createdAt, onlyIncidents }: Newcomer): Seen {
  return {
    state: suppression ? 'QUARANTINED' : state,
    follows: followsDigest(follows),
    joinedAt: createdAt?.getTime() ?? 0,
    isFollower: Boolean(onlyIncidents),
  };
}

export function followsDigest(follows: string[]): string {
  return digestOf(follows.toSorted());
}

/** A subscriber whom an earlier page or run has brought. */
export interface Known {
  id: number;
  seen: Seen;
}

export async function knownAmong(
  tx: Transaction,
  projectId: string,
  aliases: string[],
): Promise<Map<string, Known>> {
  const rows = await tx.$queryRaw<(Known & { alias: string })[]>`
    SELECT given AS alias, "ownId"::int AS id, seen FROM unnest(${aliases}::text[]) given, LATERAL (
      SELECT * FROM "Alias" WHERE "projectId" = ${projectId}::uuid AND kind = 'SUBSCRIBER' AND alias = given LIMIT 1) a`;
  return new Map(rows.map(({ alias, ...known }) => [alias, known]));
}

/** Stores aliases for those whose address has this `hash` as its fingerprint. */
export async function remember(
  tx: Transaction,
  projectId: string,
  people: { alias: string; hash: string; seen: Seen }[],
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Alias" ("projectId", kind, alias, "ownId", seen)
    SELECT DISTINCT ON (alias) ${projectId}::uuid, 'SUBSCRIBER', alias, r.id::text, seen
    FROM json_to_recordset(${JSON.stringify(people)}::json) AS (alias text, hash text, seen jsonb),
      LATERAL (SELECT id FROM "Recipient" WHERE fingerprint = decode(hash, 'hex') LIMIT 1) r
    ON CONFLICT ("projectId", kind, alias) DO UPDATE SET "ownId" = excluded."ownId", seen = excluded.seen`;
}

/** Everything that was seen of the people with these fingerprints. One address may have had several subscriptions. */
export async function sightingsOf(
  tx: Transaction,
  hashes: string[],
): Promise<{ hash: string; seen: Seen }[]> {
  return tx.$queryRaw`
    SELECT hash, seen FROM unnest(${hashes}::text[]) hash,
      LATERAL (SELECT id FROM "Recipient" WHERE fingerprint = decode(hash, 'hex') LIMIT 1) r,
      LATERAL (SELECT seen FROM "Alias" WHERE "ownId" = r.id::text OFFSET 0) a`;
}
