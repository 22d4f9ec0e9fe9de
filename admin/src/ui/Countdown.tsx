import { useForceUpdate, useInterval } from '@mantine/hooks';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';

/** The time until then, anew each second. */
export function useTimeLeft(to: string): { isOver: boolean; left: string } {
  useInterval(useForceUpdate(), 1000, { autoInvoke: true });
  const left = DateTime.fromISO(to).diffNow();
  return { isOver: left.toMillis() <= 0, left: left.toFormat('m:ss') };
}

export function Countdown({ to }: { to: string }): ReactNode {
  const { isOver, left } = useTimeLeft(to);
  // A screen reader would otherwise read the notice out every second.
  return (
    <strong role="timer" aria-live="off">
      {isOver ? 'a moment' : left}
    </strong>
  );
}
