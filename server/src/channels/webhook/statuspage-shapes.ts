import type { ComponentDetails, StatuspageFacts } from '../../events/statuspage-facts.ts';
import type {
  ComponentView,
  EventView,
  IncidentView,
  MaintenanceOutline,
  UpdateView,
} from '../../events/views.ts';

// Statuspage's JSON, as far as its webhooks, its api/v2 and its REST API have it in common.

type Indicator = NonNullable<EventView['pageStatus']>;

export const descriptions: Record<Indicator, string> = {
  critical: 'Major System Outage',
  major: 'Partial System Outage',
  minor: 'Minor Service Outage',
  maintenance: 'Service Under Maintenance',
  none: 'All Systems Operational',
};

interface Page {
  projectId: string;
  facts: StatuspageFacts;
}

/** The page that a thread is on, and its components as that page words them. */
export interface Setting extends Page {
  components: object[];
}

/** The id that outsiders know: the imported one, or else Belfry's own. */
export function knownAs({ aliases }: Pick<StatuspageFacts, 'aliases'>, id: string): string {
  return aliases[id] ?? id;
}

export function componentShape(
  component: Omit<ComponentView, 'key'> & Partial<ComponentDetails>,
  updatedAt: string,
  { projectId, facts }: Page,
): object {
  const { id, name, status, groupId, description = null, position = null, startDate = null } = component;
  return {
    id: knownAs(facts, id),
    page_id: knownAs(facts, projectId),
    group_id: groupId ? knownAs(facts, groupId) : null,
    name,
    description,
    status,
    position,
    showcase: true,
    group: false,
    only_show_if_degraded: false,
    start_date: startDate,
    created_at: component.createdAt ?? null,
    updated_at: updatedAt,
  };
}

type Incident = Pick<
  IncidentView,
  'id' | 'title' | 'status' | 'severity' | 'url' | 'startedAt' | 'resolvedAt'
> & { components: { id: string; name: string }[] };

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
  { projectId, facts, components }: Setting,
): object {
  const names = new Map(thread.components.map(({ id, name }) => [id, name]));
  return {
    id: knownAs(facts, thread.id),
    page_id: knownAs(facts, projectId),
    name: thread.title,
    status: statusName(thread),
    shortlink: thread.url,
    updated_at: updates[0]?.createdAt,
    incident_updates: updates.map((update) => updateShape(update, thread, names, facts)),
    components,
  };
}

function updateShape(
  update: UpdateView<string> & { editedAt?: string | null },
  thread: Incident | MaintenanceOutline,
  componentNames: Map<string, string>,
  facts: StatuspageFacts,
): object {
  const { id, status, body, createdAt, editedAt } = update;
  const noun = 'severity' in thread ? 'incident' : 'maintenance';
  const affected = facts.affected[id]?.map((step) => ({
    code: knownAs(facts, step.id),
    name: componentNames.get(step.id),
    old_status: step.before.toLowerCase(),
    new_status: step.after.toLowerCase(),
  }));
  return {
    id: knownAs(facts, id),
    incident_id: knownAs(facts, thread.id),
    status: statusName(update),
    body: body || `The ${noun} is ${status.replace('_', ' ')}.`,
    created_at: createdAt,
    updated_at: editedAt ?? createdAt,
    display_at: createdAt,
    deliver_notifications: true,
    wants_twitter_update: false,
    twitter_updated_at: null,
    custom_tweet: null,
    tweet_id: null,
    affected_components: affected ?? null,
  };
}
