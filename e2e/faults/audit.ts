import type { Belfry } from '../support/belfry.ts';
import { type Allowance, repeatsAllowed } from './faults.ts';
import type { Arrival, Channel } from './receivers.ts';

export interface Strike {
  fault: string;
  /** How many arrivals there were before the fan-out that it struck. */
  from: number;
  allowance: Allowance;
}

/** A repeat is blamed on the fault during which its answer was lost: the one that struck the arrival before it. */
function repeatsOf(arrivals: Arrival[], strikes: Strike[]) {
  const noRepeats = (): Record<Channel, number> => ({ email: 0, subscriberWebhook: 0, push: 0 });
  const [repeats, blamed] = [noRepeats(), strikes.map(noRepeats)];
  const latest = new Map<string, number>();
  for (const [index, { channel, address, eventId }] of arrivals.entries()) {
    const before = latest.get(`${address} ${eventId}`);
    latest.set(`${address} ${eventId}`, index);
    if (before === undefined) continue;
    repeats[channel]++;
    if (arrivals[before].unanswered) continue;
    const during = strikes.findLastIndex(({ from }) => from <= before);
    const whileHeld = strikes.findIndex(
      ({ from, allowance }, order) => order >= during && from <= index && allowance[channel],
    );
    blamed[arrivals[before].held && whileHeld >= 0 ? whileHeld : during][channel]++;
  }

  // The last arrivals of one fan-out may still be unrecorded when the next fault strikes.
  const allowed = (index: number, channel: Channel) =>
    strikes
      .slice(index, index + 2)
      .reduce((sum, { allowance }) => sum + repeatsAllowed(allowance, channel), 0);
  const tooMany = blamed.flatMap((counts, index) =>
    Object.entries(counts)
      .filter(([channel, count]) => count > allowed(index, channel as Channel))
      .map(([channel, count]) => `${count} by ${channel} when ${strikes[index].fault}`),
  );
  const most = (channel: string) => Math.max(...blamed.map((counts) => counts[channel]));
  const mostForOneFault = Object.fromEntries(Object.keys(repeats).map((channel) => [channel, most(channel)]));
  return { repeats, mostForOneFault, tooMany };
}

/** Holds what the receivers got against the ledger. `events` are the story's, in order; the last is its resolution. */
export async function audit(belfry: Belfry, events: string[], arrivals: Arrival[], strikes: Strike[]) {
  const stepOf = (eventId: string) =>
    eventId.startsWith('step ') ? Number(eventId.slice(5)) : events.indexOf(eventId);
  const firstArrivals = new Map<string, number[]>();
  for (const { address, eventId } of arrivals) {
    const steps = firstArrivals.get(address) ?? [];
    firstArrivals.set(address, steps);
    if (!steps.includes(stepOf(eventId))) steps.push(stepOf(eventId));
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
  return {
    deliveries: ledger.length,
    arrivals: arrivals.length,
    lost,
    outOfOrder,
    miscounted,
    ...repeatsOf(arrivals, strikes),
  };
}
