import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const EMPTY = 'This cannot be empty.';

const types: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  date: 'a date and time',
  array: 'a list',
  object: 'a set of named values',
  record: 'a set of named values',
};

const formats: Record<string, string> = {
  email: 'an e-mail address such as name@example.com',
  url: 'a URL such as https://example.com',
  date: 'a day such as 2027-03-01',
  datetime: 'a time such as 2027-03-01T22:00:00Z',
};

/** What a person reads of a failed check that has no message of its own. zod's are written for programmers. */
export function plainWords(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'This is missing.';
      if (issue.input === null) return EMPTY;
      return `Use ${types[issue.expected] ?? 'another kind of value'}.`;
    case 'too_big':
      return limit(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return EMPTY;
      return limit(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'invalid_value':
      return `Use ${new Intl.ListFormat('en', { type: 'disjunction' }).format(issue.values.map(String))}.`;
    case 'invalid_format':
      return issue.format in formats ? `Use ${formats[issue.format]}.` : 'This is not in the right form.';
    case 'unrecognized_keys':
      return `Belfry does not know ${issue.keys.map((key) => `"${key}"`).join(', ')}.`;
    default:
      return 'This is not valid.';
  }
}

function limit(origin: string, bound: string, value: number | bigint): string {
  const figure = `${bound} ${value.toLocaleString('en')}`;
  if (origin === 'string') return `Use ${figure} characters.`;
  return origin === 'array' ? `List ${figure}.` : `Use a number of ${figure}.`;
}
