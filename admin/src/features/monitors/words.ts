import { Duration } from 'luxon';
import type {
  CheckOutcome,
  Measure,
  MonitorDetailsFragment,
  MonitorHealth,
} from '../../generated/graphql.ts';
import { figure, type Vocabulary } from '../../ui/vocabulary.ts';

const healths: Vocabulary<MonitorHealth> = {
  UNKNOWN: { label: 'Unknown', tone: 'quiet' },
  PASSING: { label: 'Passing', tone: 'good' },
  FAILING: { label: 'Failing', tone: 'bad' },
};

export const outcomes: Vocabulary<CheckOutcome> = {
  PASSING: { label: 'Passed', tone: 'good' },
  FAILING: { label: 'Failed', tone: 'bad' },
  ERROR: { label: 'Error', tone: 'caution' },
  NO_DATA: { label: 'No data', tone: 'quiet' },
};

export const measures: Record<Measure, string> = {
  VALUE: 'Each value',
  COUNT: 'The count',
  MEAN: 'The mean',
  P75: 'The 75th percentile',
};

export function spanOf(minutes: number): string {
  return Duration.fromObject({ seconds: Math.round(minutes * 60) }, { locale: 'en' })
    .shiftTo('days', 'hours', 'minutes', 'seconds')
    .removeZeros()
    .toHuman();
}

export function milliseconds(count: number): string {
  return `${figure(Math.round(count))}\u00a0ms`;
}

export function healthOf({ check, health }: MonitorDetailsFragment): (typeof healths)[MonitorHealth] {
  return check?.paused ? { label: 'Paused', tone: 'quiet' } : healths[health];
}

export function ruleOf({ threshold, measure, windowMinutes, failsWhen }: MonitorDetailsFragment): string {
  if (threshold === null) return 'Is told whether it passes';
  const window = windowMinutes ? ` over ${spanOf(windowMinutes)}` : '';
  return `${measures[measure]}${window} fails ${failsWhen.toLowerCase()} ${threshold}`;
}
