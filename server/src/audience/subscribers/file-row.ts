import { cut } from '../../platform/cut.ts';

type AddressField = 'ADDRESS' | 'EMAIL' | 'PHONE' | 'URL' | 'COUNTRY' | 'CONTACT' | 'WEBHOOK_FORMAT';

/** What a kind of subscriber sees of a row in an imported file. */
export interface FileRow {
  /** Empty if the file has no such column. */
  one(field: AddressField): string;
}

/** The cell in a kind's own column, or else in the column that all kinds share. */
export function addressCell(row: FileRow, own: AddressField): string {
  return row.one(own) || row.one('ADDRESS') || refuse('This row has no address.');
}

/** The cells without the apostrophe that keeps a spreadsheet from taking them for formulas. */
export function bare(cells: string[]): string[] {
  return cells.map((cell) => cell.replace(/^'/, ''));
}

/** Refuses one row. Not an Error, whose stack would cost more than reading the row. */
export class RowFault {
  constructor(readonly cause: string) {}
}

export function refuse(cause: string): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error
  throw new RowFault(cause);
}

/** A cell's words, short enough for a message. */
export function quoted(value: string): string {
  return `"${cut(value, 80)}"`;
}
