import type { EventFacts } from '../../events/statuspage-facts.ts';
import type { ComponentChangeView, ComponentView, EventView } from '../../events/views.ts';
import type { Message } from '../channel.ts';
import {
  componentShape,
  descriptions,
  incidentShape,
  knownAs,
  maintenanceShape,
} from './statuspage-shapes.ts';

const noFacts: EventFacts = { aliases: {}, affected: {}, components: {} };

/** What Statuspage says of its own features. */
export const unusedFields = {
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
export function statuspageBodies({ data, timestamp, statuspage }: Message['event']): object[] {
  const { project, incident, maintenance, components = [], pageStatus = 'none' } = data;
  const facts = statuspage ?? noFacts;
  const page = {
    id: knownAs(facts, project.id),
    status_indicator: pageStatus,
    status_description: descriptions[pageStatus],
  };
  const componentOf = (component: ComponentView): object =>
    componentShape({ ...component, ...facts.components[component.id] }, timestamp, {
      projectId: project.id,
      facts,
    });

  const setting = {
    projectId: project.id,
    facts,
    components: (incident ?? maintenance)?.components.map(componentOf) ?? [],
  };
  const thread = incident
    ? incidentShape(incident, [latestOf(incident, data), ...incident.earlierUpdates], setting)
    : maintenance && maintenanceShape({ ...maintenance, update: latestOf(maintenance, data) }, setting);
  if (thread) {
    const postmortem = incident?.postmortem ?? null;
    return [
      { page, incident: { ...thread, ...unusedFields, postmortem_body: postmortem, updated_at: timestamp } },
    ];
  }

  if (components.length === 0) return [{ page }];
  return components.map((change) => ({
    page,
    component_update: componentUpdateOf(change, knownAs(facts, change.id), timestamp),
    component: componentOf(change),
  }));
}

/** Statuspage knows no retractions, so only the last update can say that this is more than an ending. */
function latestOf<Update extends { body: string }>(
  { update }: { update: Update },
  { retraction }: EventView,
): Update {
  if (!retraction || retraction.update) return update;
  return { ...update, body: `This was published in error, and has been withdrawn. ${update.body}`.trim() };
}

function componentUpdateOf(change: ComponentChangeView, componentId: string, timestamp: string): object {
  return {
    id: `${change.id}-${Date.parse(timestamp)}`,
    component_id: componentId,
    component_type: 'Component',
    old_status: change.previousStatus,
    new_status: change.status,
    created_at: timestamp,
  };
}
