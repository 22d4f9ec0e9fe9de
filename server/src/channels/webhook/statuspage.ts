import type { ComponentChangeView, ComponentView, IncidentView, UpdateView } from '../../events/views.ts';
import type { Message } from '../channel.ts';

const descriptions = {
  critical: 'Major System Outage',
  major: 'Partial System Outage',
  minor: 'Minor Service Outage',
  maintenance: 'Service Under Maintenance',
  none: 'All Systems Operational',
};
type Indicator = keyof typeof descriptions;

const indicators = {
  major_outage: 'critical',
  partial_outage: 'major',
  degraded_performance: 'minor',
  under_maintenance: 'maintenance',
  operational: 'none',
} as const;

/** An event as Statuspage would post it, less `meta`: one body for an incident, and one for each changed component. */
export function statuspageBodies({ data, timestamp }: Message['event']): object[] {
  const { project, incident, components = [] } = data;
  const indicator = worstOf([
    ...(incident && incident.status !== 'resolved' ? [impactOf(incident)] : []),
    ...(incident?.components ?? components).map(({ status }) => indicators[status]),
  ]);
  const page = { id: project.id, status_indicator: indicator, status_description: descriptions[indicator] };
  if (incident) return [{ page, incident: incidentOf(incident, project.id) }];
  if (components.length === 0) return [{ page }];
  return components.map((change) => ({
    page,
    component_update: componentUpdateOf(change, timestamp),
    component: componentOf(change, project.id, timestamp),
  }));
}

function worstOf(present: Indicator[]): Indicator {
  return (Object.keys(descriptions) as Indicator[]).find((each) => present.includes(each)) ?? 'none';
}

function impactOf({ severity }: IncidentView): Indicator {
  return severity === 'info' ? 'none' : severity;
}

function incidentOf(incident: IncidentView, pageId: string): object {
  const updates = [incident.update, ...incident.earlierUpdates];
  return {
    id: incident.id,
    page_id: pageId,
    name: incident.title,
    status: incident.status,
    impact: impactOf(incident),
    impact_override: null,
    shortlink: incident.url,
    backfilled: false,
    created_at: incident.startedAt,
    updated_at: incident.update.createdAt,
    monitoring_at: updates.findLast(({ status }) => status === 'monitoring')?.createdAt ?? null,
    resolved_at: incident.resolvedAt,
    scheduled_for: null,
    scheduled_until: null,
    scheduled_remind_prior: false,
    scheduled_reminded_at: null,
    scheduled_auto_in_progress: false,
    scheduled_auto_completed: false,
    postmortem_body: null,
    postmortem_body_last_updated_at: null,
    postmortem_ignored: false,
    postmortem_published_at: null,
    postmortem_notified_subscribers: false,
    postmortem_notified_twitter: false,
    incident_updates: updates.map((update) => updateOf(update, incident.id)),
    components: incident.components.map((each) => componentOf(each, pageId, incident.update.createdAt)),
  };
}

function updateOf({ id, status, body, createdAt }: UpdateView, incidentId: string): object {
  return {
    id,
    incident_id: incidentId,
    status,
    body,
    created_at: createdAt,
    updated_at: createdAt,
    display_at: createdAt,
    deliver_notifications: true,
    wants_twitter_update: false,
    twitter_updated_at: null,
    custom_tweet: null,
    affected_components: null,
  };
}

function componentOf({ id, name, status }: ComponentView, pageId: string, updatedAt: string): object {
  return { id, page_id: pageId, name, status, updated_at: updatedAt };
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
