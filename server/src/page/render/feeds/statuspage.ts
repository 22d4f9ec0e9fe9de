import { withUploadUrls, uploadPath } from '../../../brand/upload-paths.ts';
import {
  descriptions,
  incidentShape,
  maintenanceShape,
} from '../../../channels/webhook/statuspage-shapes.ts';
import { worst } from '../../../status/component-status.ts';
import { nested } from '../../../status/layout.ts';
import { lowerCase } from '../../../status/views.ts';
import type { FeedsContent, FrontContent, Group, Layout, Site, Thread } from '../../content/types.ts';
import { jsonFile, type RenderOptions, type SiteFile } from '../file.ts';
import { overall } from '../overall.ts';
import { changedAt, latest, maintenanceView } from './threads.ts';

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

function api(content: Layout & { site: Site }, updatedAt: string, { notice, asOf }: RenderOptions): Api {
  const { site } = content;
  const components = componentShapes(content, updatedAt);
  const page = {
    id: site.id,
    name: site.name,
    url: site.url,
    time_zone: site.timeZone,
    updated_at: updatedAt,
    ...(notice && { notice }),
    ...(asOf && { as_of: asOf }),
  };

  function shape(shown: Thread): object {
    const setting = {
      pageId: site.id,
      components: shown.components.flatMap(({ id }) => components.get(id) ?? []),
    };
    const thread = withWholeUrls(shown, site);
    if (thread.kind === 'maintenance') return maintenanceShape(maintenanceView(thread), setting);
    const incident = { ...thread, severity: lowerCase(thread.severity), resolvedAt: thread.endedAt };
    return incidentShape(incident, thread.updates, setting);
  }
  return {
    file: (name, value) => jsonFile(`api/v2/${name}.json`, { page, ...value }),
    components: [...components.values()],
    shapes: (threads) => threads.map(shape),
  };
}

function withWholeUrls(thread: Thread, { hostedUrl }: Site): Thread {
  const updates = thread.updates.map((update) => ({
    ...update,
    body: withUploadUrls(update.body, (name) => `${hostedUrl}/${uploadPath(name)}`),
  }));
  return { ...thread, updates } as Thread;
}

/** By id: the components in the page's order, and then the groups. To Statuspage, a group is a component that lists others. */
function componentShapes(
  { site, ...layout }: Layout & { site: Site },
  updatedAt: string,
): Map<string, object> {
  const entries = nested(layout);
  const order = entries.flatMap(({ group, members }) => (group ? [group, ...members] : members));
  const positions = new Map(order.map(({ id }, index) => [id, index + 1]));
  const common = ({ id, name }: Group): { id: string } & Record<string, unknown> => ({
    id,
    name,
    position: positions.get(id),
    page_id: site.id,
    updated_at: updatedAt,
    only_show_if_degraded: false,
  });

  const components = layout.components.map((component) => ({
    ...common(component),
    status: lowerCase(component.status),
    description: component.description,
    created_at: component.createdAt,
    showcase: true,
    group: false,
    group_id: component.groupId,
  }));
  const groups = entries.flatMap(({ group, members }) =>
    group
      ? {
          ...common(group),
          status: lowerCase(worst(members.map(({ status }) => status))),
          description: null,
          created_at: site.createdAt,
          showcase: false,
          group: true,
          group_id: null,
          components: members.map(({ id }) => id),
        }
      : [],
  );
  return new Map([...components, ...groups].map((shape) => [shape.id, shape]));
}
