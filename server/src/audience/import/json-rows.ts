import { InputError } from '../../platform/input.ts';
import { fieldOfHeader } from './columns.ts';
import { MAX_ROW_LENGTH, type Row, unreadable } from './text.ts';
import { quoted } from './values.ts';

/** What Statuspage's API says of a subscriber. It leaves out fields that do not apply, so the first rows may lack them. */
const STATUSPAGE_FIELDS = [
  'mode',
  'email',
  'endpoint',
  'phone_number',
  'phone_country',
  'components',
  'quarantined_at',
  'created_at',
];

export function isJson(start: string): boolean {
  return /^\s*(\[\s*[{\]]|\{\s*")/.test(start);
}

/** Statuspage's fields, and those of the objects at the start. Any writer may leave out one that is empty. */
export async function jsonColumns(start: string): Promise<string[]> {
  const columns = new Set(STATUSPAGE_FIELDS);
  try {
    for await (const { fields } of objects([start]))
      for (const name of Object.keys(fields)) columns.add(storable(name));
  } catch (error) {
    // The start may end in the middle of an object. Reading the rows finds a real break.
    if (!(error instanceof InputError)) throw error;
  }
  return [...columns];
}

export async function* jsonRows(text: AsyncIterable<string>, columns: string[]): AsyncGenerator<Row> {
  const known = new Set(columns);
  for await (const { line, fields } of objects(text)) {
    const row: Row = { line, cells: columns.map((column) => cellOf(fields[column])) };
    // It may be an opt-out, or narrow what they follow.
    const late = Object.keys(fields)
      .map(storable)
      .find((name) => !known.has(name) && cellOf(fields[name]) && fieldOfHeader(name));
    if (late) row.fault = `The field ${quoted(late)} is new this far into the file. Put this object first.`;
    yield row;
  }
}

function storable(words: string): string {
  return words.replace(/[\0\p{Cs}]/gu, '\uFFFD').trim();
}

function cellOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  // JSON can spell what PostgreSQL cannot store.
  return typeof value === 'string' ? storable(value) : JSON.stringify(value);
}

/** The outermost objects one at a time, be they in an array, in several pages' arrays, or one on each line. */
async function* objects(
  text: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<{ line: number; fields: Record<string, unknown> }> {
  let [line, firstLine, depth, arrays, source] = [1, 1, 0, 0, ''];
  let [inString, escaped] = [false, false];
  const broken = (at: number): Error => unreadable(`The JSON is broken or cut short at line ${at}.`);

  for await (const piece of text) {
    let from = 0;
    for (let index = 0; index < piece.length; index++) {
      const character = piece[index] as string;
      if (character === '\n') line++;
      if (depth === 0) {
        if (character === '{') [depth, from, firstLine] = [1, index, line];
        else if (character === '[') arrays++;
        else if (character === ']') arrays--;
        else if (!/[\s,]/.test(character)) throw broken(line);
      } else if (escaped) escaped = false;
      else if (character === '\\') escaped = true;
      else if (character === '"') inString = !inString;
      else if (!inString && character === '{') depth++;
      else if (!inString && character === '}' && --depth === 0) {
        const fields = parseObject(source + piece.slice(from, index + 1));
        if (!fields) throw broken(firstLine);
        source = '';
        yield { line: firstLine, fields };
      }
    }
    if (depth > 0) source += piece.slice(from);
    if (source.length > MAX_ROW_LENGTH) throw broken(firstLine);
  }
  if (depth > 0 || arrays !== 0) throw broken(line);
}

function parseObject(source: string): Record<string, unknown> | null {
  try {
    return JSON.parse(source) as Record<string, unknown>;
  } catch {
    return null;
  }
}
