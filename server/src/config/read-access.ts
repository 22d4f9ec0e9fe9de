import { accessFields, signOnFields } from '../page/access/settings.ts';
import type { Place, Table } from './place.ts';
import { type Surroundings, withVariables } from './read-destination.ts';

export interface DeclaredAccess {
  path: string;
  details: Table;
}

const keys = ['private', 'addresses', 'domains', 'networks', 'signOn'];

/** The file says all there is, so what it leaves out is emptied. */
export function readAccess(place: Place, value: unknown, { env }: Surroundings): DeclaredAccess | undefined {
  const mistakesBefore = place.mistakes.length;
  const { private: isPrivate, signOn, ...lists } = place.table(value, keys);
  if (typeof isPrivate !== 'boolean') place.at('private').complain('Use true or false.');
  const below = place.at('signOn');
  const provider = Object.entries(below.table(signOn, Object.keys(signOnFields.shape))).map(
    ([key, item]): [string, unknown] => [key, withVariables(below.at(key), item, env)],
  );
  if (signOn && !provider.some(([key]) => key === 'clientSecret'))
    below.at('clientSecret').complain('This cannot be empty.');
  // A misspelt key or a missing variable would be reported a second time, as a bad value.
  if (place.mistakes.length > mistakesBefore) return undefined;

  const details = place.parse(accessFields, {
    access: isPrivate ? 'PRIVATE' : 'PUBLIC',
    addresses: [],
    domains: [],
    networks: [],
    ...lists,
    signOn: signOn ? Object.fromEntries(provider) : null,
  });
  return details && { path: place.path, details };
}
