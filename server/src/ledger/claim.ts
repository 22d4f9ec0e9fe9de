import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import type { Restrictions } from '../events/restrictions.ts';
import type { GroupIds } from '../events/visibility.ts';
import type { DeliveryReason, Sending, SubscriberState, Suppression } from '../generated/prisma/enums.ts';
import type { Services } from '../platform/services.ts';
import { claimable, claimStatements, LEASE_MS } from './claim-sql.ts';
import { priorities } from './priority.ts';

/** One of a lane's two queues. The other holds the crowds, in order of priority. */
export interface Queue {
  laneId: number;
  urgent: boolean;
}

export interface Claim {
  id: string;
  claim: string;
}

/** A leased delivery, with all that sending it needs, read at the moment of the claim. */
export interface ClaimedDelivery extends Claim {
  eventId: string;
  recipientId: number;
  reason: DeliveryReason;
  /** Read with `groundsOf` when it is sent, so that one damaged row cannot stop the claim of a batch. */
  grounds: unknown;
  tries: number;
  queuedForMs: number;
  /** Its message has the project's revisions up to this one. */
  wording: number;
  /** Its last try failed, or it was put aside. */
  hasCause: boolean;
  /** It has had a refusal that may have been the account's fault. */
  doubted: boolean;
  /** It was in the hands of a worker that died or froze. */
  takenOver: boolean;
  /** A newer message of the thread has replaced it, or has already been sent. */
  stale: boolean;
  /** A newer message of the thread waits behind it, and is not paused itself. */
  followed: boolean;
  sending: Sending;
  /** The newest of the recipient's deliveries in this thread. */
  lastSequence: number;
  earlier: { eventId: string; reference: string | null }[] | null;
  address: string | null;
  fingerprint: string;
  suppression: Suppression | null;
  subscriberState: SubscriberState | null;
  /** The subscriber's state or filters have changed since it was planned, which a resend does not do again. */
  choicesChanged: boolean;
  credentials: string | null;
  name: string | null;
  language: string | null;
  timeZone: string | null;
  /** It is for an outsider, and its project is private or has customer groups. */
  isGuarded: boolean;
  /** Added to a guarded delivery, unless everyone reads its event alike. */
  standing?: ClaimedStanding;
}

/** Who the reader is to the project, and what restricts the event. Those of a batch who are alike share one. */
export interface ClaimedStanding {
  hasAccess: boolean;
  groupIds: GroupIds;
  restrictions: Restrictions | null;
}

export type QueueEnd = keyof typeof claimStatements;

/** Leases due deliveries. Only a recipient's earliest unfinished delivery in a thread can be claimed. */
export async function claim(
  { pool, presence }: Pick<Services, 'pool' | 'presence'>,
  queue: Queue,
  limit: number,
  from: QueueEnd = 'oldest',
): Promise<ClaimedDelivery[]> {
  for (const priority of queue.urgent ? [priorities.urgent] : [priorities.outage, priorities.other]) {
    const values = [queue.laneId, priority, limit, `${presence}${randomUUID().slice(8)}`];
    const { rows } = await pool.query<ClaimedDelivery>(claimStatements[from], values);
    if (rows.length > 0) return rows;
  }
  return [];
}

/** The queues that have something to claim, leaving out paused lanes until their next probe. */
export async function dueQueues(pool: pg.Pool): Promise<Queue[]> {
  const { rows } = await pool.query<Queue>({
    name: 'due-queues',
    text: `
      SELECT DISTINCT lane.id AS "laneId", queue.priority = ${priorities.urgent} AS urgent
      FROM "Lane" lane, unnest($1::smallint[]) queue (priority), LATERAL (
        SELECT FROM "Delivery" d WHERE d."laneId" = lane.id AND d.priority = queue.priority AND ${claimable}
        ORDER BY d."dueAt" LIMIT 1
      ) due
      WHERE lane."pausedAt" IS NULL OR lane."nextProbeAt" <= now()
      ORDER BY urgent DESC`,
    values: [Object.values(priorities)],
  });
  return rows;
}

export async function renewLeases(pool: pg.Pool, claims: Claim[]): Promise<void> {
  await updateClaims(pool, claims, `"leasedUntil" = now() + interval '${LEASE_MS} ms'`);
}

/** Hands back deliveries that were never tried. One that was taken over keeps a token, since it may be on its way still. */
export async function releaseClaims(pool: pg.Pool, claims: ClaimedDelivery[]): Promise<void> {
  const fresh = claims.filter(({ takenOver }) => !takenOver);
  const inherited = claims.filter(({ takenOver }) => takenOver);
  await updateClaims(pool, fresh, `claim = NULL, "leasedUntil" = NULL`);
  await updateClaims(pool, inherited, `claim = gen_random_uuid(), "leasedUntil" = NULL`);
}

// A locked row is being recorded; waiting for it could deadlock with that group commit.
async function updateClaims(pool: pg.Pool, claims: Claim[], assignments: string): Promise<void> {
  if (claims.length === 0) return;
  await pool.query(
    `UPDATE "Delivery" SET ${assignments} WHERE id = ANY (ARRAY(
       SELECT id FROM "Delivery" WHERE id = ANY ($1) AND claim = ANY ($2) FOR UPDATE SKIP LOCKED))`,
    [claims.map(({ id }) => id), [...new Set(claims.map(({ claim }) => claim))]],
  );
}
