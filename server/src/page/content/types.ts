import type { SignUpForm } from '../../audience/subscribers/kind.ts';
import type { PublicForm } from '../../audience/subscribers/sign-up-settings.ts';
import type { Brand } from '../../brand/brand.ts';
import type { StatuspageFacts } from '../../events/statuspage-facts.ts';
import type { IncidentStatusName, MaintenanceStatusName, UpdateView } from '../../events/views.ts';
import type { ComponentStatus, Notation, Severity } from '../../generated/prisma/client.ts';
import type { ShownTimes } from '../../monitoring/history/shown.ts';
import type { Figures } from '../../status/reports/figures.ts';
import type { MonthRange } from '../months.ts';

// What one reader may see of a project. It is plain JSON, and all that rendering may use. Times are ISO 8601 in UTC.

export type Content =
  | FrontContent
  | FeedsContent
  | ThreadContent
  | WithdrawnContent
  | AliasContent
  | HistoryContent
  | MonthContent
  | UptimeContent
  | ReportContent
  | UploadContent;

/** What every page needs to know of its project. */
export interface Site {
  id: string;
  slug: string;
  name: string;
  language: string;
  timeZone: string;
  notation: Notation;
  createdAt: string;
  /** Where messages send readers, which may be a page that Belfry does not serve. */
  url: string;
  /** Where Belfry serves this site. */
  hostedUrl: string;
  /** The project's own domain. */
  hostname: string | null;
  /** The path that Belfry is served below. */
  belfryPath: string;
  brand: Brand;
  forms: Record<PublicForm | 'signIn' | 'account', string>;
  /** Whether signing in can show a visitor more. */
  hasCustomerGroups: boolean;
  /** The ways in which a visitor can subscribe. */
  offers: Record<SignUpForm, boolean> & { smsCountries: string[]; pushKey: string | null };
}

export interface Update<Status> extends UpdateView<Status> {
  editedAt: string | null;
}

interface ThreadBase<Status> {
  id: string;
  title: string;
  status: Status;
  /** Where messages link to. */
  url: string;
  startedAt: string;
  components: { id: string; name: string }[];
  /** Newest first. */
  updates: Update<Status>[];
  /** Some updates or words were left out. */
  isShortened: boolean;
}

export interface Incident extends ThreadBase<IncidentStatusName> {
  kind: 'incident';
  severity: Severity;
  endedAt: string | null;
  postmortem: { body: string; at: string } | null;
  followable: boolean;
  /** Only while that time lies ahead. */
  nextUpdateBy?: string;
}

export interface Maintenance extends ThreadBase<MaintenanceStatusName> {
  kind: 'maintenance';
  /** The end of its window, which may lie ahead. */
  endedAt: string;
  impact: string | null;
  revision: number;
}

export type Thread = Incident | Maintenance;

export interface TroubledDay {
  /** An index into the front's `days`. */
  day: number;
  status: ComponentStatus;
  downSeconds: number;
  /** Ids of incidents and maintenance. */
  causes: string[];
}

export interface RecentDays {
  /** A percentage. */
  uptime: number | null;
  /** The days on which it did not exist. */
  absent: number[];
  troubled: TroubledDay[];
}

export interface Group {
  id: string;
  key: string;
  name: string;
  /** Groups and components share one order. */
  position: number;
}

export interface Component extends Group {
  description: string | null;
  status: ComponentStatus;
  groupId: string | null;
  startDate: string | null;
  createdAt: string;
}

/** Both lists are in the page's order. */
export interface Layout {
  groups: Group[];
  components: Component[];
}

export interface FrontContent extends Layout {
  kind: 'front';
  site: Site;
  /** When a component's status last changed, if that was in the days of the bars. */
  changedAt: string | null;
  /** Newest first. */
  open: Incident[];
  /** The open incidents that found no room. */
  moreOpen: { severity: Severity; count: number }[];
  /** Running and upcoming, soonest first. */
  planned: Maintenance[];
  /** Latest first. */
  resolved: Incident[];
  pastMaintenance: Maintenance[];
  /** The days of the bars, as 2027-03-06 in the project's zone. Today is last. */
  days: string[];
  /** By the id of a component, of a group or of the project. */
  recent: Record<string, RecentDays>;
  /** The titles of the troubled days' causes, by id. */
  causes: Record<string, string>;
  /** By the id of a component. */
  responseTimes: Record<string, ShownTimes>;
  statuspage: StatuspageFacts;
}

export interface FeedsContent extends Layout {
  kind: 'feeds';
  site: Site;
  /** Newest first. */
  incidents: Incident[];
  /** What is not over, soonest first, and then the rest, latest first. */
  maintenance: Maintenance[];
  statuspage: StatuspageFacts;
}

export interface ThreadContent {
  kind: 'thread';
  site: Site;
  thread: Thread;
  /** Its imported ids, under which it has the same page. */
  aliases: string[];
}

export interface WithdrawnContent {
  kind: 'withdrawn';
  site: Site;
  id: string;
  aliases: string[];
}

/** An imported id. It has no files, and only says which incident's or maintenance's part has them. */
export interface AliasContent {
  kind: 'alias';
  id: string;
}

export interface Month {
  /** As 2027-03, in the project's zone. */
  month: string;
  /** Those that began in it, latest first. */
  threads: Thread[];
  /** How many more found no room. */
  omitted: number;
}

export interface HistoryContent {
  kind: 'history';
  site: Site;
  /** The latest few, latest first. */
  months: Month[];
  range: MonthRange;
}

export interface MonthContent extends Month {
  kind: 'month';
  site: Site;
  hasEarlier: boolean;
  hasLater: boolean;
}

export interface UptimeRow {
  id: string;
  name: string;
  kind: 'project' | 'group' | 'component';
  groupId: string | null;
  archived: boolean;
  /** One for each month. Null where it did not exist. */
  months: ({ uptime: number; downSeconds: number } | null)[];
}

export interface UptimeContent {
  kind: 'uptime';
  site: Site;
  /** Null for the last twelve months. */
  year: number | null;
  /** Latest first. */
  months: string[];
  rows: UptimeRow[];
  /** The years that have a page, latest first. */
  years: number[];
  reports: { id: string; from: string; to: string; timeZone: string }[];
}

export interface ReportContent {
  kind: 'report';
  site: Site;
  id: string;
  publishedAt: string;
  figures: Figures;
  /** The id of the report that was reissued from this one. */
  replacedBy: string | null;
}

export interface UploadContent {
  kind: 'upload';
  path: string;
  type: string;
  base64: string;
}
