// type-graphql's decorators need this before the first of them runs, and each is given a description from here.
import 'reflect-metadata';
import { registerEnumType } from 'type-graphql';

/** The options of a described type, field or argument. */
export function doc(description: string): { description: string } {
  return { description };
}

/** The options of a described field or argument that may be null. */
export function optional(description: string): { description: string; nullable: true } {
  return { description, nullable: true };
}

/** An enum whose values are their own names. Give it a list of them, or a table that has them as its keys. */
export function enumOf<Value extends string>(
  values: readonly Value[] | Record<Value, unknown>,
): Record<Value, string> {
  const names = Array.isArray(values) ? (values as string[]) : Object.keys(values);
  return Object.fromEntries(names.map((name) => [name, name])) as Record<Value, string>;
}

export function describeEnum<Value extends string>(
  values: Record<Value, string>,
  name: string,
  description: string,
  meanings: Record<Value, string>,
): void {
  const valuesConfig = Object.fromEntries(
    Object.entries<string>(meanings).map(([value, meaning]) => [value, doc(meaning)]),
  );
  registerEnumType<object>(values, { name, description, valuesConfig });
}

export const asCorrection = optional(
  'True tells exactly those who got the old words, and shows them both. Unsent messages take the new words in any case.',
);

export const idempotency = optional(
  'Repeating a call with the same key returns the first result and tells nobody again. With other input, it is refused.',
);

export const forGroups = optional(
  'The keys of the customer groups that alone see it. An empty list means everyone.',
);
