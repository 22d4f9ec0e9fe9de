import type { ComponentChangeView, ComponentView } from '../../events/views.ts';
import type { Message } from '../channel.ts';
import { descriptions, incidentShape, maintenanceShape } from './statuspage-shapes.ts';

/** What Statuspage's webhooks say of its own features. */
const unusedFields = {
  impact_override: null,
  backfilled: false,
  scheduled_remind_prior: false,
  scheduled_reminded_at: null,
  scheduled_auto_in_progress: false,
  scheduled_auto_completed: false,
  postmortem_body_last_updated_at: null,
  postmortem_ignored: false,
  postmortem_published_at: null,
  postmortem_notified_subscribers: false,
  postmortem_notified_twitter: false,
};

/** An event as Statuspage would post it, less `meta`: one body for an incident or maintenance, and one for each changed component. */
export function statuspageBodies({ data, timestamp }: Message['event']): object[] {
  const { project, incident, maintenance, components = [], pageStatus = 'none' } = data;
  const page = { id: project.id, status_indicator: pageStatus, status_description: descriptions[pageStatus] };
  const componentOf = ({ id, name, status }: ComponentView): object => ({
    id,
    page_id: project.id,
    name,
    status,
    updated_at: timestamp,
  });

  const setting = {
    pageId: project.id,
    components: (incident ?? maintenance)?.components.map(componentOf) ?? [],
  };
  const thread = incident
    ? incidentShape(incident, [incident.update, ...incident.earlierUpdates], setting)
    : maintenance && maintenanceShape(maintenance, setting);
  if (thread) {
    const postmortem = incident?.postmortem ?? null;
    return [
      { page, incident: { ...thread, ...unusedFields, postmortem_body: postmortem, updated_at: timestamp } },
    ];
  }

  if (components.length === 0) return [{ page }];
  return components.map((change) => ({
    page,
    component_update: componentUpdateOf(change, timestamp),
    component: componentOf(change),
  }));
}

function componentUpdateOf(change: ComponentChangeView, timestamp: string): object {
  return {
    id: `${change.id}-${Date.parse(timestamp)}`,
    component_id: change.id,
    component_type: 'Component',
    old_status: change.previousStatus,
    new_status: change.status,
    created_at: timestamp,
  };
}
