import { cut } from '../../platform/cut.ts';

/** About 15,000 tokens. Clients refuse much larger answers, and an agent's context is small. */
export const MAX_ANSWER_LENGTH = 60_000;

/** Tried in turn, until the answer fits. No text is cut below the length of an id or a cursor. */
const allowances = [
  { text: MAX_ANSWER_LENGTH, list: 2000 },
  { text: 4000, list: 500 },
  { text: 1000, list: 100 },
  { text: 300, list: 20 },
  { text: 100, list: 3 },
];

const SHORTENED = 'Long texts and lists were cut to fit. Each cut is marked.';

type Allowance = (typeof allowances)[number];
type Answer = Record<string, unknown>;

/** An answer as JSON of bounded size. */
export function bounded(answer: object): { text: string; value: Answer } {
  let value = answer as Answer;
  let text = JSON.stringify(value);
  for (const allowance of allowances) {
    if (text.length <= MAX_ANSWER_LENGTH) break;
    value = { shortened: SHORTENED, ...shortenFields(answer, allowance) };
    text = JSON.stringify(value);
  }
  return { text, value };
}

function shortenFields(fields: object, allowance: Allowance): Answer {
  // A page keeps all its entries, or its cursor would skip those that were cut.
  const isPage = 'nextCursor' in fields;
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      isPage && Array.isArray(value)
        ? value.map((one) => shorten(one, allowance))
        : shorten(value, allowance),
    ]),
  );
}

function shorten(value: unknown, allowance: Allowance): unknown {
  if (typeof value === 'string') return cut(value, allowance.text, { ending: '… (cut)' });
  if (Array.isArray(value)) {
    const kept = value.slice(0, allowance.list).map((one) => shorten(one, allowance));
    return kept.length < value.length ? [...kept, `… (${value.length - kept.length} more)`] : kept;
  }
  const hasFields = typeof value === 'object' && value !== null && !(value instanceof Date);
  return hasFields ? shortenFields(value, allowance) : value;
}
