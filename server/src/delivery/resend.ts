import type { Delivery } from '../generated/prisma/client.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { topics } from './topics.ts';

/**
 * Queues an event's failed deliveries again, and only those. Returns how many.
 * Consent, and whether a newer message has gone out meanwhile, are checked at sending as always.
 */
export async function resendFailed(
  { db, live, clock }: Services,
  eventId: string,
  id?: bigint,
): Promise<number> {
  // `dueAt` stays at the time of the failure, so it is due at once.
  const { count } = await db.delivery.updateMany({
    where: { id, eventId, state: 'FAILED' },
    data: { state: 'PENDING', cause: null, tries: 0, waitNamed: false, queuedAt: clock.now() },
  });
  for (const topic of [topics.urgentDue, topics.crowdDue, topics.progress(eventId)]) live.announce(topic);
  return count;
}

export async function resendOne(services: Services, { id, eventId }: Delivery): Promise<Delivery> {
  if ((await resendFailed(services, eventId, id)) === 0) {
    throw inputError('NOT_ALLOWED', ['delivery'], 'Only a delivery that has failed can be resent.');
  }
  return services.db.delivery.findUniqueOrThrow({ where: { id } });
}
