import { DateTime, Duration, IANAZone } from 'luxon';

/** "1 Jul 2026, 08:00 BST (Europe/London)". An abbreviation alone is ambiguous, and a zone alone is for an hour each autumn. */
export function formatTime(iso: string, timeZone: string, locale: string): string {
  const zone = IANAZone.create(timeZone).isValid ? timeZone : 'UTC';
  const time = DateTime.fromISO(iso, { zone, locale }).toLocaleString({
    ...DateTime.DATETIME_MED,
    hour: '2-digit',
    timeZoneName: 'short',
  });
  return time.endsWith(zone) ? time : `${time} (${zone})`;
}

/** "1 hour, 5 minutes", and never less than a minute. */
export function formatDuration(fromIso: string, toIso: string, locale: string): string {
  const minutes = Math.max(1, Math.round((Date.parse(toIso) - Date.parse(fromIso)) / 60_000));
  return Duration.fromObject({ minutes }, { locale })
    .shiftTo('days', 'hours', 'minutes')
    .removeZeros()
    .toHuman();
}
