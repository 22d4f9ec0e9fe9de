import { fieldOfHeader } from './columns.ts';
import { csvRows } from './csv-rows.ts';
import { isJson, jsonColumns, jsonRows } from './json-rows.ts';
import { type Column, guessColumns, holdsAddress, type Layout, layoutOf } from './layout.ts';
import { pastedRows } from './pasted-rows.ts';
import { decode, isFence, peek, type Row, unreadable } from './text.ts';

const SAMPLE_LENGTH = 128 * 1024;

/** A file of any of the forms that an import takes, as columns and rows. */
export interface Table {
  columns: Column[];
  rows: AsyncIterable<Row>;
}

export async function readTable(bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Table> {
  const { start, whole } = await peek(decode(bytes), SAMPLE_LENGTH);
  if (start.trim() === '') throw unreadable('The file is empty.');
  if (isJson(start)) {
    const headers = await jsonColumns(start);
    const named = headers.map((header) => ({ header, field: fieldOfHeader(header) }));
    return { columns: guessColumns(named, []), rows: jsonRows(whole, headers) };
  }
  const layout = layoutOf(start);
  const rows = layout.delimiter ? csvRows(whole, layout.delimiter) : pastedRows(whole);
  return { columns: layout.columns, rows: belowHeader(rows, layout) };
}

async function* belowHeader(rows: AsyncIterable<Row>, { header, columns }: Layout): AsyncGenerator<Row> {
  for await (const row of rows) {
    const { line, cells } = row;
    // A hint for Excel, which names the separator.
    if (line === 1 && cells[0]?.startsWith('sep=')) continue;
    if (cells.length === 1 && isFence(cells[0]!)) continue;
    if (header && line <= header.line) {
      if (holdsAddress(row))
        yield { ...row, fault: `This is above the header, which is on line ${header.line}.` };
      continue;
    }
    // Files that were joined repeat their header.
    if (header?.cells.every((cell, index) => cell === cells[index])) continue;
    // A remark beside the table.
    if (
      header &&
      cells.every((cell, index) => !cell || !(header.cells[index] || columns[index]?.field)) &&
      !holdsAddress(row)
    )
      continue;
    yield row;
  }
}
