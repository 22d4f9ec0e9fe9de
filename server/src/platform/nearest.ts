import { distance } from 'fastest-levenshtein';

/** Says that a name is unknown, and which of the valid ones is most like it. */
export function unknownName(noun: string, given: string, valid: readonly string[]): string {
  const shown = given.slice(0, 100);
  const gap = (name: string): number => distance(shown.toLowerCase(), name.toLowerCase());
  const [nearest] = valid.toSorted((one, other) => gap(one) - gap(other));
  return `There is no ${noun} "${shown}".${nearest ? ` The nearest is "${nearest}".` : ''}`;
}
