import { getManyValues, none } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { quoted } from '../../audience/subscribers/file-row.ts';
import { InputError } from '../../platform/input.ts';
import { fieldOfHeader } from './columns.ts';
import { isFence, MAX_ROW_LENGTH, type Row, unreadable } from './text.ts';

/** What Statuspage's API says of a subscriber. It leaves out fields that do not apply, so the first rows may lack them. */
export const STATUSPAGE_FIELDS = [
  'mode',
  'email',
  'endpoint',
  'phone_number',
  'phone_country',
  'components',
  'quarantined_at',
  'created_at',
] as const;

export function isJson(start: string): boolean {
  const lines = start.split('\n').filter((line) => !isRemark(line));
  return /^\s*(\[\s*[{\]]|\{\s*")/.test(lines.join('\n'));
}

function isRemark(line: string): boolean {
  return isFence(line) || /^\s*(\/\/|#)/.test(line);
}

/** Statuspage's fields, and those of the objects at the start. Any writer may leave out one that is empty. */
export async function jsonColumns(start: string): Promise<string[]> {
  const columns = new Set<string>(STATUSPAGE_FIELDS);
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

type Fields = Record<string, unknown>;

/** The outermost objects one at a time, be they in an array, in several pages' arrays, or one on each line. */
async function* objects(
  text: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<{ line: number; fields: Fields }> {
  const parse = jsonParser({ jsonStreaming: true, streamValues: false });
  const object = new Assembler<Fields>();
  let [line, firstLine, length, arrays] = [1, 1, 0, 0];
  const broken = (at = line): Error => unreadable(`The JSON is broken or cut short at line ${at}.`);

  function tokensOf(part: string | typeof none): Token[] {
    try {
      const tokens = parse(part as string);
      return tokens === none ? [] : getManyValues(tokens);
    } catch {
      throw broken();
    }
  }

  /** Pages are joined by hand or by script, so the commas between objects may be missing or left over. */
  function fromNextObject(part: string): string {
    if (isRemark(part)) return '';
    const [between] = /^[\s,[\]]*/.exec(part)!;
    arrays += between.split('[').length - between.split(']').length;
    return part.slice(between.length);
  }

  for await (const piece of text) {
    // The parser tells no places, so it is given no more than a line or an object at a time.
    for (const part of piece.split(/(?<=[\n}\]])/)) {
      const json = object.depth > 0 ? part : fromNextObject(part);
      for (const token of tokensOf(json)) {
        if (object.depth === 0 && token.name !== 'startObject') throw broken();
        if (object.depth === 0) [firstLine, length] = [line, 0];
        if (object.consume(token).depth === 0) yield { line: firstLine, fields: object.current! };
      }
      length += part.length;
      if (length > MAX_ROW_LENGTH) throw broken(firstLine);
      if (part.endsWith('\n')) line++;
    }
  }
  if (tokensOf(none).length > 0 || arrays !== 0) throw broken();
}
