import { z } from 'zod';
import { plainWords } from './plain-words.ts';
import { withoutTerminalCodes } from './terminal-codes.ts';

const MAX_PROBLEMS = 1000;

/** One mistake of a caller's. `field` is its path below the mutation's input. */
export interface Problem {
  code:
    'INVALID' | 'REQUIRED' | 'TOO_LONG' | 'TOO_MANY' | 'NOT_FOUND' | 'TAKEN' | 'NOT_ALLOWED' | 'THROTTLED';
  field: string[] | null;
  message: string;
}

/** Thrown for a caller's mistakes, which rolls their transaction back. The API reports them as `userErrors`. */
export class InputError extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message).join(' '));
  }
}

export function inputError(code: Problem['code'], field: string[] | null, message: string): InputError {
  return new InputError([{ code, field, message }]);
}

export function parseInput<Parsed>(schema: z.ZodType<Parsed>, input: unknown, under: string[] = []): Parsed {
  const result = schema.safeParse(input, { error: plainWords });
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.slice(0, MAX_PROBLEMS).map((issue) => ({
      code: codeOf(issue),
      field: [...under, ...issue.path.map(String)],
      message: issue.message,
    })),
  );
}

function codeOf(issue: z.core.$ZodIssue): Problem['code'] {
  if (issue.code === 'custom' && issue.params?.code === 'TOO_MANY') return 'TOO_MANY';
  if (issue.code === 'too_big' && issue.origin === 'array') return 'TOO_MANY';
  if (issue.code === 'too_big' && issue.origin === 'string') return 'TOO_LONG';
  if (issue.code === 'too_small' && issue.origin !== 'number' && issue.minimum === 1) return 'REQUIRED';
  return 'INVALID';
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. No other control character or colour code is meant as text. */
export function storable(value: string): string {
  return withoutTerminalCodes(value)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .replace(/\p{Cs}/gu, '\uFFFD');
}

/** Text of several lines, which may be empty. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength, { error: `Use at most ${maxLength.toLocaleString('en')} characters.`, abort: true })
    .overwrite((value) => storable(value).trim());
}

/** Text of one line, which may be empty: line breaks become spaces. */
export function line(maxLength: number): z.ZodString {
  return text(maxLength).overwrite((value) =>
    value.replace(/\s+/g, (gap) => (/[^ \u00a0]/.test(gap) ? ' ' : gap)),
  );
}

export function required(schema: z.ZodString): z.ZodString {
  return schema.min(1, 'This cannot be empty.');
}

/** Counts the items before it reads any, so that a list far past its limit is refused at once. */
export function list<Item, Given>(
  item: z.ZodType<Item, Given>,
  maxLength: number,
  message?: string,
): z.ZodType<Item[], Given[]> {
  const counted = z.custom<Given[]>((value) => !Array.isArray(value) || value.length <= maxLength, {
    error: message ?? `List at most ${maxLength.toLocaleString('en')}.`,
    params: { code: 'TOO_MANY' },
  });
  return counted.pipe(z.array(item));
}

export const name = required(line(200));

/** For a value that can be changed but not cleared, where null means the same as leaving it out. */
export function ifGiven<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `Use a whole number from ${min} to ${max.toLocaleString('en')}.`;
  return z.int(message).min(min, message).max(max, message);
}
