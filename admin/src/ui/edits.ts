// Tells what a person changed in a form from what they left alone.

type Fields = Record<string, unknown>;

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The fields of `after` that differ from `before`. */
export function changesTo<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changed = Object.entries(after).filter(([name, value]) => !isSame(value, (before as Fields)[name]));
  return Object.fromEntries(changed) as Partial<Values>;
}

/**
 * Makes in `latest` the edits that turned `base` into `edited`. A list takes what was added and removed.
 * Where both changed a field, the edit wins and its path is among the `clashes`.
 */
export function carryOver<Values>(
  base: Values,
  edited: Values,
  latest: Values,
): { values: Values; clashes: string[][] } {
  const clashes: string[][] = [];

  function merge(old: unknown, mine: unknown, theirs: unknown, path: string[]): unknown {
    if (isSame(mine, old) || isSame(mine, theirs)) return theirs;
    if (isSame(theirs, old)) return mine;
    if (isChoices(old) && isChoices(mine) && isChoices(theirs)) {
      const kept = theirs.filter((item) => mine.includes(item) || !old.includes(item));
      return [...new Set([...kept, ...mine.filter((item) => !old.includes(item))])];
    }
    if (isFields(old) && isFields(mine) && isFields(theirs)) {
      const names = Object.keys({ ...theirs, ...mine });
      return Object.fromEntries(
        names.map((name) => [name, merge(old[name], mine[name], theirs[name], [...path, name])]),
      );
    }
    clashes.push(path);
    return mine;
  }

  return { values: merge(base, edited, latest, []) as Values, clashes };
}

function isChoices(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
