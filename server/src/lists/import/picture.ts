import {
  foreignHashesOf,
  foreignOptOutsByHash,
  type Identity,
  type OptOut,
} from '../../audience/subscribers/opt-outs.ts';
import type { SubscriberState } from '../../generated/prisma/enums.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import type { Notebook } from './notebook.ts';
import type { ListReader } from './reader.ts';

/** What decides how a row affects someone. Times are in milliseconds. */
export interface Standing {
  /** Null for someone who is not on the list. */
  state: SubscriberState | null;
  isSuppressed?: boolean;
  /** When they signed up themselves. Null for someone whom the team added. */
  signedUpAt?: number | null;
  /** They have unsubscribed here at some time. */
  hasLeftBefore?: boolean;
  /** Of someone whom a dry run has added, in case a foreign opt-out further down names them. */
  person?: Identity;
}

/** Someone with their fingerprint in this project. */
export interface Person extends Identity {
  hash: string;
}

/** An opt-out that is known only by another project's hash. */
export interface ForeignStanding {
  leftAt?: number;
  isRecognised: boolean;
  /** This pass has counted it as added. */
  isNew: boolean;
}

/** One pass over a file. */
export interface Pass {
  services: Services;
  projectId: string;
  reader: Pick<ListReader, 'foreignKeys' | 'hasHashes'>;
  isDryRun: boolean;
  notebook: Notebook<Standing | ForeignStanding>;
}

/** The part of the list that a batch concerns, as the batches before it have left it, or would have. */
export interface Picture {
  /** The hashes of those who are recipients already. */
  stored: string[];
  standingOf(hash: string): Standing;
  foreignOptOut(hash: string): ForeignStanding | undefined;
  /** The hashes of the foreign opt-outs that name someone, and are not recognised yet. */
  openOptOutsOf(person: Person): string[];
  change(hash: string, changes: Partial<Standing>): void;
  changeForeign(hash: string, standing: ForeignStanding): void;
  /** Notes the changes for the batches to come. */
  keep(): Promise<void>;
}

export async function pictureOf(
  { projectId, reader, isDryRun, notebook }: Pass,
  tx: Transaction,
  people: Person[],
  optOuts: OptOut[] = [],
): Promise<Picture> {
  const keys = [...reader.foreignKeys].map((key) => Buffer.from(key, 'hex'));
  const foreign = new Map(keys.length > 0 ? people.map((one) => [one, foreignHashesOf(keys, one)]) : []);
  const ownHashes = [...people, ...optOuts.filter(({ foreignKey }) => !foreignKey)].map(({ hash }) => hash);
  const foreignHashes = [
    ...[...foreign.values()].flat(),
    ...optOuts.flatMap(({ hash, foreignKey }) => (foreignKey ? hash : [])),
  ];

  const stored = await storedStandings(tx, ownHashes);
  const known = new Map<string, Standing | ForeignStanding>([
    ...stored,
    ...(await storedForeignStandings(tx, projectId, foreignHashes)),
    ...(await notebook.read(tx, isDryRun ? [...ownHashes, ...foreignHashes] : foreignHashes)),
  ]);
  const toKeep = new Set<string>();
  const standingOf = (hash: string): Standing => (known.get(hash) as Standing | undefined) ?? { state: null };
  const foreignOptOut = (hash: string): ForeignStanding | undefined =>
    known.get(hash) as ForeignStanding | undefined;

  return {
    stored: stored.map(([hash]) => hash),
    standingOf,
    foreignOptOut,
    openOptOutsOf: (person) =>
      foreign.get(person)?.filter((hash) => foreignOptOut(hash)?.isRecognised === false) ?? [],
    change(hash, changes) {
      known.set(hash, Object.assign({}, standingOf(hash), changes));
      // A real import finds its changes in the list.
      if (isDryRun) toKeep.add(hash);
    },
    changeForeign(hash, standing) {
      known.set(hash, standing);
      toKeep.add(hash);
    },
    keep: () =>
      notebook.write(
        tx,
        [...toKeep].map((hash) => [hash, known.get(hash)!]),
      ),
  };
}

async function storedStandings(tx: Transaction, hashes: string[]): Promise<[string, Standing][]> {
  const rows = await tx.$queryRaw<(Standing & { hash: string })[]>`
    SELECT hash, state, suppression IS NOT NULL AS "isSuppressed", "unsubscribedAt" IS NOT NULL AS "hasLeftBefore",
      CASE WHEN source = 'SIGN_UP' THEN (extract(epoch FROM coalesce("confirmedAt", "createdAt")) * 1000)::float8 END AS "signedUpAt"
    FROM unnest(string_to_array(${hashes.join()}, ',')) hash
    CROSS JOIN LATERAL (SELECT id, suppression FROM "Recipient" WHERE fingerprint = decode(hash, 'hex') LIMIT 1) r
    LEFT JOIN LATERAL (SELECT * FROM "Subscriber" WHERE id = r.id LIMIT 1) s ON true`;
  return rows.map(({ hash, ...standing }) => [hash, standing]);
}

async function storedForeignStandings(
  tx: Transaction,
  projectId: string,
  hashes: string[],
): Promise<[string, ForeignStanding][]> {
  return [...(await foreignOptOutsByHash(tx, projectId, hashes))].map(([hash, { standInId, leftAt }]) => [
    hash,
    { leftAt: leftAt?.getTime(), isRecognised: standInId === null, isNew: false },
  ]);
}
