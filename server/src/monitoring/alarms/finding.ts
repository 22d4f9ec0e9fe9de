import { stripVTControlCharacters } from 'node:util';
import { type ComponentStatus, Severity } from '../../generated/prisma/client.ts';
import { cut } from '../../platform/cut.ts';
import { line } from '../../platform/input.ts';

/** What a monitor or an alert group says is wrong. */
export type Finding = {
  title: string;
  /** It is made of alerts that say different things. */
  isMixed?: boolean;
  /** Markdown, and for the team alone. */
  details: string;
  severity: Severity;
  /** By component id: the worst that is wrong with it. */
  components: Record<string, Severity>;
  /** Some of it belongs to no component, so only maintenance of the whole project explains it. */
  beyondComponents: boolean;
  environment: string | null;
  recommendedAction?: string | null;
};

export const statusAt: Record<Severity, ComponentStatus> = {
  CRITICAL: 'MAJOR_OUTAGE',
  MAJOR: 'PARTIAL_OUTAGE',
  MINOR: 'DEGRADED_PERFORMANCE',
  INFO: 'OPERATIONAL',
};

const worstFirst = Object.values(Severity);

/** Negative if the first is the worse. */
export function compareSeverity(one: Severity, other: Severity): number {
  return worstFirst.indexOf(one) - worstFirst.indexOf(other);
}

const anyLine = line(Number.MAX_SAFE_INTEGER);

/** A machine's text as one storable line. It is cut rather than refused, since nobody is there to correct it. */
export function tidy(text: string, limit: number): string {
  return cut(anyLine.parse(stripVTControlCharacters(text)), limit);
}

/** Keeps a line from being read as Markdown. An underscore inside a word is no mark, and stays as it is. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<~]|(?<![a-z\d])_|_(?![a-z\d])|^[#>+-]|&(?=#?\w+;)/gi, '\\$&');
}
