import { useWindowEvent } from '@mantine/hooks';
import { Suspense, useEffect, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useBlocker } from 'react-router';
import { refresh } from '../api/client.ts';
import { Loading } from '../ui/states.tsx';
import { hasUnsavedEdits, mayDiscardEdits } from '../ui/unsaved.ts';

/** What holds on every page: edits are not lost by leaving, and a tab that one returns to is up to date. */
export function Root(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && hasUnsavedEdits(),
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    if (mayDiscardEdits()) blocker.proceed();
    else blocker.reset();
  }, [blocker]);
  useWindowEvent('beforeunload', (event) => {
    if (hasUnsavedEdits()) event.preventDefault();
  });
  useWindowEvent('visibilitychange', () => {
    if (!document.hidden) void refresh();
  });

  return (
    <Suspense fallback={<Loading />}>
      <Outlet />
      <ScrollRestoration />
    </Suspense>
  );
}
