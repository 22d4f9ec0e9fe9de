import { useForceUpdate, useInterval } from '@mantine/hooks';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';

/** A moment in the viewer's own zone: how long ago if it is recent, or with `exact`, the time and its zone. */
export function Time({ at, exact = false }: { at: string; exact?: boolean }): ReactNode {
  useInterval(useForceUpdate(), 30_000, { autoInvoke: true });
  const time = DateTime.fromISO(at, { locale: 'en' });
  const full = time.toFormat('d LLL yyyy, HH:mm:ss ZZZZ');
  return (
    <time dateTime={at} title={full} style={{ whiteSpace: 'nowrap' }}>
      {exact ? full : briefly(time)}
    </time>
  );
}

function briefly(time: DateTime): string | null {
  const minutes = Math.abs(time.diffNow().as('minutes'));
  if (minutes < 1) return 'just now';
  return minutes < 24 * 60 ? time.toRelative() : time.toFormat('d LLL yyyy, HH:mm');
}
