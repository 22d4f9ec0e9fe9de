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
  const mistakesBefore = place.mistakes.length;
  const details = withVariables(place, place.table(value, Object.keys(mirrorFields.shape)), env) as Table;
  if (details.bucket)
    details.bucket = place.at('bucket').table(details.bucket, Object.keys(bucketFields.shape));
  // A misspelt key or a missing variable would be reported a second time, as a bad value.
  if (place.mistakes.length > mistakesBefore) return undefined;

  const settings = { mirrorDir: env.BELFRY_MIRROR_DIR || null };
  return place.attempt(() => checkedMirror(details, settings, http)) && { path: place.path, details };
}
