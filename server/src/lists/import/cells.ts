import { groupBy } from '../../platform/group-by.ts';
import { unescapeCell } from '../csv.ts';
import { addressFields, type Field, fieldOfHeader } from './columns.ts';
import type { Column } from './layout.ts';
import type { Row } from './text.ts';

/** A row's cells by what they hold. */
export interface Cells {
  line: number;
  /** Empty if the file has no such column. */
  one(field: Field): string;
  /** One for each column that holds the field. */
  all(field: Field): string[];
}

export function cellsBy(columns: Column[]): (row: Row) => Cells {
  const places = groupBy(columns.keys(), (index) => columns[index]?.field);
  // Addresses under the heading "Unsubscribed" or "Bounced" are that.
  for (const [index, { header, field }] of columns.entries()) {
    const headed = fieldOfHeader(header);
    if (addressFields.includes(field) && (headed === 'UNSUBSCRIBED' || headed === 'BOUNCED')) {
      places.set(headed, [...(places.get(headed) ?? []), index]);
    }
  }
  return ({ line, cells }) => {
    const at = (index: number | undefined): string =>
      index === undefined ? '' : unescapeCell(cells[index] ?? '');
    return {
      line,
      one: (field) => at(places.get(field)?.[0]),
      all: (field) => places.get(field)?.map(at) ?? [],
    };
  };
}
