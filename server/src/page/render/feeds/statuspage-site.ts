import { withUploadUrls, uploadPath } from '../../../brand/upload-paths.ts';
import {
  componentShape,
  incidentShape,
  knownAs,
  maintenanceShape,
} from '../../../channels/webhook/statuspage-shapes.ts';
import type { StatuspageFacts } from '../../../events/statuspage-facts.ts';
import { worst } from '../../../status/component-status.ts';
import { nested } from '../../../status/layout.ts';
import { lowerCase } from '../../../status/views.ts';
import type { Layout, Site, Thread } from '../../content/types.ts';
import { maintenanceView } from './threads.ts';

interface Source extends Layout {
  site: Pick<Site, 'id' | 'createdAt' | 'hostedUrl'>;
  statuspage: StatuspageFacts;
}

/** A site's things in Statuspage's shapes, for `api/v2` and the REST API alike. */
export interface Shapes {
  /** By their ids here: the components in the page's order, and then the groups. */
  components: Map<string, object>;
  thread: (thread: Thread) => object;
}

export function shapesOf(source: Source, updatedAt: string): Shapes {
  const { site, statuspage: facts } = source;
  const components = componentShapes(source, updatedAt);

  function shape(shown: Thread): object {
    const setting = {
      projectId: site.id,
      facts,
      components: shown.components.flatMap(({ id }) => components.get(id) ?? []),
    };
    const thread = withWholeUrls(shown, site.hostedUrl);
    if (thread.kind === 'maintenance') return maintenanceShape(maintenanceView(thread), setting);
    const incident = { ...thread, severity: lowerCase(thread.severity), resolvedAt: thread.endedAt };
    return incidentShape(incident, thread.updates, setting);
  }
  return { components, thread: shape };
}

function withWholeUrls(thread: Thread, hostedUrl: string): Thread {
  const updates = thread.updates.map((update) => ({
    ...update,
    body: withUploadUrls(update.body, (name) => `${hostedUrl}/${uploadPath(name)}`),
  }));
  return { ...thread, updates } as Thread;
}

/** To Statuspage, a group is a component that lists others. */
function componentShapes(
  { site, statuspage: facts, ...layout }: Source,
  updatedAt: string,
): Map<string, object> {
  const entries = nested(layout);
  const order = entries.flatMap(({ group, members }) => (group ? [group, ...members] : members));
  const positions = new Map(order.map(({ id }, index) => [id, index + 1]));
  const setting = { projectId: site.id, facts };

  const shapes = new Map<string, object>();
  for (const component of layout.components) {
    const placed = {
      ...component,
      status: lowerCase(component.status),
      position: positions.get(component.id),
    };
    shapes.set(component.id, componentShape(placed, updatedAt, setting));
  }
  for (const { group, members } of entries) {
    if (!group) continue;
    const status = lowerCase(worst(members.map((member) => member.status)));
    const placed = { ...group, status, position: positions.get(group.id), createdAt: site.createdAt };
    shapes.set(group.id, {
      ...componentShape(placed, updatedAt, setting),
      showcase: false,
      group: true,
      components: members.map(({ id }) => knownAs(facts, id)),
    });
  }
  return shapes;
}
