import type {
  ComponentStatus,
  DeliveryState,
  IncidentStatus,
  MessageMedium,
  Notation,
  Role,
  Severity,
} from '../generated/graphql.ts';

export type Tone = 'good' | 'note' | 'caution' | 'serious' | 'bad' | 'quiet';

export interface Term {
  label: string;
  tone: Tone;
}

/** The words and colour for each value of one of the API's enums. */
export type Vocabulary<Value extends string> = Record<Value, Term>;

interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

/** The choices of a select, from each value's label or term. */
export function optionsOf<Value extends string>(
  terms: Record<Value, string | { label: string }>,
): Option<Value>[] {
  return Object.entries<string | { label: string }>(terms).map(([value, term]) => ({
    value: value as Value,
    label: typeof term === 'string' ? term : term.label,
  }));
}

/** The same for things that the API knows by their keys, such as components. */
export function optionsByKey(things: { key: string; name: string }[]): Option[] {
  return things.map(({ key, name }) => ({ value: key, label: name }));
}

/** Every time zone, with UTC and these first. A browser's own list may lack them. */
export function timeZonesWith(...chosen: string[]): string[] {
  return [...new Set(['UTC', ...chosen, ...Intl.supportedValuesOf('timeZone')])];
}

export const componentStatuses: Vocabulary<ComponentStatus> = {
  OPERATIONAL: { label: 'Operational', tone: 'good' },
  DEGRADED_PERFORMANCE: { label: 'Degraded performance', tone: 'caution' },
  PARTIAL_OUTAGE: { label: 'Partial outage', tone: 'serious' },
  MAJOR_OUTAGE: { label: 'Major outage', tone: 'bad' },
  UNDER_MAINTENANCE: { label: 'Under maintenance', tone: 'note' },
};

export const incidentStatuses: Vocabulary<IncidentStatus> = {
  INVESTIGATING: { label: 'Investigating', tone: 'serious' },
  IDENTIFIED: { label: 'Identified', tone: 'caution' },
  MONITORING: { label: 'Monitoring', tone: 'note' },
  RESOLVED: { label: 'Resolved', tone: 'good' },
};

export const deliveryStates: Vocabulary<DeliveryState> = {
  PENDING: { label: 'Pending', tone: 'caution' },
  DEFERRED: { label: 'Deferred', tone: 'quiet' },
  SENT: { label: 'Sent', tone: 'good' },
  CAPTURED: { label: 'Captured', tone: 'note' },
  FAILED: { label: 'Failed', tone: 'bad' },
  SKIPPED: { label: 'Skipped', tone: 'quiet' },
};

export const roles: Vocabulary<Role> = {
  VIEWER: { label: 'Viewer', tone: 'quiet' },
  RESPONDER: { label: 'Responder', tone: 'note' },
  ADMIN: { label: 'Admin', tone: 'caution' },
};

export function severities(notation: Notation): Vocabulary<Severity> {
  const label = (word: string, rank: number): string =>
    ({ WORDS: word, SEV: `SEV-${rank}`, P: `P${rank}` })[notation];
  return {
    CRITICAL: { label: label('Critical', 1), tone: 'bad' },
    MAJOR: { label: label('Major', 2), tone: 'serious' },
    MINOR: { label: label('Minor', 3), tone: 'caution' },
    INFO: { label: label('Info', 4), tone: 'note' },
  };
}

/** The kinds of message that can be worded, and switched off, apart. */
export const mediumLabels: Record<MessageMedium, string> = {
  MAIL: 'E-mail',
  CHAT: 'Chat and webhooks',
  SMS: 'SMS',
  PUSH: 'Web push',
};

/** `routeUpdate` becomes "Route update". */
export function inWords(name: string): string {
  return name
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

/** "1,200", whatever the browser's language, since the words around it are English. */
export function figure(count: number): string {
  return count.toLocaleString('en');
}

/** "1 subscriber", "1,200 subscribers". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** The server's languages, which vite.config.ts fills in. */
declare const LANGUAGE_CODES: string[];

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
export const languageLabels = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, languageNames.of(code) ?? code]),
);
