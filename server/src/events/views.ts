import type { Event, Notation, Severity } from '../generated/prisma/client.ts';

/**
 * What an event says, frozen when it happened. Templates read it, and it is the `data` of a webhook,
 * so its names are public. Times are ISO 8601 in UTC.
 */
export interface EventView {
  project: ProjectView;
  /** On `incident.*` events. */
  incident?: IncidentView;
  /** On `component.changed`. */
  components?: ComponentChangeView[];
  /** On `maintenance.*` events. */
  maintenance?: MaintenanceView;
  /** On `incident.corrected` and `maintenance.corrected`, beside the corrected whole. */
  correction?: { changes: CorrectedChange[] };
  /** On `incident.retracted`, `incident.update_retracted` and `maintenance.retracted`. */
  retraction?: RetractionView;
  /** On `report.published`. */
  report?: ReportView;
  /** The whole page's state just after the change. */
  pageStatus?: 'none' | 'maintenance' | 'minor' | 'major' | 'critical';
  /** Who did it. Never in a public view. */
  actor?: { id: string; name: string };
  /** On `incident.commented`, as Markdown. */
  comment?: { id: string; body: string };
  /** On `incident.update_due`: who is reminded, and why. `promisedInMs` is negative once the time has passed. */
  reminder?: { memberIds: string[]; silentForMs: number; promisedInMs: number | null };
  /** On `member.activity` (one thread), `digest` and `team.bundle`. */
  bundle?: BundleView;
  /** A custom event's JSON, or the few values that a mail-only type's template names. */
  data?: Record<string, unknown>;
}

export function viewOf(event: Event, side: 'teamView' | 'publicView' = 'teamView'): EventView {
  return event[side] as unknown as EventView;
}

export interface ProjectView {
  id: string;
  slug: string;
  name: string;
  /** The project's status page. */
  url: string;
}

export type SeverityName = Lowercase<Severity>;
export type IncidentStatusName = 'investigating' | 'identified' | 'monitoring' | 'resolved';
export type ComponentStatusName =
  'operational' | 'degraded_performance' | 'partial_outage' | 'major_outage' | 'under_maintenance';

export interface ComponentView {
  id: string;
  key: string;
  name: string;
  status: ComponentStatusName;
}

export interface ComponentChangeView extends ComponentView {
  previousStatus: ComponentStatusName;
}

export interface UpdateView<Status = IncidentStatusName> {
  id: string;
  status: Status;
  /** Markdown. */
  body: string;
  createdAt: string;
}

export interface SeverityView {
  severity: SeverityName;
  /** 1 critical to 4 info. */
  severityRank: number;
  /** In the project's notation: "Critical", "SEV-1" or "P1". */
  severityLabel: string;
}

export interface IncidentView extends SeverityView {
  id: string;
  /** Counts up within the project. */
  number: number;
  title: string;
  status: IncidentStatusName;
  startedAt: string;
  resolvedAt: string | null;
  url: string;
  components: ComponentView[];
  /** The latest update. */
  update: UpdateView;
  /** The few before it, newest first, so that a message stands alone. */
  earlierUpdates: UpdateView[];
  /** Only while the latest public update promises the next one, and that time lies ahead. */
  nextUpdateBy?: string;
  /** Markdown, once published. */
  postmortem?: string | null;
  /** The rest is for the team, and absent from a public view. */
  summary?: string | null;
  /** Markdown that a model wrote. Only while the incident is open, and has no summary by a person. */
  modelSummary?: { text: string; writtenAt: string };
  impact?: string | null;
  rootCause?: string | null;
  recommendedAction?: string | null;
  environment?: string | null;
  /** `manual`, `monitor`, `alertmanager`, `grafana`, `uptime_kuma`, or a name that the caller gave. */
  source?: string;
  /** The key of the monitor that opened it. */
  monitor?: string | null;
  tier?: 'interrupt' | 'digest';
  acknowledgedAt?: string | null;
  /** The name of whoever acknowledged it. */
  acknowledgedBy?: string | null;
  /** Its page in the console. */
  consoleUrl?: string;
  assignee?: { id: string; name: string } | null;
  /** On an opening: those of the hour before, newest first. */
  deployments?: { name: string; url: string | null; at: string }[];
}

export function awaitsAcknowledgement(incident: IncidentView | undefined): boolean {
  return incident?.resolvedAt === null && !incident.acknowledgedAt;
}

/** Who did it: a member, or whoever else acknowledged, such as someone in PagerDuty. */
export function actorNameOf(type: string, { actor, incident }: EventView): string | null {
  return actor?.name ?? (type === 'incident.acknowledged' ? incident?.acknowledgedBy : null) ?? null;
}

export type MaintenanceStatusName = 'scheduled' | 'in_progress' | 'completed' | 'cancelled';

export interface MaintenanceView {
  id: string;
  title: string;
  status: MaintenanceStatusName;
  /** What readers should expect. */
  impact: string | null;
  startsAt: string;
  endsAt: string;
  /** On the `maintenance.updated` that moved it. */
  previousWindow?: { startsAt: string; endsAt: string };
  url: string;
  components: ComponentView[];
  /** The latest update. */
  update: UpdateView<MaintenanceStatusName>;
  earlierUpdates: UpdateView<MaintenanceStatusName>[];
  /** Counts its changes, so that a calendar replaces the entry that it has. */
  revision: number;
}

export interface CorrectedChange {
  field: 'title' | 'body' | 'impact' | 'postmortem' | 'status' | 'severity';
  /** The update whose text or status it is. */
  updateId: string | null;
  /** A title, Markdown, the name of a status, or the label of a severity. */
  before: string;
  after: string;
}
/** A maintenance, for whatever needs only the names of its components. */
export type MaintenanceOutline = Omit<MaintenanceView, 'components'> & {
  components: { id: string; name: string }[];
};

/** It never holds the retracted text. */
export interface RetractionView {
  /** Why, as Markdown. It may be empty. */
  body: string;
  /** The one update that was retracted. Null if the whole incident or maintenance was. */
  update: { id: string; createdAt: string } | null;
}

export interface ReportView {
  id: string;
  from: string;
  to: string;
  /** The zone whose days the period is made of. */
  timeZone: string;
  url: string;
  incidentCount: number;
  /** Of the incidents resolved in the period. */
  meanSecondsToResolve: number | null;
  /** Targets are percentages. */
  components: (NamedUptimeView & { target: number | null; incidentCount: number })[];
  /** A group, like the whole project, is down while any of its components is. */
  groups?: NamedUptimeView[];
  overall?: UptimeView;
  /** The id of the report that this one corrects. */
  replaces?: string;
}

export type UptimeView = {
  /** A percentage. */
  uptime: number;
  downSeconds: number;
  /** Only if it did not exist from the period's start to its end: the part that the figures speak of. */
  covered?: { from: string; to: string };
};

type NamedUptimeView = UptimeView & { id: string; key: string; name: string };

export interface BundleView {
  threads: BundledThreadView[];
  /** How many more threads did not fit. */
  omitted: number;
  url: string;
  /** On `team.bundle`: how many incidents have each status, with those that did not fit. */
  tally?: { status: IncidentStatusName; count: number }[];
  /** On `member.activity`: its reader can acknowledge the incident, and nobody has yet. */
  asksToAcknowledge?: boolean;
  /** On the team's bundles and digests: some of its incidents, shown or not, wait for an acknowledgement. */
  hasUnacknowledged?: boolean;
}

/** One thread's present state, and what happened in it, oldest first. */
export interface BundledThreadView {
  /** The event that its state was read from. This and each entry's are how a later correction finds them. */
  eventId?: string;
  /** An incident's number. */
  number: number | null;
  title: string;
  status: IncidentStatusName | MaintenanceStatusName | null;
  severityLabel: string | null;
  nextUpdateBy?: string;
  url: string;
  entries: {
    eventId?: string;
    type: string;
    actor: string | null;
    body: string;
    at: string;
    mentionsReader?: boolean;
  }[];
  /** How many other entries did not fit. */
  omitted: number;
}

/** Mail shows about 600 characters of each. */
const ENTRY_LENGTH = 2000;

/** As much of a text as a bundle's entry holds. */
export function entryBody(text: string): string {
  return text.slice(0, ENTRY_LENGTH).replace(/\p{Cs}/u, '');
}

const severities = {
  CRITICAL: { name: 'critical', rank: 1, word: 'Critical' },
  MAJOR: { name: 'major', rank: 2, word: 'Major' },
  MINOR: { name: 'minor', rank: 3, word: 'Minor' },
  INFO: { name: 'info', rank: 4, word: 'Info' },
} as const;

export function severityView(severity: Severity, notation: Notation): SeverityView {
  const { name, rank, word } = severities[severity];
  const labels = { WORDS: word, SEV: `SEV-${rank}`, P: `P${rank}` };
  return { severity: name, severityRank: rank, severityLabel: labels[notation] };
}

/** The team's view, and the public one if it has one. */
export function bothViews(event: Event): EventView[] {
  return event.publicView ? [viewOf(event), viewOf(event, 'publicView')] : [viewOf(event)];
}
