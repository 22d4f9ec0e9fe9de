import { bucketFields, checkedMirror, mirrorFields } from '../page/mirror/settings.ts';
import type { Place, Table } from './place.ts';
import { type Surroundings, withVariables } from './read-destination.ts';

export interface DeclaredMirror {
  path: string;
  details: Table;
}

export function readMirror(
  place: Place,
  value: unknown,
  { env, http }: Surroundings,
): DeclaredMirror | undefined {
  function filledIn(at: Place, table: unknown, known: object): Table {
    const entries = Object.entries(at.table(table, Object.keys(known)));
    return Object.fromEntries(entries.map(([key, item]) => [key, withVariables(at.at(key), item, env)]));
  }
  const mistakesBefore = place.mistakes.length;
  const details = filledIn(place, value, mirrorFields.shape);
  if (details.bucket) details.bucket = filledIn(place.at('bucket'), details.bucket, bucketFields.shape);
  // A misspelt key or a missing variable would be reported a second time, as a bad value.
  if (place.mistakes.length > mistakesBefore) return undefined;

  const settings = { mirrorDir: env.BELFRY_MIRROR_DIR || null };
  return place.attempt(() => checkedMirror(details, settings, http)) && { path: place.path, details };
}
