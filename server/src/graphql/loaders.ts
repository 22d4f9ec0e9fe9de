import DataLoader from 'dataloader';
import type { Services } from '../platform/services.ts';
import type { Context } from './context.ts';

type Fetch<Key, Row> = (services: Services, keys: Key[]) => Promise<Row[]>;
type Load<Key, Value> = (context: Context, key: Key) => Promise<Value>;

/**
 * Makes a function that gives one key's rows, at one query for all the keys of a list. It batches and
 * never caches, so it stays true after a mutation and for the life of a subscription.
 */
export function loadMany<Key, Row>(fetch: Fetch<Key, Row>, keyOf: (row: Row) => Key): Load<Key, Row[]> {
  async function batch(services: Services, keys: readonly Key[]): Promise<Row[][]> {
    const groups = new Map(keys.map((key): [Key, Row[]] => [key, []]));
    for (const row of await fetch(services, [...groups.keys()])) groups.get(keyOf(row))?.push(row);
    return keys.map((key) => groups.get(key) ?? []);
  }

  return ({ services, loaders }, key) => {
    const loader =
      loaders.get(batch) ?? new DataLoader((keys) => batch(services, keys as Key[]), { cache: false });
    loaders.set(batch, loader);
    return loader.load(key) as Promise<Row[]>;
  };
}

/** The same for a key that has at most one row. A null key costs no query. */
export function loadOne<Key, Row>(
  fetch: Fetch<Key, Row>,
  keyOf: (row: Row) => Key,
): Load<Key | null, Row | null> {
  const load = loadMany(fetch, keyOf);
  return async (context, key) => (key === null ? null : ((await load(context, key))[0] ?? null));
}
