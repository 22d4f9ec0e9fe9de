import { TextInput, type TextInputProps } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';

/** A date and time as typed, in the browser's zone. */
export function TimeInput(props: TextInputProps): ReactNode {
  // Without a limit, a browser takes a year of six digits.
  return <TextInput type="datetime-local" max="9999-12-31T23:59" {...props} />;
}

export const inThisZone = `In ${DateTime.local().zoneName}.`;

/** A stored time, as a `TimeInput` with `step={1}` shows it. */
export function typedTime(instant: string | null): string {
  return instant ? DateTime.fromISO(instant).toFormat("yyyy-MM-dd'T'HH:mm:ss") : '';
}

/** Null if empty. What reads like one of the `stored` times is that time, to the millisecond. */
export function instantOf(typed: string | undefined, stored: (string | null)[] = []): string | null {
  if (!typed) return null;
  const instant = DateTime.fromISO(typed).toUTC().toISO();
  return stored.find((time) => typedTime(time) === typedTime(instant)) ?? instant;
}
