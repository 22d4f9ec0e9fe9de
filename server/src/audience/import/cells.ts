import { unescapeCell } from '../export/csv.ts';
import type { Field } from './columns.ts';
import { groupBy } from './group-by.ts';
import type { Column } from './layout.ts';
import type { Row } from './text.ts';

/** A row's cells by what they hold. */
export interface Cells {
  /** Empty if the file has no such column. */
  one(field: Field): string;
  /** One for each column that holds the field. */
  all(field: Field): string[];
}

export function cellsBy(columns: Column[]): (row: Row) => Cells {
  const places = groupBy(columns.keys(), (index) => columns[index]?.field);
  return ({ cells }) => {
    const at = (index: number | undefined): string =>
      index === undefined ? '' : unescapeCell(cells[index] ?? '');
    return {
      one: (field) => at(places.get(field)?.[0]),
      all: (field) => places.get(field)?.map(at) ?? [],
    };
  };
}
