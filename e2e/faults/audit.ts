import { groupBy } from '../../server/src/platform/group-by.ts';
import type { Fault } from './fault.ts';
import { type Arrival, type Channel, channels } from './receivers.ts';
import type { Stage } from './stage.ts';
import type { Story } from './story.ts';
import { CUSTOMER } from './words.ts';

/** A story, and the fault that struck it. One without a fault only lets the lanes recover. */
export interface Round {
  story: Story;
  fault?: Fault;
  tookMs: number;
}

/** What the ledger says of one step for one subscriber. Without a delivery, it has no state. */
interface Entry {
  address: string;
  channel: string;
  step: number;
  state: string | null;
  cause: string | null;
  /** Tries whose answer came too late, which can happen on a very busy machine. */
  timeouts: number;
}

const replacesUnsent = ['email', 'sms', 'push'];

function ledgerOf(stage: Stage, { steps }: Story): Promise<Entry[]> {
  return stage.rows(
    `SELECT r.address, r.channel, told.step, d.state, d.cause,
       (SELECT count(*)::int FROM "Attempt" WHERE "deliveryId" = d.id AND detail LIKE 'No answer within%') AS timeouts
     FROM unnest($1::uuid[], $2::int[]) told (id, step) JOIN "Event" e USING (id)
     JOIN "Subscriber" s USING ("projectId") JOIN "Recipient" r ON r.id = s.id AND r.address NOT LIKE 'dead%'
     LEFT JOIN "Delivery" d ON d."recipientId" = r.id AND d."threadId" = e."threadId" AND d.sequence = e.sequence`,
    [steps.flat(), steps.flatMap((events, step) => events.map(() => step))],
  );
}

/** What is wrong with one entry, given all that its subscriber got of the story. */
function breachOf({ steps, amendment }: Story, { channel, step, state, cause }: Entry, got: Arrival[]) {
  const hasArrived = got.some((each) => each.step === step);
  if (state === 'SENT' && !hasArrived) return 'is recorded as sent, but never arrived';

  if (amendment && step === 1) {
    const wasMisled = got.some((each) => each.step === 0 && each.hasMistake);
    if (wasMisled) return state === 'SENT' ? null : `is a ${amendment.kind} that was lost`;
    return hasArrived ? `is a ${amendment.kind} of words that they never got` : null;
  }
  if (state === 'SENT') return null;
  if (amendment?.kind === 'retraction') return hasArrived ? 'arrived, but is not recorded as sent' : null;
  const wasReplaced = cause === 'SUPERSEDED' && replacesUnsent.includes(channel) && step < steps.length - 1;
  return wasReplaced ? null : `was lost: ${state} ${cause}`;
}

function leakOf({ amendment }: Story, { address, step, hasMistake, isRestricted }: Arrival) {
  if (isRestricted && !address.endsWith(CUSTOMER)) return 'names the restricted component';
  if (!amendment || !hasMistake) return null;
  const isExcused =
    step === 0 ? amendment.underWay.has(address) : step === 1 && amendment.kind === 'correction';
  return isExcused ? null : `has the old words, after their ${amendment.kind}`;
}

async function auditRound(stage: Stage, { story, fault, tookMs }: Round, arrivals: Arrival[]) {
  const name = fault?.name ?? 'nothing goes wrong';
  const breaches: string[] = [];
  const note = (what: string | null, { step, address }: Entry | Arrival) =>
    what && breaches.push(`step ${step} to ${address} ${what}`);
  const byAddress = groupBy(arrivals, ({ address }) => address);

  const ledger = await ledgerOf(stage, story);
  for (const entry of ledger) note(breachOf(story, entry, byAddress.get(entry.address) ?? []), entry);

  const repeats = Object.fromEntries(channels.map((channel) => [channel, 0])) as Record<Channel, number>;
  for (const got of byAddress.values()) {
    const seen = new Set<number>();
    for (const arrival of got) {
      note(leakOf(story, arrival), arrival);
      if (seen.has(arrival.step)) repeats[arrival.channel]++;
      else if (arrival.step < Math.max(...seen)) note('first arrived out of order', arrival);
      seen.add(arrival.step);
    }
  }
  for (const channel of channels) {
    const timedOut = ledger.filter(
      ({ address, timeouts }) => timeouts && byAddress.get(address)?.[0].channel === channel,
    );
    const allowed = (fault?.allows?.[channel] ?? 0) + timedOut.length;
    if (repeats[channel] > allowed)
      breaches.push(`${repeats[channel]} repeats by ${channel}, of ${allowed} allowed`);
  }

  return {
    fault: fault?.name,
    tookMs,
    takeoverMs: story.takeoverMs,
    deliveries: ledger.filter(({ state }) => state).length,
    arrivals: arrivals.length,
    repeats,
    breaches: breaches.map((breach) => `Story ${story.number}, when ${name}: ${breach}`),
  };
}

/** Holds what the receivers got against the ledger. */
export async function audit(stage: Stage, rounds: Round[]) {
  const { arrivals } = stage.receivers;
  const byStory = groupBy(arrivals, ({ story }) => story);
  const audited = [];
  for (const round of rounds)
    audited.push(await auditRound(stage, round, byStory.get(round.story.number) ?? []));

  const miscounted = await stage.has(`
    SELECT FROM (
      SELECT "eventId", state, count FROM "DeliveryCount" UNION ALL SELECT "eventId", state, -1 FROM "Delivery"
    ) both_sides GROUP BY "eventId", state HAVING sum(count) <> 0`);
  const silent = channels.filter((channel) => !arrivals.some((each) => each.channel === channel));
  const breaches = [
    ...audited.flatMap((round) => round.breaches),
    ...(byStory.get(NaN) ?? []).map(({ address }) => `A message to ${address} belongs to no story.`),
    ...silent.map((channel) => `Nothing arrived by ${channel}.`),
  ];
  if (miscounted) breaches.push('The counts of deliveries differ from the ledger.');
  if (!arrivals.some(({ isRestricted }) => isRestricted))
    breaches.push('The customer never read of its component.');
  return { rounds: audited, breaches };
}
