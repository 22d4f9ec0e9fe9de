// How a lane learns a provider's limits: it slows down at once when refused, and speeds up gently.

/** What all workers have learnt of one account. */
export interface Learnt {
  perSecond: number | null;
  connections: number | null;
  /** Sends since the last lesson. */
  sent: number;
  /** Set from a refusal for our speed until the provider takes a message again. */
  refusingForMs: number | null;
}

export interface Limits {
  perSecond: number;
  connections: number;
}

export const nothingLearnt: Learnt = { perSecond: null, connections: null, sent: 0, refusingForMs: null };

/** A provider that allows no bursts refuses the second message, which says little about its rate. */
const LOWEST_FIRST_GUESS = 10;
/** A refusal that ends this soon may have been chance, so it only trims the rate. */
const BRIEF_MS = 700;
/** A slow account is tested as often, counted in messages, as one of this rate. */
const SLOWEST_GROWTH = 15;
/** A limit that has grown to this many times its size without a refusal has been lifted. */
const LIFTED = 100;

/** The limits now. They grow slowly while the last refusal is near, and then ever faster: a lifted rate is gone in ten seconds. */
export function limitsOf({ perSecond, connections, sent }: Learnt): Limits {
  const grown = (limit: number, by: number): number => (by > LIFTED * limit ? Infinity : limit + by);
  return {
    perSecond: perSecond
      ? grown(perSecond, perSecond * (sent / (6 * Math.max(perSecond, SLOWEST_GROWTH))) ** 2)
      : Infinity,
    connections: connections ? grown(connections, Math.floor((sent / (20 * connections)) ** 2)) : Infinity,
  };
}

/** The provider refused for our rate. `acceptedLately` is how many it took from all workers in the last second. */
export function afterTooFast(learnt: Learnt, acceptedLately: number): Learnt {
  const { perSecond } = limitsOf(learnt);
  if (perSecond < Infinity) return { ...learnt, perSecond, refusingForMs: 0 };
  // If it took none, our speed is not what it minds, and there is only waiting to do.
  const firstGuess = acceptedLately > 0 ? Math.max(acceptedLately, LOWEST_FIRST_GUESS) : null;
  return { ...learnt, perSecond: firstGuess, sent: acceptedLately, refusingForMs: 0 };
}

/** The provider takes messages again. The longer it refused, the further the rate was above its limit. */
export function afterRefusing(learnt: Learnt): Learnt {
  const { perSecond, sent, refusingForMs } = learnt;
  const isBrief = (refusingForMs ?? 0) < BRIEF_MS;
  const sustained = isBrief ? Infinity : (1000 * (sent + 1)) / refusingForMs!;
  return {
    ...learnt,
    perSecond: perSecond && Math.max(Math.min(sustained, 0.9 * perSecond), perSecond / 4),
    sent: 0,
    refusingForMs: null,
  };
}

/** The provider refused one connection too many, of at most `possible`. */
export function afterTooMany(learnt: Learnt, possible: number): Learnt {
  const limits = limitsOf(learnt);
  const allowed = Math.min(limits.connections, possible);
  if (allowed === 1) return afterTooFast({ ...learnt, connections: 1, sent: 0 }, 0);
  // Just above a number that worked, the step back is small too.
  const known = learnt.connections ?? Infinity;
  const wasGrowing = allowed > known && allowed <= 2 * known;
  return {
    ...learnt,
    perSecond: limits.perSecond < Infinity ? limits.perSecond : null,
    connections: wasGrowing ? allowed - 1 : Math.ceil(allowed / 2),
    sent: 0,
  };
}

/** While a provider refuses, one message at a time asks it again, ever more rarely. */
export function trialGapMs({ perSecond, refusingForMs }: Learnt): number {
  const elapsed = refusingForMs ?? 0;
  // Most limits count by the second, and waiting past one wastes its start.
  return Math.min(Math.max(elapsed / (elapsed < 1500 ? 8 : 2), 1000 / Math.min(perSecond ?? 10, 10)), 10_000);
}

/** One worker's part of the connections. The older workers get the odd ones, and the youngest may get none. */
export function shareOf(connections: number, { rank, count }: { rank: number; count: number }): number {
  return Math.floor(connections / count) + Number(rank < connections % count);
}
