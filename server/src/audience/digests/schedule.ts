import { DateTime } from 'luxon';

export interface Schedule {
  /** Null for someone who has left the digest: what it still holds goes at once. */
  hour: number | null;
  timeZone: string;
}

/**
 * The latest moment, up to now, at which a digest fell due. Each local day has exactly one: an hour that the
 * clocks skip counts as the next, and one that they repeat counts the first time.
 */
export function latestDigestTime({ hour, timeZone: zone }: Schedule, now: Date): Date {
  if (hour === null) return now;
  const timeOn = ({ year, month, day }: DateTime): number => {
    const readings = DateTime.fromObject({ year, month, day, hour }, { zone }).getPossibleOffsets();
    return Math.min(...readings.map((reading) => reading.toMillis()));
  };
  const today = DateTime.fromJSDate(now, { zone }).setZone('UTC', { keepLocalTime: true });
  const todays = timeOn(today);
  return new Date(todays <= now.getTime() ? todays : timeOn(today.minus({ days: 1 })));
}
