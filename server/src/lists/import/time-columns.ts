import { quoted } from '../../audience/subscribers/file-row.ts';
import type { Cells } from './cells.ts';
import type { Field } from './columns.ts';
import { type DateOrder, orderShownBy, timeOf } from './times.ts';
import { isBlank, isYesOrNo, stateOf } from './values.ts';

const timeFields = ['CREATED_AT', 'CONFIRMED_AT', 'UNSUBSCRIBED', 'BOUNCED'] as const satisfies Field[];

type TimeField = (typeof timeFields)[number];

export type TimeReader = (cells: Cells, field: TimeField) => Date | undefined;

const meanings: Record<TimeField, string> = {
  CREATED_AT: 'subscribing',
  CONFIRMED_AT: 'confirming',
  UNSUBSCRIBED: 'unsubscribing',
  BOUNCED: 'a bounce',
};

/**
 * Reads times by their column: one 31/01/2026 among the first rows settles what 01/02/2026 means.
 * Failing that, the file's other dates do. What cannot be read is named in `notes`, once for each column.
 */
export function timeReader(
  sample: Cells[],
  chosen: DateOrder | null | undefined,
  notes: Set<string>,
): TimeReader {
  const orderIn = (fields: readonly TimeField[]): DateOrder | undefined => {
    const cells = sample.flatMap((row) => fields.flatMap((field) => row.all(field)));
    const [only, another] = new Set(cells.flatMap((cell) => orderShownBy(cell) ?? []));
    return another ? undefined : only;
  };
  const orders = new Map(
    timeFields.map((field) => [field, chosen ?? orderIn([field]) ?? orderIn(timeFields)]),
  );
  const noted = new Set<string>();

  function explain(cell: string, line: number, field: TimeField): void {
    const isAmbiguous = orderShownBy(cell) === null && timeOf(cell, 'DAY_FIRST') !== undefined;
    const kind = `${field} ${isAmbiguous}`;
    if (noted.has(kind)) return;
    noted.add(kind);
    const fault = isAmbiguous
      ? `${quoted(cell)} may have the day or the month first. Choose the order of dates`
      : `The time of ${meanings[field]} cannot be read. Write it like 2026-01-31 14:00`;
    notes.add(`Line ${line}: ${fault}. Otherwise such rows get the time of the import.`);
  }

  return (cells, field) => {
    const cell = cells.all(field).find(isMeantAsTime);
    if (!cell) return undefined;
    const time = timeOf(cell, orders.get(field));
    if (!time) explain(cell, cells.line, field);
    return time;
  };
}

/** Such a column may also hold yes and no, or the addresses themselves. */
function isMeantAsTime(cell: string): boolean {
  return !isBlank(cell) && !isYesOrNo(cell) && !stateOf(cell) && !cell.includes('@');
}
