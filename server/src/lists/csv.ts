import { stringify } from 'csv-stringify/sync';

/** Tells a spreadsheet that the file is UTF-8. */
const BOM = '\uFEFF';
/** What a spreadsheet would run, after any apostrophes: those are escaped too, so that reading back is exact. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** A CSV file that is safe to open in a spreadsheet, page by page. */
export async function* csvFile(header: string[], pages: AsyncIterable<string[][]>): AsyncGenerator<string> {
  yield BOM + csvLines([header]);
  for await (const page of pages) yield csvLines(page);
}

function csvLines(rows: string[][]): string {
  return stringify(rows, {
    record_delimiter: '\r\n',
    quoted_match: /[;\t\r\n]/,
    cast: { string: (cell) => (FORMULA.test(cell) ? `'${cell}` : cell) },
  });
}
