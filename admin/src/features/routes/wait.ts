import { Duration } from 'luxon';

export function ifUnacknowledged(seconds: number): string {
  const wait = Duration.fromObject({ seconds }, { locale: 'en' }).rescale().toHuman();
  return `if still unacknowledged after ${wait}`;
}
