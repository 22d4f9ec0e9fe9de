import { DateTime, Duration } from 'luxon';
import type { ReportCadence } from '../../generated/graphql.ts';
import type { Term, Vocabulary } from '../../ui/vocabulary.ts';

export const reportsPage = { path: 'reports', label: 'Uptime and reports' };

export const cadences: Vocabulary<ReportCadence> = {
  WEEKLY: { label: 'Weekly', tone: 'note' },
  MONTHLY: { label: 'Monthly', tone: 'note' },
  QUARTERLY: { label: 'Quarterly', tone: 'note' },
};

export function againstTarget(uptime: number, target: number): Term {
  return uptime < target
    ? { label: `Below ${target}%`, tone: 'bad' }
    : { label: `Meets ${target}%`, tone: 'good' };
}

/** "1 hr, 5 min". */
export function formatSeconds(seconds: number): string {
  const parts = seconds < 60 ? { seconds } : { minutes: Math.round(seconds / 60) };
  return (
    Duration.fromObject(parts, { locale: 'en' })
      .shiftTo('days', 'hours', 'minutes', 'seconds')
      .removeZeros()
      .toHuman({ unitDisplay: 'short' }) || '0 sec'
  );
}

export function formatDay(date: string): string {
  return DateTime.fromISO(date, { locale: 'en' }).toFormat('d LLL yyyy');
}

/** "1 – 28 Feb 2027", in the report's own zone. */
export function formatPeriod({ from, to, timeZone }: { from: string; to: string; timeZone: string }): string {
  return new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone }).formatRange(
    Date.parse(from),
    Date.parse(to) - 1,
  );
}
