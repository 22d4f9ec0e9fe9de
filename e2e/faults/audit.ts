import type { Belfry } from '../support/belfry.ts';
import type { Arrival } from './receivers.ts';

/** Holds what the receivers got against the ledger. `events` are the story's, in order; the last is its resolution. */
export async function audit(belfry: Belfry, events: string[], arrivals: Arrival[]) {
  const stepOf = (eventId: string) =>
    eventId.startsWith('step ') ? Number(eventId.slice(5)) : events.indexOf(eventId);
  const firstArrivals = new Map<string, number[]>();
  const repeats = { mail: 0, http: 0 };
  for (const { address, eventId } of arrivals) {
    const steps = firstArrivals.get(address) ?? [];
    firstArrivals.set(address, steps);
    if (steps.includes(stepOf(eventId))) repeats[address.includes('@') ? 'mail' : 'http']++;
    else steps.push(stepOf(eventId));
  }

  const ledger = await belfry.sql(
    `SELECT r.address, r.channel, e.id AS "eventId", d.state, d.cause
     FROM "Subscriber" s JOIN "Recipient" r USING (id) CROSS JOIN unnest($1::uuid[]) e (id)
     LEFT JOIN "Delivery" d ON d."recipientId" = r.id AND d."eventId" = e.id`,
    [events],
  );
  const lost = ledger.filter(({ address, channel, eventId, state, cause }) => {
    const mayBeReplaced = channel !== 'subscriberWebhook' && eventId !== events.at(-1);
    if (mayBeReplaced && state === 'SKIPPED' && cause === 'SUPERSEDED') return false;
    return state !== 'SENT' || !firstArrivals.get(address)?.includes(stepOf(eventId));
  });
  const outOfOrder = [...firstArrivals].filter(([, steps]) =>
    steps.some((step, index) => step < steps[index - 1]),
  );

  const miscounted = await belfry.sql(`
    SELECT "eventId", state FROM (
      SELECT "eventId", state, count FROM "DeliveryCount" UNION ALL SELECT "eventId", state, -1 FROM "Delivery"
    ) both_sides GROUP BY 1, 2 HAVING sum(count) <> 0`);
  return { deliveries: ledger.length, arrivals: arrivals.length, lost, outOfOrder, repeats, miscounted };
}
