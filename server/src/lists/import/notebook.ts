import type { Transaction } from '../../platform/database.ts';

const PAGE_SIZE = 5000;

/** What a pass over a file remembers from one batch to the next, by hash. */
export interface Notebook<Entry> {
  read(tx: Transaction, hashes: string[]): Promise<[hash: string, entry: Entry][]>;
  write(tx: Transaction, entries: [hash: string, entry: Entry][]): Promise<void>;
  pages(db: Transaction): AsyncIterable<Entry[]> | Iterable<Entry[]>;
}

/** For a list that fits in a request. */
export function notebookInMemory<Entry>(): Notebook<Entry> {
  const entries = new Map<string, Entry>();
  return {
    read: (_tx, hashes) =>
      Promise.resolve(hashes.filter((hash) => entries.has(hash)).map((hash) => [hash, entries.get(hash)!])),
    write: (_tx, written) => Promise.resolve(written.forEach(([hash, entry]) => entries.set(hash, entry))),
    *pages() {
      const all = [...entries.values()];
      for (let from = 0; from < all.length; from += PAGE_SIZE) yield all.slice(from, from + PAGE_SIZE);
    },
  };
}

/** For an upload, whose pass must fit in flat memory and outlive a restart. */
export function storedNotebook<Entry>(importId: string): Notebook<Entry> {
  type Row = { hex: string; standing: Entry };
  return {
    async read(tx, hashes) {
      if (hashes.length === 0) return [];
      const rows = await tx.$queryRaw<Row[]>`
        SELECT hex, standing FROM unnest(string_to_array(${hashes.join()}, ',')) hex, LATERAL (
          SELECT standing FROM "ImportSighting" WHERE "importId" = ${importId}::uuid AND hash = decode(hex, 'hex') LIMIT 1) s
        WHERE standing IS NOT NULL`;
      return rows.map(({ hex, standing }) => [hex, standing]);
    },
    async write(tx, entries) {
      if (entries.length === 0) return;
      await tx.$executeRaw`
        INSERT INTO "ImportSighting" ("importId", hash, standing)
        SELECT ${importId}::uuid, decode(entry ->> 0, 'hex'), entry -> 1
        FROM jsonb_array_elements(${JSON.stringify(entries)}::jsonb) entry
        ON CONFLICT ("importId", hash) DO UPDATE SET standing = excluded.standing`;
    },
    async *pages(db) {
      for (let after: string | undefined = ''; after !== undefined;) {
        const rows: Row[] = await db.$queryRaw`
          SELECT encode(hash, 'hex') AS hex, standing FROM "ImportSighting"
          WHERE "importId" = ${importId}::uuid AND hash > decode(${after}, 'hex') AND standing IS NOT NULL
          ORDER BY hash LIMIT ${PAGE_SIZE}`;
        yield rows.map(({ standing }) => standing);
        after = rows.at(-1)?.hex;
      }
    },
  };
}
