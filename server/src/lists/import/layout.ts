import { mailboxOf } from '../../audience/subscribers/email/cells.ts';
import { subscriberKindNamed } from '../../audience/subscribers/kinds.ts';
import { addressFields, type Field, fieldOfHeader, lettersOf, repeatableFields } from './columns.ts';
import { sampleRows } from './csv-rows.ts';
import { entriesOf } from './pasted-rows.ts';
import type { Row } from './text.ts';
import { stateOf } from './values.ts';

const STATUSPAGE_MODE = /^(email|sms|webhook|slack|teams)$/i;
/** A title may hold an address or two, say of who exported the file. More are data. */
const ADDRESSES_IN_A_TITLE = 2;

export interface Column {
  header: string;
  /** Null for a column that is ignored. */
  field: Field | null;
}

export interface Layout {
  /** Null for a pasted list, which has no columns. */
  delimiter: string | null;
  header: Row | undefined;
  columns: Column[];
}

/** Works out from the start of a file how it is separated, where its header is, and what each column holds. */
export function layoutOf(start: string): Layout {
  const { delimiter, rows } = bestSplit(start);
  const isByPosition = mostly(rows.filter(holdsAddress), startsWithMode);
  const header = headerOf(isByPosition ? rows.slice(0, rows.findIndex(startsWithMode)) : rows);
  const body = rows.filter(({ line }) => line > (header?.line ?? 0));

  if (header ? header.cells.length === 1 && !isByPosition : isPasted(start)) {
    const named = header && fieldOfHeader(header.cells[0] ?? '');
    const entries = body.flatMap(({ cells }) => cells.flatMap(entriesOf));
    const field = named && addressFields.includes(named) ? named : commonestKind(entries).field;
    return { delimiter: null, header, columns: [{ header: header?.cells[0] ?? 'Address', field }] };
  }

  const widest = Math.max(0, ...body.map(({ cells }) => cells.length));
  const width = isByPosition
    ? Math.max(header?.cells.length ?? 0, widest, 4)
    : (header?.cells.length ?? widest);
  const named = Array.from({ length: width }, (_, index): Column => {
    const words = header?.cells[index] ?? '';
    return { header: words || `Column ${index + 1}`, field: fieldOfHeader(words) };
  });
  const third = named[2]?.field;
  if (isByPosition && (!third || third === 'COUNTRY'))
    return { delimiter, header, columns: byPosition(named) };
  return { delimiter, header, columns: guessColumns(named, body, header === undefined) };
}

function bestSplit(start: string): { delimiter: string; rows: Row[] } {
  const splits = [',', ';', '\t', '|'].map((delimiter) => {
    const rows = sampleRows(start, delimiter);
    const understood = rows.flatMap(({ cells }) =>
      cells.filter((cell) => kindOf(cell) ?? fieldOfHeader(cell)),
    );
    // A bar may be part of an address, so "Jo|jo@example.com" is understood even when it is not split.
    const splitsEveryRow = rows.filter(holdsAddress).every(({ cells }) => cells.length > 1);
    return { delimiter, rows, score: understood.length * 2 + Number(splitsEveryRow) };
  });
  return splits.reduce((best, split) => (split.score > best.score ? split : best));
}

/** The row that names the most fields. Of equals the lower one, since the upper is a title. */
function headerOf(rows: Row[]): Row | undefined {
  let best: { row: Row; count: number } | undefined;
  let addressRows = 0;
  for (const row of rows) {
    if (holdsAddress(row)) {
      if (++addressRows > ADDRESSES_IN_A_TITLE) break;
      continue;
    }
    const named = row.cells.map(fieldOfHeader).filter((field) => field !== null);
    const isBetter = addressRows
      ? named.length > (best?.count ?? 0) && named.some((field) => addressFields.includes(field))
      : named.length >= (best?.count ?? 1);
    if (isBetter) best = { row, count: named.length };
  }
  return best?.row ?? unknownHeaderOf(rows);
}

/** Words that we do not know, one above each cell of the first row with an address. */
function unknownHeaderOf(rows: Row[]): Row | undefined {
  const first = rows.findIndex(holdsAddress);
  const above = rows[first - 1];
  const labels = above?.cells.filter((cell) => /^[^@]*\p{L}[^@]*$/u.test(cell.slice(0, 200))) ?? [];
  return labels.length > 1 && above?.cells.length === rows[first]?.cells.length ? above : undefined;
}

function isPasted(start: string): boolean {
  const lines = start.split(/[\r\n]+/, 300).map(entriesOf);
  const withAddress = lines.filter((entries) => entries.some(kindOf));
  // An address beside something else is a row with columns. Beside more addresses, the something is a slip.
  return mostly(
    withAddress,
    (entries) => mostly(entries, (entry) => entry.includes('@')) || entries.length === 1,
  );
}

/** Statuspage's import form. The third column depends on the first: an SMS country, or a webhook's contact. */
function byPosition(columns: Column[]): Column[] {
  const leading: Field[] = ['CHANNEL', 'ADDRESS', 'CONTACT'];
  return columns.map(({ header, field }, index) => ({
    header,
    field: leading[index] ?? field ?? 'COMPONENTS',
  }));
}

/** Settles what headers leave open or claim twice, from the cells below them. */
export function guessColumns(named: Column[], body: Row[], isHeaderless = false): Column[] {
  const columns = named.map((column, index) => ({
    ...column,
    values: body.map(({ cells }) => cells[index] ?? '').filter(Boolean),
  }));
  const has = (...wanted: (Field | null)[]): boolean => columns.some(({ field }) => wanted.includes(field));
  const drop = (unwanted: (column: (typeof columns)[number], index: number) => unknown): void => {
    for (const column of columns.filter(unwanted)) column.field = null;
  };

  drop(({ field, values }) => field === 'CHANNEL' && values.length > 0 && !values.some(isChannel));
  if (!has('CHANNEL')) {
    // Beside e-mail addresses these are a contact's other details, and no wish for text messages or webhooks.
    const hasMail = has('EMAIL') || columns.some(({ values }) => mostly(values, mailboxOf));
    drop(({ field }) => hasMail && field !== 'EMAIL' && addressFields.includes(field));
  }
  const isFullName = ({ header, field }: Column): boolean =>
    field === 'NAME' && /^(full|display)?name$/.test(lettersOf(header));
  const givenName = columns.some(({ header }) => /^vorname$/.test(lettersOf(header)));
  if (columns.some(isFullName) && !givenName)
    drop((column) => column.field === 'NAME' && !isFullName(column));
  drop(
    ({ field }, index) =>
      field && !repeatableFields.includes(field) && columns.findIndex((one) => one.field === field) < index,
  );

  if (!has(...addressFields)) {
    const [best] = columns
      .map((column) => ({ column, ...commonestKind(column.values) }))
      .sort(
        (one, other) =>
          Number(other.field === 'EMAIL') - Number(one.field === 'EMAIL') || other.count - one.count,
      );
    if (best?.field) best.column.field = best.field;
  }
  for (const column of columns.filter(({ field }) => !field)) {
    const holdsOptOuts = column.values.some((value) => (stateOf(value) ?? 'ACTIVE') !== 'ACTIVE');
    if (holdsOptOuts && mostly(column.values, stateOf)) column.field = 'STATE';
  }
  const [only, another] = columns.filter(({ field, values }) => !field && values.length > 0);
  if (
    isHeaderless &&
    only &&
    !another &&
    mostly(only.values, (value) => !/[\d@]/.test(value) && !stateOf(value))
  )
    only.field = 'NAME';
  return columns.map(({ header, field }) => ({ header, field }));
}

function kindOf(cell: string): Field | null {
  if (mailboxOf(cell)) return 'EMAIL';
  if (/^\+\d[\d ().-]{6,20}$/.test(cell)) return 'PHONE';
  return /^https?:\/\/[^\s,;|]+$/i.test(cell) ? 'URL' : null;
}

function commonestKind(cells: string[]): { field: Field | null; count: number } {
  const kinds = cells.map(kindOf);
  return addressFields
    .map((field) => ({ field, count: kinds.filter((kind) => kind === field).length }))
    .reduce((best, one) => (one.count > best.count ? one : best), { field: null, count: 0 });
}

export function holdsAddress(row: Row): boolean {
  return row.cells.some(kindOf) || (startsWithMode(row) && /\d{6}/.test(row.cells[1] ?? ''));
}

function startsWithMode({ cells: [first = '', second = ''] }: Row): boolean {
  return STATUSPAGE_MODE.test(first) && /[@\d/]/.test(second);
}

function isChannel(cell: string): boolean {
  const word = lettersOf(cell);
  return (
    Boolean(subscriberKindNamed(word)) || STATUSPAGE_MODE.test(word) || /^integration_partner$/i.test(cell)
  );
}

function mostly<Item>(items: Item[], holds: (item: Item) => unknown): boolean {
  return items.filter(holds).length * 2 > items.length;
}
