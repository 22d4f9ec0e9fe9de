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

export const DAY = 86_400;

export function seconds(most: number): z.ZodNumber {
  const error = `Use a whole number of seconds from 1 to ${most.toLocaleString('en')}.`;
  return z.number(error).int(error).min(1, error).max(most, error);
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
  waitSeconds: seconds(DAY).nullish(),
});

/** What keeps a route from waiting. */
export function waitProblems(
  { waitSeconds, eventTypes = [] }: { waitSeconds?: number | null; eventTypes?: string[] },
  isDefault: boolean,
): Problem[] {
  const refuse = (field: string, message: string): Problem[] => [
    { code: 'NOT_ALLOWED', field: [field], message },
  ];
  if (!waitSeconds) return [];
  if (isDefault)
    return refuse(
      'waitSeconds',
      'The default route cannot wait, since it tells of what no other route does.',
    );
  if (eventTypes.some((type) => !type.startsWith('incident.')))
    return refuse(
      'eventTypes',
      'A route that waits takes only incidents, since nothing else is acknowledged.',
    );
  if (eventTypes.length > 0 && !eventTypes.includes('incident.opened'))
    return refuse(
      'eventTypes',
      'A route that waits must take incident.opened, which is what it sends first.',
    );
  return [];
}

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
