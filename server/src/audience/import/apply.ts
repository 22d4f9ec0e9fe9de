import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { fingerprintUnder, hexOf, listKeyOf } from '../recipients.ts';
import { unsubscribeAll } from '../subscribers/leave.ts';
import {
  foreignOptOutsAmong,
  knownForeignHashes,
  recogniseOptOuts,
  recordOptOuts,
} from '../subscribers/opt-outs.ts';
import { enlist, identityOf, lockSubscribers, type Newcomer } from './enlist.ts';
import type { Batch } from './reader.ts';

const SWEEP_SIZE = 5000;

/** What came of an import's rows. `inactive` counts those of the added who will be told nothing. */
export interface Tally {
  added: number;
  inactive: number;
  existing: number;
  refused: number;
}

/** A row that is new to the list. */
export interface Addition {
  isActive: boolean;
}

export const noRows: Tally = { added: 0, inactive: 0, existing: 0, refused: 0 };

export function tallyUp(tally: Tally, { newcomers, optOuts, refusals }: Batch, additions: Addition[]): Tally {
  return {
    added: tally.added + additions.length,
    inactive: tally.inactive + additions.filter(({ isActive }) => !isActive).length,
    existing: tally.existing + newcomers.length + optOuts.length - additions.length,
    refused: tally.refused + refusals.length,
  };
}

function isActive({ state, suppression }: Newcomer): boolean {
  return state === 'ACTIVE' && !suppression;
}

/** Opt-outs go first, so that someone who is in a file twice stays unsubscribed. */
export async function applyBatch(
  services: Services,
  tx: Transaction,
  projectId: string,
  { newcomers, optOuts }: Batch,
): Promise<Addition[]> {
  await lockSubscribers(tx, projectId);
  const { added, subscribed } = await recordOptOuts(services.vault, tx, projectId, optOuts);
  if (subscribed.length > 0) await unsubscribeAll(tx, subscribed);
  const enlisted = await enlist(services, tx, projectId, newcomers);
  return [
    ...Array<Addition>(added).fill({ isActive: false }),
    ...enlisted.map((one) => ({ isActive: isActive(one) })),
  ];
}

/** What `applyBatch` would add, by hash, without changing anything. */
export async function foreseeBatch(
  { vault }: Services,
  tx: Transaction,
  projectId: string,
  { newcomers, optOuts }: Batch,
): Promise<Map<string, Addition>> {
  const listKey = listKeyOf(vault, projectId);
  const people = newcomers.map((newcomer) => {
    const { channel, identity } = identityOf(newcomer);
    return { channel, identity, newcomer, hash: hexOf(fingerprintUnder(listKey, channel, identity)) };
  });
  const rows = [
    ...optOuts.map(({ hash }) => ({ hash, isActive: false, confirms: false })),
    ...people.map(({ hash, newcomer }) => ({
      hash,
      isActive: isActive(newcomer),
      confirms: newcomer.state === 'ACTIVE',
    })),
  ];
  const listed = await tx.$queryRaw<{ hash: string }[]>`
    SELECT hash FROM json_to_recordset(${JSON.stringify(rows)}::json) AS (hash text, confirms boolean),
      LATERAL (SELECT state, source FROM "Subscriber"
        WHERE id = (SELECT id FROM "Recipient" WHERE fingerprint = decode(hash, 'hex')) LIMIT 1) s
    WHERE NOT (confirms AND state = 'UNCONFIRMED' AND source = 'SIGN_UP')`;
  const foreignHashes = optOuts.flatMap(({ hash, foreignKey }) => (foreignKey ? [hash] : []));
  const known = await knownForeignHashes(tx, projectId, foreignHashes);
  for (const { hash } of [...listed, ...(await foreignOptOutsAmong(tx, projectId, people))]) known.add(hash);

  const additions = new Map<string, Addition>();
  for (const row of rows) if (!known.has(row.hash) && !additions.has(row.hash)) additions.set(row.hash, row);
  return additions;
}

/** A foreign opt-out may name someone who was on the list before it. Only hashing every address again can tell. */
export async function applyForeignOptOuts(
  { db, vault, commitSoFar }: Services,
  projectId: string,
): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: { id: number; channel: string; address: string; contact: string | null }[] =
      await db.$queryRaw`
      SELECT s.id, r.channel, r.address, s.contact
      FROM "Subscriber" s, LATERAL (SELECT channel, address FROM "Recipient" WHERE id = s.id LIMIT 1) r
      WHERE s."projectId" = ${projectId}::uuid AND s.id > ${after} AND r.address IS NOT NULL
      ORDER BY s.id LIMIT ${SWEEP_SIZE}`;
    const people = page.map(identityOf);
    await db.$transaction(async (tx) => {
      await lockSubscribers(tx, projectId);
      const subscribed = await recogniseOptOuts(vault, tx, projectId, people);
      if (subscribed.length === 0) return;
      await unsubscribeAll(tx, subscribed);
      await recogniseOptOuts(vault, tx, projectId, people);
    });
    await commitSoFar?.();
    after = page.at(-1)?.id;
  }
}

export function hasForeignOptOuts({ optOuts }: Batch): boolean {
  return optOuts.some(({ foreignKey }) => foreignKey);
}
