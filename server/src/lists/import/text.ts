import { setImmediate } from 'node:timers/promises';
import { type InputError, inputError } from '../../platform/input.ts';

/** Far above any real row. It keeps memory flat when a quote or a line never ends. */
export const MAX_ROW_LENGTH = 1_000_000;

const PIECE_BYTES = { least: 8 * 1024, most: 64 * 1024 };
const LINE_FEED = 10;

const NOT_TEXT =
  'The file is not UTF-8 text. Save it as "CSV UTF-8". A workbook must be saved as CSV first, and a ZIP unpacked.';

/** One row of a file. `fault` says why it cannot be trusted to be what its writer meant. */
export interface Row {
  line: number;
  cells: string[];
  fault?: string;
}

export function unreadable(cause: string): InputError {
  return inputError('INVALID', ['csv'], cause);
}

/** Gives the text in small pieces. Other work gets its turn between them. */
export async function* decode(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const read = (chunk?: Uint8Array): string => {
    if (chunk?.includes(0)) throw unreadable(NOT_TEXT);
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw unreadable(NOT_TEXT);
    }
  };
  for await (const chunk of chunks)
    for (const piece of piecesOf(chunk)) yield await setImmediate(read(piece));
  yield read();
}

/** A piece ends with a line, unless that line is very long. */
function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let from = 0; from < bytes.length;) {
    const longest = bytes.subarray(from, from + PIECE_BYTES.most);
    const length = longest.indexOf(LINE_FEED, PIECE_BYTES.least) + 1 || longest.length;
    yield longest.subarray(0, length);
    from += length;
  }
}

/** The start of a text, and the whole of it still to be read. */
export async function peek(
  text: AsyncGenerator<string>,
  length: number,
): Promise<{ start: string; whole: AsyncIterable<string> }> {
  let start = '';
  while (start.length < length) {
    const next = await text.next();
    if (next.done) break;
    start += next.value;
  }
  async function* whole(): AsyncGenerator<string> {
    yield start;
    yield* text;
  }
  return { start: start.slice(0, length), whole: whole() };
}

/** The line that begins or ends a code block, in a list that was copied from a chat. */
export function isFence(line: string): boolean {
  return /^```\w*$/.test(line.trim());
}

export function countLineBreaks(text: string): number {
  return text.match(/\r\n|\r|\n/g)?.length ?? 0;
}
