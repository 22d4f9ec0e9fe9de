import { DateTime } from 'luxon';
import { parse } from 'smol-toml';
import type { Table } from './place.ts';

/**
 * The parser takes an unquoted 30 February for a day in March. So it first reads a copy in which such dates have a
 * month that it refuses, with the line and column. In a string or a comment, they do no harm.
 */
export function parseStrictly(text: string): Table {
  parse(
    text.replace(/\d{4}-\d\d-\d\d/g, (date) =>
      DateTime.fromISO(date).isValid ? date : `${date.slice(0, 5)}9${date.slice(6)}`,
    ),
  );
  return parse(text);
}

/** TOML has dates and times of its own, which need no quotes. This gives them as `2027-03-09` and `22:00`. */
export function asText(value: unknown): unknown {
  return value instanceof Date ? value.toISOString().replace(/:00\.000$/, '') : value;
}
