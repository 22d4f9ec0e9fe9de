import { descriptions, knownAs } from '../../../channels/webhook/statuspage-shapes.ts';
import type { FeedsContent, FrontContent, Thread } from '../../content/types.ts';
import { jsonFile, type RenderOptions, type SiteFile } from '../file.ts';
import { overall } from '../overall.ts';
import { shapesOf } from './statuspage-site.ts';
import { changedAt, latest } from './threads.ts';

// Statuspage's `api/v2`, which status aggregators and many scripts read.

const LISTED = 50;

/** What is wrong now, and what is planned. */
export function currentJsonFiles(front: FrontContent, options: RenderOptions): SiteFile[] {
  const { site, open, planned, resolved, pastMaintenance } = front;
  const threads = [...open, ...planned, ...resolved, ...pastMaintenance];
  const { file, components, shapes } = api(
    front,
    latest([site.createdAt, front.changedAt, ...threads.map(changedAt)]),
    options,
  );
  const { indicator } = overall(front);
  const status = { indicator, description: descriptions[indicator] };
  const incidents = shapes(open);
  const maintenance = (wanted: string): object => ({
    scheduled_maintenances: shapes(planned.filter((each) => each.status === wanted)),
  });
  return [
    file('summary', { status, components, incidents, scheduled_maintenances: shapes(planned) }),
    file('status', { status }),
    file('components', { components }),
    file('incidents/unresolved', { incidents }),
    file('scheduled-maintenances/upcoming', maintenance('scheduled')),
    file('scheduled-maintenances/active', maintenance('in_progress')),
  ];
}

/** The newest of each kind, whether or not they are over. */
export function pastJsonFiles(feeds: FeedsContent, options: RenderOptions): SiteFile[] {
  const { site, incidents, maintenance } = feeds;
  const { file, shapes } = api(
    feeds,
    latest([site.createdAt, ...[...incidents, ...maintenance].map(changedAt)]),
    options,
  );
  const newest = (threads: Thread[]): object[] =>
    shapes(threads.toSorted((one, other) => other.startedAt.localeCompare(one.startedAt)).slice(0, LISTED));
  return [
    file('incidents', { incidents: newest(incidents) }),
    file('scheduled-maintenances', { scheduled_maintenances: newest(maintenance) }),
  ];
}

interface Api {
  file: (name: string, value: object) => SiteFile;
  components: object[];
  shapes: (threads: Thread[]) => object[];
}

function api(content: FrontContent | FeedsContent, updatedAt: string, { notice, asOf }: RenderOptions): Api {
  const { site } = content;
  const { components, thread } = shapesOf(content, updatedAt);
  const page = {
    id: knownAs(content.statuspage, site.id),
    name: site.name,
    url: site.url,
    time_zone: site.timeZone,
    updated_at: updatedAt,
    ...(notice && { notice }),
    ...(asOf && { as_of: asOf }),
  };
  return {
    file: (name, value) => jsonFile(`api/v2/${name}.json`, { page, ...value }),
    components: [...components.values()],
    shapes: (threads) => threads.map(thread),
  };
}
