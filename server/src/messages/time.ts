import { DateTime, Duration, IANAZone } from 'luxon';
import { MINUTE_MS } from '../platform/time.ts';

/** "1 Jul 2026, 08:00 BST (Europe/London)". An abbreviation alone is ambiguous, and a zone alone is for an hour each autumn. */
export function formatTime(iso: string, timeZone: string, locale: string): string {
  const zone = knownZone(timeZone);
  const time = formatShortTime(iso, zone, locale);
  return time.endsWith(zone) ? time : `${time} (${zone})`;
}

/** "1 Jul 2026, 08:00 BST", for a message that names the zone in full elsewhere. */
export function formatShortTime(iso: string, timeZone: string, locale: string): string {
  return DateTime.fromISO(iso, { zone: knownZone(timeZone), locale }).toLocaleString({
    ...DateTime.DATETIME_MED,
    hour: '2-digit',
    timeZoneName: 'short',
  });
}

/** "1 Jul 2026". */
export function formatDay(iso: string, timeZone: string, locale: string): string {
  return DateTime.fromISO(iso, { zone: knownZone(timeZone), locale }).toLocaleString(DateTime.DATE_MED);
}

/** "1 hour, 5 minutes", and never less than a minute. */
export function formatDuration(milliseconds: number, locale: string): string {
  const minutes = Math.max(1, Math.round(milliseconds / MINUTE_MS));
  return Duration.fromObject({ minutes }, { locale })
    .shiftTo('days', 'hours', 'minutes')
    .removeZeros()
    .toHuman();
}

/** "1 – 28 Feb 2027". The end is not part of the period. */
export function formatDays(fromIso: string, toIso: string, timeZone: string, locale: string): string {
  const format = new Intl.DateTimeFormat(locale, { ...DateTime.DATE_MED, timeZone: knownZone(timeZone) });
  return format.formatRange(Date.parse(fromIso), Date.parse(toIso) - 1);
}

function knownZone(timeZone: string): string {
  return IANAZone.create(timeZone).isValid ? timeZone : 'UTC';
}
