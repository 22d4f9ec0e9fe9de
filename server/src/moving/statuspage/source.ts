import { z } from 'zod';
import { type Item, items, type List, type StatuspageClient } from './client.ts';
import { page, type PageRecord } from './records.ts';

/** The public files hold this many incidents, and as many maintenances. */
export const PUBLIC_HISTORY = 50;

/** All of a page but its subscribers, as it came. */
export interface Contents {
  page: PageRecord;
  /** With the groups. */
  components: Item[];
  threads: Item[];
  templates: Item[];
}

export async function readAccount(client: StatuspageClient, onPage: () => Promise<void>): Promise<Contents> {
  async function all(list: List): Promise<Item[]> {
    const found: Item[] = [];
    for await (const read of client.pages(list)) {
      found.push(...read.items);
      await onPage();
    }
    return found;
  }
  const details = await client.get('', page);
  const groups = await all({ path: '/component-groups', size: 'per_page' });
  const components = await all({ path: '/components', size: 'per_page' });
  return {
    page: details,
    components: eachOnce([...groups.map((group) => ({ ...group, group: true })), ...components]),
    threads: eachOnce(await all({ path: '/incidents', size: 'limit' })),
    templates: await all({ path: '/incident_templates', size: 'per_page' }),
  };
}

const threadLists = z.object({ incidents: items.default([]), scheduled_maintenances: items.default([]) });

export async function readPublicPage(client: StatuspageClient): Promise<Contents> {
  // The summary has whatever is open, even if it is older than the newest.
  const summary = await client.get('/summary.json', threadLists.extend({ page, components: items }));
  const lists = [
    summary,
    await client.get('/incidents.json', threadLists),
    await client.get('/scheduled-maintenances.json', threadLists),
  ];
  const threads = lists.flatMap((list) => [...list.incidents, ...list.scheduled_maintenances]);
  return { page: summary.page, components: summary.components, threads: eachOnce(threads), templates: [] };
}

function eachOnce(all: Item[]): Item[] {
  return [...new Map(all.map((item) => [item.id, item])).values()];
}
