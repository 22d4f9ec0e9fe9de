import { useSubscription } from '@apollo/client/react';
import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect } from 'react';
import { client } from '../../api/client.ts';
import { MarkRead, UnreadSubscription } from './operations.ts';

const MARK_AGAIN_MS = 5000;

export function useUnreadCount(): number {
  return useSubscription(UnreadSubscription, { fetchPolicy: 'no-cache' }).data?.unreadNotifications ?? 0;
}

/** Having an incident in view is reading its news, also those that arrive meanwhile. */
export function useReading(incident: string): void {
  const unread = useUnreadCount();
  const isInView = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (!isInView) return;
    const mark = (): void =>
      void client.mutate({ mutation: MarkRead, variables: { input: { incident } } }).catch(() => undefined);
    mark();
    if (unread === 0) return;
    // Marking can fail, and one that arrives just as another is marked leaves the count as it was.
    const timer = setInterval(mark, MARK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [incident, unread, isInView]);
}
