import { unknownName } from '../platform/nearest.ts';
import type { Place, Table } from './place.ts';

/** One of an enum's values, or a list of them, in any case. What is unknown is reported here, and left out. */
export function choice(place: Place, noun: string, value: unknown, values: Table): unknown {
  if (Array.isArray(value)) return value.flatMap((item) => choice(place, noun, item, values) ?? []);
  if (typeof value !== 'string') return value;
  if (Object.hasOwn(values, value.toUpperCase())) return value.toUpperCase();
  place.complain(
    unknownName(
      noun,
      value,
      Object.keys(values).map((one) => one.toLowerCase()),
    ),
  );
  return undefined;
}
