// Holds what the receivers got against the ledger. It asks nobody, so that `audit.test.ts` can show each check fail.
import { groupBy } from '../../server/src/platform/group-by.ts';
import { type Arrival, type Channel, channels } from './receivers.ts';
import type { Entry, Records, Round } from './records.ts';
import { CUSTOMER } from './words.ts';

const replacesUnsent = ['email', 'sms', 'push'];
/** Promise 2. */
const LONGEST = { takeoverMs: 5000, stallMs: 30_000 };

/** What is wrong with one entry, given all that its subscriber got of the story. */
function breachOf(
  { steps, amendment }: Round['story'],
  { channel, step, state, cause }: Entry,
  got: Arrival[],
) {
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

function leakOf({ amendment }: Round['story'], { address, step, hasMistake, isRestricted }: Arrival) {
  if (isRestricted && !address.endsWith(CUSTOMER)) return 'names the restricted component';
  if (!amendment || !hasMistake) return null;
  const isExcused =
    step === 0 ? amendment.underWay.has(address) : step === 1 && amendment.kind === 'correction';
  return isExcused ? null : `has the old words, after their ${amendment.kind}`;
}

function auditRound({ story, fault, tookMs, ledger }: Round, arrivals: Arrival[], judgesTimes: boolean) {
  const name = fault?.name ?? 'nothing goes wrong';
  const breaches: string[] = [];
  const note = (what: string | null, { step, address }: Entry | Arrival) =>
    what && breaches.push(`step ${step} to ${address} ${what}`);
  const byAddress = groupBy(arrivals, ({ address }) => address);

  if (ledger.length === 0) breaches.push('the ledger knows nothing of it');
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
  if (judgesTimes && (story.takeoverMs ?? 0) > LONGEST.takeoverMs)
    breaches.push(`the takeover took ${story.takeoverMs} ms`);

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

/** `judgesTimes` is for a machine that does nothing else. */
export function audit(records: Records, { judgesTimes = false } = {}) {
  const { arrivals, pageReads, longestStallMs } = records;
  const byStory = groupBy(arrivals, ({ story }) => story);
  const rounds = records.rounds.map((round) =>
    auditRound(round, byStory.get(round.story.number) ?? [], judgesTimes),
  );
  const silent = channels.filter((channel) => !arrivals.some((each) => each.channel === channel));
  const failedReads = pageReads.filter(({ answer, isWhole }) => answer !== 200 || !isWhole);
  const breaches = [
    ...(records.stopped ? [records.stopped] : []),
    ...rounds.flatMap((round) => round.breaches),
    ...(byStory.get(NaN) ?? []).map(({ address }) => `A message to ${address} belongs to no story.`),
    ...silent.map((channel) => `Nothing arrived by ${channel}.`),
    ...failedReads.map(({ answer }) => `The page failed, with the answer ${answer}.`),
  ];
  if (pageReads.length === 0) breaches.push('The page was never read.');
  if (pageReads.some(({ isRestricted }) => isRestricted))
    breaches.push('The page showed the restricted component.');
  if (records.isMiscounted) breaches.push('The counts of deliveries differ from the ledger.');
  if (!arrivals.some(({ isRestricted }) => isRestricted))
    breaches.push('The customer never read of its component.');
  if (judgesTimes && longestStallMs > LONGEST.stallMs)
    breaches.push(`Sending stood still for ${longestStallMs} ms.`);
  return { rounds, breaches, pageReads: pageReads.length, failedReads: failedReads.length, longestStallMs };
}

export type Run = ReturnType<typeof audit>;
