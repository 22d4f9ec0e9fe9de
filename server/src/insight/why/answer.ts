import { amendmentReasons } from '../../audience/amendments.ts';
import type { Delivery, DeliveryReason, Event } from '../../generated/prisma/client.ts';
import { retainedSince } from '../../platform/retention.ts';
import type { Services } from '../../platform/services.ts';

export const outcomes = {
  SENT: 'The provider or receiver accepted it.',
  CAPTURED: 'It was kept in the Mailbox instead of being sent.',
  CARRIED: 'A digest, a batch, a bundle or a later message told of it.',
  WAITING: 'It is queued, paused, or waits for a digest, a batch or a bundle.',
  FAILING: 'It has failed so far, and will be tried again.',
  FAILED: 'It was given up.',
  SKIPPED: 'It was planned, but stopped before it was sent.',
  HELD: 'Subscribers were made to wait, so it went to the team alone.',
  LEFT_OUT: 'It was never planned for them.',
  PLANNING: 'The planner has not come to them yet.',
  UNKNOWN: 'What would answer the question is no longer kept.',
};

export type Outcome = keyof typeof outcomes;

/** Why one audience did not choose someone. */
export interface Exclusion {
  audience: DeliveryReason;
  outcome: Extract<Outcome, 'HELD' | 'LEFT_OUT' | 'PLANNING' | 'UNKNOWN'>;
  rule: string;
  why: string;
  /** The opening that subscribers got after a hold. */
  toldBy?: Event | null;
}

export interface Answer {
  outcome: Outcome;
  summary: string;
  /** When it was sent, captured, skipped or given up. */
  at?: Date | null;
  /** The message that told of it in its place. */
  toldBy?: Event | null;
  deliveries: Delivery[];
  findings: Exclusion[];
}

export function leftOut(audience: DeliveryReason, rule: string, why: string): Exclusion {
  return { audience, outcome: 'LEFT_OUT', rule, why };
}

export function notSentOriginal(audience: DeliveryReason): Exclusion {
  return leftOut(audience, 'NOT_SENT_ORIGINAL', amendmentReasons.NOT_SENT_ORIGINAL);
}

export function stillPlanning(audience: DeliveryReason): Exclusion {
  return { audience, outcome: 'PLANNING', rule: 'PLANNING', why: outcomes.PLANNING };
}

/** An open thread keeps its deliveries beyond the retention, but not the history of people's choices. */
export function isBeyondRetention(services: Services, event: Event): boolean {
  return event.pruned || event.createdAt < retainedSince(services);
}

export function pruned(audience: DeliveryReason): Exclusion {
  const why = 'The records of that time were removed for their age.';
  return { audience, outcome: 'UNKNOWN', rule: 'PRUNED', why };
}

/** Someone in several audiences was left out only if each of them left them out. */
export function answerFrom(findings: Exclusion[]): Answer {
  const order: Outcome[] = ['PLANNING', 'UNKNOWN', 'HELD', 'LEFT_OUT'];
  const [first] = findings.toSorted(
    (one, other) => order.indexOf(one.outcome) - order.indexOf(other.outcome),
  );
  return { outcome: first!.outcome, summary: first!.why, toldBy: first!.toldBy, deliveries: [], findings };
}
