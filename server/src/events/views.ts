import type { Notation, Severity } from '../generated/prisma/enums.ts';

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

export interface UpdateView {
  id: string;
  status: IncidentStatusName;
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
  /** These four are written for the team, and are absent from a public view. */
  summary?: string | null;
  impact?: string | null;
  rootCause?: string | null;
  recommendedAction?: string | null;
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
