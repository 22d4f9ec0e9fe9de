import { MAX_ROW_LENGTH, type Row, unreadable } from './text.ts';

/** A list without columns: any number of addresses on a line, each with or without a name. */
export async function* pastedRows(text: AsyncIterable<string>): AsyncGenerator<Row> {
  let [line, rest] = [0, ''];
  const rowsOf = (words: string): Row[] => {
    line++;
    return entriesOf(words).map((entry) => ({ line, cells: [entry] }));
  };
  for await (const piece of text) {
    // A CR at the very end may be the first half of a CRLF.
    const lines = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    for (const words of lines) yield* rowsOf(words);
    if (rest.length > MAX_ROW_LENGTH)
      throw unreadable(`Line ${line + 1} is too long. Put each address on a line of its own.`);
  }
  yield* rowsOf(rest);
}

export function entriesOf(line: string): string[] {
  const entries: string[] = [];
  let surname = '';
  const pieces = piecesOf(line).flatMap((piece) => piecesOf(unquote(piece)));
  for (const [index, piece] of pieces.entries()) {
    // Mail programs copy `Doe, Jo <jo@example.com>` without quotes.
    if (!surname && !piece.includes('@') && pieces[index + 1]?.endsWith('>')) {
      surname = `${piece}, `;
      continue;
    }
    const words = piece.split(/\s+/);
    if (!surname && words.every((word) => /^[^<]+@/.test(word))) for (const word of words) entries.push(word);
    else entries.push(surname + piece);
    surname = '';
  }
  return entries;
}

function piecesOf(words: string): string[] {
  const pieces = words.match(/(?:"[^"]{0,500}"|[^,;\t])+/g) ?? [];
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

/** A spreadsheet with one column still quotes its cells. */
function unquote(piece: string): string {
  return piece.startsWith('"') && piece.endsWith('"')
    ? piece.slice(1, -1).replaceAll('""', '"').trim()
    : piece;
}
