import type { EventView, IncidentView, MaintenanceOutline, UpdateView } from '../../events/views.ts';

// Statuspage's JSON, as far as its webhooks and its summary.json have it in common.

type Indicator = NonNullable<EventView['pageStatus']>;

export const descriptions: Record<Indicator, string> = {
  critical: 'Major System Outage',
  major: 'Partial System Outage',
  minor: 'Minor Service Outage',
  maintenance: 'Service Under Maintenance',
  none: 'All Systems Operational',
};

/** The page that a thread is on, and its components as that page words them. */
export interface Setting {
  pageId: string;
  components: object[];
}

type Incident = Pick<
  IncidentView,
  'id' | 'title' | 'status' | 'severity' | 'url' | 'startedAt' | 'resolvedAt'
>;

/** `updates` are newest first. */
export function incidentShape(incident: Incident, updates: UpdateView[], setting: Setting): object {
  const { severity, startedAt, resolvedAt } = incident;
  return {
    ...threadShape(incident, updates, setting),
    impact: severity === 'info' ? 'none' : severity,
    created_at: startedAt,
    started_at: startedAt,
    monitoring_at: updates.findLast(({ status }) => status === 'monitoring')?.createdAt ?? null,
    resolved_at: resolvedAt,
    scheduled_for: null,
    scheduled_until: null,
  };
}

/** To Statuspage, maintenance is an incident with a schedule. */
export function maintenanceShape(maintenance: MaintenanceOutline, setting: Setting): object {
  const { update, earlierUpdates, startsAt, endsAt } = maintenance;
  return {
    ...threadShape(maintenance, [update, ...earlierUpdates], setting),
    impact: 'maintenance',
    created_at: (earlierUpdates.at(-1) ?? update).createdAt,
    started_at: startsAt,
    monitoring_at: null,
    resolved_at: statusName(maintenance) === 'completed' ? update.createdAt : null,
    scheduled_for: startsAt,
    scheduled_until: endsAt,
  };
}

/** Statuspage knows no cancellation, and its clients wait for "completed". */
function statusName({ status }: { status: string }): string {
  return status === 'cancelled' ? 'completed' : status;
}

function threadShape(
  thread: Incident | MaintenanceOutline,
  updates: UpdateView<string>[],
  setting: Setting,
): object {
  return {
    id: thread.id,
    page_id: setting.pageId,
    name: thread.title,
    status: statusName(thread),
    shortlink: thread.url,
    updated_at: updates[0]?.createdAt,
    incident_updates: updates.map((update) => updateShape(update, thread.id)),
    components: setting.components,
  };
}

function updateShape(update: UpdateView<string>, threadId: string): object {
  const { id, status, body, createdAt } = update;
  return {
    id,
    incident_id: threadId,
    status: statusName(update),
    body: body || `The maintenance is ${status.replace('_', ' ')}.`,
    created_at: createdAt,
    updated_at: createdAt,
    display_at: createdAt,
    deliver_notifications: true,
    wants_twitter_update: false,
    twitter_updated_at: null,
    custom_tweet: null,
    tweet_id: null,
    affected_components: null,
  };
}
