import type { Services } from '../platform/services.ts';
import { bringDrafts } from './drafts.ts';
import { bringHistory } from './history.ts';
import { bringLayout } from './layout.ts';
import { claimPage, settlePage } from './page.ts';
import type { Report } from './report.ts';
import { type Order, Run } from './run.ts';
import { type ClientOptions, StatuspageClient } from './statuspage/client.ts';
import { thread, type ThreadRecord } from './statuspage/records.ts';
import { PUBLIC_HISTORY, readAccount, readPublicPage } from './statuspage/source.ts';
import { bringSubscribers } from './subscribers/lists.ts';

export interface BringOptions extends Omit<ClientOptions, 'baseUrl'> {
  onProgress?: (report: Report) => void;
}

/** The steps of an import. Each can be repeated. `order.report` is filled in as it goes. */
export async function bringEverything(
  services: Services,
  order: Order,
  options: BringOptions,
): Promise<void> {
  const baseUrl = order.pageId ? `${order.url}/pages/${order.pageId}` : `${order.url}/api/v2`;
  const client = new StatuspageClient(services.http.team, { ...options, baseUrl });
  const run = new Run(services, client, order, options);

  const reading = (): Promise<void> => run.progress('Reading components and incidents');
  await reading();
  const contents = await (run.isPublic ? readPublicPage(client) : readAccount(client, reading));
  await claimPage(run, contents.page);
  const records = run.read('incidents', 'Incident', thread, contents.threads);

  await run.progress('Components');
  const layout = await bringLayout(
    run,
    contents.components,
    run.isPublic ? publicHistoryFrom(run, records) : undefined,
  );
  const open = await bringHistory(run, { records, listed: contents.threads }, layout);
  await settlePage(run, layout, open);
  if (run.isPublic)
    return run.omit('Subscribers and templates', 'Only an import with an API key brings them.');

  await bringDrafts(run, contents.templates);
  await bringSubscribers(run, open);
}

/** The day from which a public page shows every incident, if there may be older ones. */
function publicHistoryFrom(run: Run, records: ThreadRecord[]): string | undefined {
  const days = records
    .filter((record) => !record.scheduled_for)
    .map((record) => record.created_at.toISOString());
  const day = days.sort().at(-PUBLIC_HISTORY)?.slice(0, 10);
  if (day)
    run.omit(
      `History before ${day}`,
      'A public page shows only its newest incidents, so uptime counts from that day.',
    );
  return day;
}
