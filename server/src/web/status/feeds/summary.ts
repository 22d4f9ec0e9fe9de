import {
  descriptions,
  incidentShape,
  maintenanceShape,
  type Setting,
} from '../../../channels/webhook/statuspage-shapes.ts';
import type { Component, ComponentGroup } from '../../../generated/prisma/client.ts';
import type { Services } from '../../../platform/services.ts';
import { statusPageUrl } from '../../../platform/urls.ts';
import { worst } from '../../../status/component-status.ts';
import { incidentUrl } from '../../../status/incidents/views.ts';
import { pageStatus } from '../../../status/page-status.ts';
import type { PublicStatus } from '../../../status/public-status.ts';
import { lowerCase } from '../../../status/views.ts';

/** Statuspage's `api/v2/summary.json`: what is wrong now, and what is planned. */
export async function summaryOf(status: PublicStatus, { db, settings, clock }: Services): Promise<object> {
  const { project, open, maintenance } = status;
  const indicator = await pageStatus(db, project.id);
  const updatedAt = clock.now();
  const components = componentShapes(status, updatedAt);
  const settingOf = (ids: string[]): Setting => ({
    pageId: project.id,
    components: ids.flatMap((id) => components.get(id) ?? []),
  });

  return {
    page: {
      id: project.id,
      name: project.name,
      url: statusPageUrl(settings, project),
      time_zone: project.timeZone,
      updated_at: updatedAt,
    },
    status: { indicator, description: descriptions[indicator] },
    components: [...components.values()],
    incidents: open.map((incident) =>
      incidentShape(
        {
          ...incident,
          status: lowerCase(incident.status),
          severity: lowerCase(incident.severity),
          url: incidentUrl(settings, project, { ...incident, internal: false }),
          startedAt: incident.startedAt.toISOString(),
          resolvedAt: null,
        },
        incident.updates.map((update) => ({
          ...update,
          status: lowerCase(update.status),
          createdAt: update.createdAt.toISOString(),
        })),
        settingOf(incident.components.map(({ componentId }) => componentId)),
      ),
    ),
    scheduled_maintenances: maintenance.current.map((each) =>
      maintenanceShape(each, settingOf(each.components.map(({ id }) => id))),
    ),
  };
}

/** By id and in order. To Statuspage, a group is a component that lists others. */
function componentShapes(
  { project, groups, components }: PublicStatus,
  updatedAt: Date,
): Map<string, object> {
  const members = new Map<string | null, Component[]>(groups.map(({ id }) => [id, []]));
  for (const component of components) members.get(component.groupId)?.push(component);

  function shape(item: Component | ComponentGroup): object {
    const { id, name, position } = item;
    const common = {
      id,
      name,
      position,
      page_id: project.id,
      updated_at: updatedAt,
      only_show_if_degraded: false,
    };
    if ('status' in item) {
      const { status, description, groupId, createdAt } = item;
      return {
        ...common,
        status: lowerCase(status),
        description,
        created_at: createdAt,
        showcase: true,
        group: false,
        group_id: groupId,
      };
    }
    const inside = members.get(id) ?? [];
    return {
      ...common,
      status: lowerCase(worst(inside.map(({ status }) => status))),
      description: null,
      created_at: project.createdAt,
      showcase: false,
      group: true,
      group_id: null,
      components: inside.map((member) => member.id),
    };
  }

  const items = [...groups, ...components].sort((one, other) => one.position - other.position);
  return new Map(items.map((item) => [item.id, shape(item)]));
}
