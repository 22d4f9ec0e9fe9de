import { RowFault } from '../../audience/subscribers/file-row.ts';
import type { StateWord } from '../../lists/import/values.ts';
import type { OpenThread } from '../history.ts';
import type { Counts } from '../report.ts';
import type { Run } from '../run.ts';
import type { Item, List } from '../statuspage/client.ts';
import { subscriber } from '../statuspage/records.ts';
import { type Arrival, Roster } from './apply.ts';
import { recordReader, subscriberLabel } from './entries.ts';

interface SubscriberList extends List {
  name: string;
  assumed: StateWord;
  /** The incident or maintenance that they follow. */
  thread?: string;
}

/** Nothing in a subscriber's record marks the unconfirmed, so each state is asked for by itself. */
const states: [string, StateWord][] = [
  ['active', 'ACTIVE'],
  ['quarantined', 'GONE'],
  ['unconfirmed', 'UNCONFIRMED'],
];

const stateLists = states.map(([state, assumed]): SubscriberList => ({
  name: state,
  assumed,
  path: '/subscribers',
  size: 'limit',
  // Whoever subscribes meanwhile comes last, and moves nobody to another page.
  query: { state, sort_field: 'created_at', sort_direction: 'asc' },
}));

/** Brings subscribers, the followers of what is open, and the opt-outs, which every run reads in full. */
export async function bringSubscribers(run: Run, open: OpenThread[]): Promise<void> {
  const { report, client } = run;
  const roster = new Roster(run);
  const resumed = report.checkpoint;
  const met = new Set<unknown>();
  let hasShifted = false;
  /** Someone who is on two lists has moved while they were read, and those behind them have moved up. */
  function meet(items: Item[]): void {
    hasShifted ||= items.some(({ id }) => met.has(id));
    for (const { id } of items) met.add(id);
  }
  if (resumed) report.counts.subscribers = { ...resumed.counts };

  const first = Math.max(
    0,
    stateLists.findIndex(({ name }) => name === resumed?.list),
  );
  for (const list of stateLists.slice(first)) {
    for await (const { page, items } of client.pages(list, list.name === resumed?.list ? resumed.page : 0)) {
      // This page is read again after a crash, in case some have left the pages before it.
      const checkpoint = { list: list.name, page, counts: { ...report.counts.subscribers } };
      await admit(run, roster, list, items);
      meet(items);
      report.checkpoint = checkpoint;
      await run.progress(`Subscribers: ${totalOf(report.counts.subscribers)}`);
    }
  }

  for (const { alias, id } of open) {
    const path = `/incidents/${alias}/subscribers`;
    const list: SubscriberList = { name: alias, assumed: 'ACTIVE', path, size: 'per_page', thread: id };
    await run.progress('Followers of open incidents');
    for await (const { items } of client.pages(list)) await admit(run, roster, list, items);
  }

  for await (const { items } of client.pages({ path: '/subscribers/unsubscribed', size: 'per_page' })) {
    await release(run, roster, items);
    meet(items);
    await run.progress(`Opt-outs: ${totalOf(report.counts.optOuts)}`);
  }

  for (const list of hasShifted ? stateLists : []) {
    for await (const { items } of client.pages(list)) {
      await admit(
        run,
        roster,
        list,
        items.filter(({ id }) => !met.has(id)),
      );
      await run.progress('Looking for subscribers who moved to another page');
    }
  }
}

async function admit(
  run: Run,
  roster: Roster,
  { assumed, thread }: SubscriberList,
  items: Item[],
): Promise<void> {
  const entryOf = recordReader(run, assumed);
  const arrivals: Arrival[] = [];
  for (const record of run.read('subscribers', 'Subscriber', subscriber, items)) {
    const entry = entryOf(record);
    if (entry instanceof RowFault) run.skip('subscribers', subscriberLabel(record), entry.cause);
    else if ('address' in entry) {
      const followed = thread && { follows: [], incidents: [thread], onlyIncidents: true };
      arrivals.push({ alias: record.id, newcomer: { ...entry, ...followed } });
    }
  }
  add(
    run.report.counts.subscribers,
    await run.services.ledgerDb.$transaction((tx) => roster.admit(tx, arrivals)),
  );
}

async function release(run: Run, roster: Roster, items: Item[]): Promise<void> {
  const entryOf = recordReader(run, 'UNSUBSCRIBED');
  const departures = run.read('optOuts', 'Opt-out', subscriber, items).flatMap((record) => {
    const optOut = entryOf(record);
    return 'address' in optOut ? [] : { alias: record.id, optOut };
  });
  add(
    run.report.counts.optOuts,
    await run.services.ledgerDb.$transaction((tx) => roster.release(tx, departures)),
  );
}

function add(counts: Counts, more: Partial<Counts>): void {
  for (const [name, count] of Object.entries(more)) counts[name as keyof Counts] += count;
}

function totalOf(counts: Counts): string {
  return Object.values(counts)
    .reduce((sum, count) => sum + count)
    .toLocaleString('en');
}
