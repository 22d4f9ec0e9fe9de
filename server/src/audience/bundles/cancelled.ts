// A digest, batch or bundle can wait in the queue. What is cancelled meanwhile is taken out as it is sent.
import { dropCancelled } from '../../ledger/cancelled-items.ts';
import type { Services } from '../../platform/services.ts';
import type { Sending } from '../audience.ts';

export async function withoutCancelled<Item extends { eventId: string }>(
  { pool }: Services,
  { delivery }: Sending,
  items: Item[],
): Promise<Item[]> {
  const cancelled = await dropCancelled(pool, delivery, items);
  return items.filter(({ eventId }) => !cancelled.has(eventId));
}
