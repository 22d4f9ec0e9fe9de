import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseInput } from '../../src/platform/input.ts';

test.each<[z.ZodType, unknown, string]>([
  [z.int().max(65_535), 70_000, 'Use a number of at most 65,535.'],
  [z.number().min(0.1), 0, 'Use a number of at least 0.1.'],
  [z.number().positive(), 0, 'Use a number of more than 0.'],
  [z.int(), 1.5, 'Use a whole number.'],
  [z.string(), 5, 'Use text.'],
  [z.string(), undefined, 'This is missing.'],
  [z.string().min(1), '', 'This cannot be empty.'],
  [z.string().max(2), 'abc', 'Use at most 2 characters.'],
  [z.array(z.string()).min(1), [], 'List at least 1.'],
  [z.enum(['GET', 'PUT', 'POST']), 'SEND', 'Use GET, PUT, or POST.'],
  [z.url(), 'example', 'Use a URL such as https://example.com.'],
  [z.string().regex(/^a$/), 'b', 'This is not in the right form.'],
  [z.strictObject({}), { colour: 1 }, 'Belfry does not know "colour".'],
  [z.string().refine(() => false), 'a', 'This is not valid.'],
  [z.int().max(5, 'Its own words.'), 6, 'Its own words.'],
])("a failed check is put in a person's words: %#", (schema, value, message) => {
  expect(() => parseInput(z.object({ field: schema }), { field: value })).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ field: ['field'], message })] }),
  );
});
