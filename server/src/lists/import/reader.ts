import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Newcomer } from '../../audience/subscribers/enlist.ts';
import { quoted, refuse, RowFault } from '../../audience/subscribers/file-row.ts';
import type { OptOut } from '../../audience/subscribers/opt-outs.ts';
import { hexOf } from '../../ledger/recipients.ts';
import { cut } from '../../platform/cut.ts';
import { inputError, line, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { cellsBy } from './cells.ts';
import { addressFields, fields, repeatableFields } from './columns.ts';
import { entryReader } from './entries.ts';
import { followsOfRows } from './follows.ts';
import type { Column } from './layout.ts';
import { readTable } from './table.ts';
import { type Row, unreadable } from './text.ts';
import { timeReader } from './time-columns.ts';
import { dateOrders } from './times.ts';
import { ignoredAnswerNotes, overflowChecker } from './unread-cells.ts';

const BATCH_SIZE = 2000;
/** Ends a batch of unusually long rows early. */
const BATCH_LENGTH = 4_000_000;
/** About a millisecond's work. The statements that store the batch before wait no longer than that for their turn. */
const ROWS_PER_TURN = 100;
const MAX_COLUMNS = 1000;

const choicesSchema = z.object({
  columns: z.array(z.enum(fields).nullable()).max(MAX_COLUMNS).nullish(),
  components: z
    .array(z.object({ from: line(200), component: line(200).nullish(), group: line(200).nullish() }))
    .max(5000)
    .nullish(),
  state: z.enum(['ACTIVE', 'UNCONFIRMED', 'SUPPRESSED', 'UNSUBSCRIBED']).nullish(),
  dateOrder: z.enum(dateOrders).nullish(),
});

/** How an admin wants a file read: what its columns hold, what its component ids are here, and what holds for all rows. */
export type ImportChoices = z.infer<typeof choicesSchema>;

export function parseChoices(input: unknown): ImportChoices {
  const choices = parseInput(choicesSchema, input);
  const single = choices.columns?.filter((field) => field && !repeatableFields.includes(field)) ?? [];
  const twice = single.find((field, index) => single.indexOf(field) < index);
  if (twice) throw inputError('INVALID', ['columns'], `Only one column can hold ${twice}.`);
  return choices;
}

export interface Refusal extends Pick<Row, 'line' | 'cells'> {
  position: number;
  cause: string;
}

export interface Batch {
  newcomers: Newcomer[];
  optOuts: OptOut[];
  refusals: Refusal[];
  /** How many of the file's rows came before it. */
  after: number;
  /** How many of the file's rows have been read with this batch. */
  through: number;
}

export interface ListReader {
  columns: Column[];
  /** The rows after the first `skip`. Throws an `InputError` on coming to a place where the file cannot be read. */
  batches(skip?: number): AsyncGenerator<Batch>;
  /** What has been met so far. */
  notes: Set<string>;
  unknownComponents: Set<string>;
  /** The keys of the project's foreign opt-outs, and of those in the rows so far. */
  foreignKeys: Set<string>;
  /** Whether it can hold opt-outs without an address, as an export does. */
  hasHashes: boolean;
}

/** The one way in which a file of subscribers is read. It holds no more than a batch in memory. */
export async function readList(
  services: Services,
  projectId: string,
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  choices: ImportChoices,
): Promise<ListReader> {
  const { db } = services;
  const follows = await followsOfRows(db, projectId, choices.components ?? []);
  const incidents = await db.incident.findMany({
    where: { projectId, internal: false },
    select: { id: true },
  });
  const storedKeys = await db.foreignListKey.findMany({ where: { projectId } });
  const table = await readTable(bytes);
  if (table.columns.length > MAX_COLUMNS) throw unreadable('The file has more than 1,000 columns.');

  const columns = table.columns.map(({ header, field }, index) => ({
    header: cut(header, 200),
    field: choices.columns ? (choices.columns[index] ?? null) : field,
  }));
  const notes = new Set(isFromListmonk(columns) ? [LISTMONK_NOTE] : []);
  const cellsOf = cellsBy(columns);
  const foreignKeys = new Set(storedKeys.map(({ key }) => hexOf(key)));

  /** Gives the function that puts a row where it belongs in a batch. The first rows show how to read the others. */
  function sorter(sample: Row[]): (row: Row, position: number, batch: Batch) => void {
    for (const note of ignoredAnswerNotes(columns, sample)) notes.add(note);
    const checkOverflow = overflowChecker(columns, follows, notes);
    const entryOf = entryReader(services, {
      projectId,
      follows,
      notes,
      foreignKeys,
      timeIn: timeReader(sample.map(cellsOf), choices.dateOrder, notes),
      assumed: choices.state === 'SUPPRESSED' ? 'GONE' : (choices.state ?? 'ACTIVE'),
      incidents: new Set(incidents.map(({ id }) => id)),
    });
    return (row, position, batch) => {
      try {
        if (row.fault) refuse(row.fault);
        checkOverflow(row);
        const entry = entryOf(cellsOf(row));
        if ('state' in entry) batch.newcomers.push(entry);
        else batch.optOuts.push(entry);
      } catch (error) {
        if (!(error instanceof RowFault)) throw error;
        batch.refusals.push({ position, line: row.line, cells: row.cells, cause: error.cause });
      }
    };
  }

  async function* batches(skip = 0): AsyncGenerator<Batch> {
    requireAddresses(columns);
    let sort: ReturnType<typeof sorter> | undefined;
    let position = 0;
    for await (const rows of inBatches(table.rows)) {
      sort ??= sorter(rows);
      const [after, through] = [Math.max(position, skip), position + rows.length];
      const batch: Batch = { newcomers: [], optOuts: [], refusals: [], after, through };
      for (const row of rows) {
        if (++position > skip) sort(row, position, batch);
        if (position % ROWS_PER_TURN === 0) await setImmediate();
      }
      if (position > skip) yield batch;
    }
    if (position === 0) throw unreadable('The file has a header, but no rows.');
  }

  const hasHashes = columns.some(({ field }) => field === 'ADDRESS_HASH');
  return { columns, batches, notes, unknownComponents: follows.unknown, foreignKeys, hasHashes };
}

async function* inBatches(rows: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  let [batch, length]: [Row[], number] = [[], 0];
  for await (const row of rows) {
    batch.push(row);
    for (const cell of row.cells) length += cell.length + 1;
    if (batch.length < BATCH_SIZE && length <= BATCH_LENGTH) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

const LISTMONK_NOTE =
  'listmonk exports "enabled" even for someone who left a list, so first import its unsubscribed subscriptions as "People who unsubscribed". Of a double opt-in list, import only the confirmed. Of a single opt-in list, import the unconfirmed too: listmonk mails them.';

function isFromListmonk(columns: Column[]): boolean {
  return ['uuid', 'attributes', 'status'].every((name) => columns.some(({ header }) => header === name));
}

function requireAddresses(columns: Column[]): void {
  if (columns.some(({ field }) => addressFields.includes(field) || field === 'ADDRESS_HASH')) return;
  const headers = columns.slice(0, 10).map(({ header }) => quoted(header));
  throw unreadable(
    `No column holds e-mail addresses. Give one the header "email". The columns are ${headers.join(', ')}.`,
  );
}
