// Turns Statuspage's subscribers into the rows of a list import, whose rules then hold.
import type { Newcomer } from '../../audience/subscribers/enlist.ts';
import { refuse, RowFault } from '../../audience/subscribers/file-row.ts';
import type { OptOut } from '../../audience/subscribers/opt-outs.ts';
import { cellsBy } from '../../lists/import/cells.ts';
import { fieldOfHeader } from '../../lists/import/columns.ts';
import { entryReader } from '../../lists/import/entries.ts';
import { type FollowsReader, MATCHES_NOTHING } from '../../lists/import/follows.ts';
import { STATUSPAGE_FIELDS } from '../../lists/import/json-rows.ts';
import { timeReader } from '../../lists/import/time-columns.ts';
import { itemsOf, type StateWord } from '../../lists/import/values.ts';
import type { Run } from '../run.ts';
import type { SubscriberRecord } from '../statuspage/records.ts';

const chatNames = new Map([
  ['slack', 'Slack'],
  ['teams', 'Teams'],
]);

const cellsOf = cellsBy(STATUSPAGE_FIELDS.map((header) => ({ header, field: fieldOfHeader(header) })));

/** Gives the function that says what a record asks for, or why it cannot come. */
export function recordReader(
  { services, projectId, layoutIds }: Run,
  assumed: StateWord,
): (record: SubscriberRecord) => Newcomer | OptOut | RowFault {
  const notes = new Set<string>();
  const follows: FollowsReader = {
    unknown: new Set(),
    knows: (cell) => layoutIds.has(cell),
    // A component that is gone must stay a choice, since none at all means everything.
    read: ({ components }) => [
      ...new Set(components.flatMap(itemsOf).map((id) => layoutIds.get(id) ?? MATCHES_NOTHING)),
    ],
  };
  const timeIn = timeReader([], null, notes);
  const context = { projectId, assumed, follows, notes, timeIn };
  const entryOf = entryReader(services, { ...context, incidents: new Set(), foreignKeys: new Set() });

  return (record) => {
    try {
      if (chatNames.has(record.mode) && !record.endpoint)
        refuse("Statuspage does not give out this channel's URL. Invite its owner to subscribe again.");
      if (record.page_access_user_id && assumed !== 'UNSUBSCRIBED')
        refuse('They may see only part of an audience-specific page, and would hear of all of it here.');
      return entryOf(cellsOf({ line: 0, cells: STATUSPAGE_FIELDS.map((field) => record[field]) }));
    } catch (error) {
      if (error instanceof RowFault) return error;
      throw error;
    }
  };
}

/** How the report names a subscriber: by their id on Statuspage, and never by their address. */
export function subscriberLabel(record: SubscriberRecord): string {
  const chat = chatNames.get(record.mode);
  if (!chat) return `Subscriber ${record.id}`;
  const place = [record.obfuscated_channel_name, record.workspace_name].filter(Boolean).join(' in ');
  return `${chat} channel ${place && `${place} `}(${record.id})`;
}
