import { pipeline, Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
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
  return records.map(rowMaker()).filter(hasContent);
}

export async function* csvRows(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Row> {
  let nextLine = 1;
  const parser = parse({
    ...options,
    delimiter,
    on_record(record, { lines }) {
      nextLine = lines + 1;
      return record;
    },
  });
  // A failure on either side surfaces in the loop below.
  pipeline(Readable.from(text, { highWaterMark: 1 }), parser, () => undefined);
  const rowOf = rowMaker();
  try {
    for await (const record of parser) {
      const row = rowOf(record as string[]);
      if (hasContent(row)) yield row;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(`The row at line ${nextLine} never ends. Look for a quotation mark that is not closed.`);
  }
}

function rowMaker(): (record: string[]) => Row {
  let nextLine = 1;
  return (record) => {
    const row: Row = { line: nextLine++, cells: record.map((cell) => cell.trim()) };
    for (const cell of record) {
      const breaks = countLineBreaks(cell);
      nextLine += breaks;
      // The parser keeps the opening quote of a cell that was not closed properly.
      if (breaks > 0 && cell.startsWith('"') && cell.includes('@'))
        row.fault = `A quotation mark is not closed, so this row runs on to line ${nextLine - 1}.`;
    }
    return row;
  };
}

function hasContent({ cells }: Row): boolean {
  return cells.some(Boolean);
}
