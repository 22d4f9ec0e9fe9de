// A digest, batch or bundle can wait in the queue. What is cancelled meanwhile is taken out as it is sent.
import { viewOf } from '../../events/views.ts';
import { dropCancelled } from '../../ledger/cancelled-items.ts';
import type { Services } from '../../platform/services.ts';
import type { Reader, Sending } from '../audience.ts';
import { keyOf } from './bundle.ts';

export async function withoutCancelled<Item extends { eventId: string }>(
  { pool }: Services,
  { delivery }: Sending,
  items: Item[],
): Promise<Item[]> {
  const cancelled = await dropCancelled(pool, delivery, items);
  return items.filter(({ eventId }) => !cancelled.has(eventId));
}

/** The same for a subscribers' digest, which was put together when it was queued. Undefined if it can go as it is. */
export async function digestWithoutCancelled(
  { pool }: Services,
  { delivery, event }: Sending,
): Promise<Reader['ownVersion']> {
  const { bundle } = viewOf(event, 'publicView');
  if (!bundle) return undefined;
  const cancelled = await dropCancelled(
    pool,
    delivery,
    bundle.threads.flatMap(({ entries }) => entries),
  );
  if (cancelled.size === 0) return undefined;
  const threads = bundle.threads
    .map((thread) => ({
      ...thread,
      entries: thread.entries.filter(({ eventId }) => !cancelled.has(eventId)),
    }))
    .filter(({ entries }) => entries.length > 0);
  return {
    key: keyOf(threads),
    of: ({ type, view }) => ({ type, view: { ...view, bundle: { ...bundle, threads } } }),
  };
}
