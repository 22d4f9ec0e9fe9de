// What a run leaves for the audit.
import type { Fault } from './fault.ts';
import type { Arrival } from './receivers.ts';
import type { Stage } from './stage.ts';
import type { Story } from './story.ts';

/** What the ledger says of one step for one subscriber. Without a delivery, it has no state. */
export interface Entry {
  address: string;
  channel: string;
  step: number;
  state: string | null;
  cause: string | null;
  /** Tries whose answer came too late, which can happen on a very busy machine. */
  timeouts: number;
}

/** A story, and the fault that struck it. One without a fault only lets the lanes recover. */
export interface Round {
  story: Pick<Story, 'number' | 'steps' | 'amendment' | 'takeoverMs'>;
  fault?: Pick<Fault, 'name' | 'allows'>;
  tookMs: number;
  ledger: Entry[];
}

export interface PageRead {
  /** The status, or why there was none. */
  answer: number | string;
  isWhole: boolean;
  isRestricted: boolean;
}

export interface Records {
  rounds: Round[];
  arrivals: Arrival[];
  pageReads: PageRead[];
  isMiscounted: boolean;
  longestStallMs: number;
  /** Why the run did not get to its end. */
  stopped?: string;
}

export function ledgerOf(stage: Stage, { steps }: Story): Promise<Entry[]> {
  return stage.rows(
    `SELECT r.address, r.channel, told.step, d.state, d.cause,
       (SELECT count(*)::int FROM "Attempt" WHERE "deliveryId" = d.id AND detail LIKE 'No answer within%') AS timeouts
     FROM unnest($1::uuid[], $2::int[]) told (id, step) JOIN "Event" e USING (id)
     JOIN "Subscriber" s USING ("projectId") JOIN "Recipient" r ON r.id = s.id AND r.address NOT LIKE 'dead%'
     LEFT JOIN "Delivery" d ON d."recipientId" = r.id AND d."threadId" = e."threadId" AND d.sequence = e.sequence`,
    [steps.flat(), steps.flatMap((events, step) => events.map(() => step))],
  );
}

export function isMiscounted(stage: Stage) {
  return stage.has(`
    SELECT FROM (
      SELECT "eventId", state, count FROM "DeliveryCount" UNION ALL SELECT "eventId", state, -1 FROM "Delivery"
    ) both_sides GROUP BY "eventId", state HAVING sum(count) <> 0`);
}
