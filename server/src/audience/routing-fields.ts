import { z } from 'zod';
import { eventTypesOf } from '../events/types.ts';
import { Severity, Tier } from '../generated/prisma/enums.ts';
import type { Transaction } from '../platform/database.ts';
import { ifGiven, InputError, line, type Problem, required } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import { unknownName } from '../platform/nearest.ts';

const word = required(line(200));

/** Null empties it, as an empty list does. Left out, it stays as it is. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[] | undefined> {
  return z
    .array(item)
    .max(200, 'Give at most 200.')
    .nullable()
    .transform((items) => [...new Set(items)])
    .optional();
}

export const eventTypeList = listOf(word);

export const routeFields = z.object({
  destinations: listOf(word),
  components: listOf(key),
  monitors: listOf(word),
  sources: listOf(word),
  severities: listOf(z.enum(Severity)),
  eventTypes: eventTypeList,
  environments: listOf(word),
  tiers: listOf(z.enum(Tier)),
  includeSummary: ifGiven(z.boolean()),
});

/** The types that routes and filters can name. */
export async function routableTypes(db: Transaction, projectId: string): Promise<string[]> {
  return (await eventTypesOf(db, projectId)).filter(({ routable }) => routable).map(({ type }) => type);
}

export function unknownAmong(
  field: string,
  noun: string,
  given: string[] | undefined,
  valid: string[],
): Problem[] {
  return (given ?? []).flatMap((name, index): Problem[] =>
    valid.includes(name)
      ? []
      : [{ code: 'NOT_FOUND', field: [field, `${index}`], message: unknownName(noun, name, valid) }],
  );
}

/** A type that is named already may stay, even if the project has removed it since. */
export async function checkEventTypes(
  db: Transaction,
  projectId: string,
  given: string[] | undefined,
  named: string[] = [],
): Promise<void> {
  const problems = unknownAmong('eventTypes', 'routable event type', given, [
    ...(await routableTypes(db, projectId)),
    ...named,
  ]);
  if (problems.length > 0) throw new InputError(problems);
}
