import { pipeline, Readable } from 'node:stream';
import { CsvError, type Options, Parser } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { countLineBreaks, MAX_ROW_LENGTH, type Row, unreadable } from './text.ts';

const SAMPLE_ROWS = 300;

const options: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_LENGTH,
};

/** The first rows that are not blank. The text may end in the middle of one. */
export function sampleRows(start: string, delimiter: string): Row[] {
  const records = parseAtOnce(start, {
    ...options,
    delimiter,
    to: SAMPLE_ROWS,
    skip_records_with_error: true,
  });
  const lines = new LineCounter();
  return records.map((record) => lines.rowOf(record)).filter(hasContent);
}

export async function* csvRows(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Row> {
  const parser = new RowParser({ ...options, delimiter });
  // A failure on either side surfaces in the loop below.
  pipeline(Readable.from(text, { highWaterMark: 1 }), parser, () => undefined);
  try {
    for await (const row of parser as AsyncIterable<Row>) if (hasContent(row)) yield row;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      `The row at line ${parser.lines.next} never ends. Look for a quotation mark that is not closed.`,
    );
  }
}

/** Counts lines as it parses, since a failure drops the rows that wait to be read. `on_record` would double its time. */
class RowParser extends Parser {
  readonly lines = new LineCounter();

  override push(record: string[] | null): boolean {
    return super.push(record && this.lines.rowOf(record));
  }
}

class LineCounter {
  next = 1;

  rowOf(record: string[]): Row {
    const row: Row = { line: this.next++, cells: record.map((cell) => cell.trim()) };
    for (const cell of record) {
      const breaks = countLineBreaks(cell);
      this.next += breaks;
      // The parser keeps the opening quote of a cell that was not closed properly.
      if (breaks > 0 && cell.startsWith('"') && cell.includes('@'))
        row.fault = `A quotation mark is not closed, so this row runs on to line ${this.next - 1}.`;
    }
    return row;
  }
}

function hasContent({ cells }: Row): boolean {
  return cells.some(Boolean);
}
