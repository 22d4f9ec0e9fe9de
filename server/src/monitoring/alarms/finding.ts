import { type ComponentStatus, Severity } from '../../generated/prisma/client.ts';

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
