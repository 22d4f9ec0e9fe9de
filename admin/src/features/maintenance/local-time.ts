import { DateTime } from 'luxon';

// The form holds a time as the API takes it: what the zone's clocks show, and an offset only where they show it twice.

const WALL_CLOCK = "yyyy-MM-dd'T'HH:mm";

export function wallClockOf(value: string): string {
  return value.replace(/[+-]\d\d:\d\d$/, '');
}

export function toValue(time: DateTime): string {
  return time.toFormat(time.getPossibleOffsets().length > 1 ? `${WALL_CLOCK}ZZ` : WALL_CLOCK);
}

export function fromValue(value: string, zone: string): DateTime {
  return DateTime.fromISO(value, { zone });
}

/** "6 Mar 2027, 22:00 – 23:30", in the window's own zone. Offsets are named if the clocks change in or near it. */
export function formatWindow(window: { startsAt: string; endsAt: string; timeZone: string }): string {
  const start = fromValue(window.startsAt, window.timeZone).setLocale('en');
  const end = fromValue(window.endsAt, window.timeZone).setLocale('en');
  const offsets = new Set(
    [...start.getPossibleOffsets(), ...end.getPossibleOffsets()].map(({ offset }) => offset),
  );
  const time = offsets.size > 1 ? 'HH:mm (ZZ)' : 'HH:mm';
  const dayAndTime = `d LLL yyyy, ${time}`;
  return `${start.toFormat(dayAndTime)} – ${end.toFormat(start.hasSame(end, 'day') ? time : dayAndTime)}`;
}
